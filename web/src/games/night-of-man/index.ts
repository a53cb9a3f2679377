import { onDemand } from "../../frame/onDemand";
import type { GameModule } from "../registry";
import { afterEvent, duration } from "./playback";
import { Thumbnail } from "./Thumbnail";
import "./board.css";
import "./cards.css";
import "./hand.css";
import "./stage.css";
import "./panel.css";
import "./workshop.css";

export const game = {
  Thumbnail,
  Table: onDemand(async () => (await import("./Table")).Table),
  afterEvent,
  duration,
  defaultOrders: { always_draw: true },
  lacksKeys: ["page"],
  secrets: () => "cards",
} as GameModule;
