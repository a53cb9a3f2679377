import { onDemand } from "../../frame/onDemand";
import type { GameModule } from "../registry";
import { afterEvent, duration } from "./playback";
import { Thumbnail } from "./Thumbnail";
import { tableOf } from "./types";
import "./terrain.css";
import "./board.css";
import "./dice.css";
import "./panel.css";
import "./preview.css";

const secrets: GameModule["secrets"] = (session) => {
  const { view } = tableOf(session);
  return view.pieces.some((piece) => piece.hidden) ? "hidden units" : null;
};

export const game = {
  Thumbnail,
  Table: onDemand(async () => (await import("./Table")).Table),
  afterEvent,
  duration,
  defaultOrders: {},
  lacksKeys: ["hush", "suggest", "page"],
  secrets,
  cover: "tomorrows-war/the-ford",
  origins: { faq: "FAQ", sourced: "Sourced", ruling: "Ruling" },
} as GameModule;
