import { onDemand } from "../../frame/onDemand";
import type { GameModule } from "../registry";
import { afterEvent, duration } from "./playback";
import { secrets } from "./secrets";
import { Thumbnail } from "./Thumbnail";
import "./board/terrain.css";
import "./board/pieces.css";
import "./board/board.css";
import "./orders/orders.css";
import "./panel/sheets.css";
import "./panel/panel.css";
import "./panel/preview.css";
import "./panel/forces.css";

export const game = {
  Thumbnail,
  Table: onDemand(async () => (await import("./campaign/Depot")).DepotOrTable),
  afterEvent,
  duration,
  defaultOrders: { vulcans: "auto", resolution: "auto", shifts: "auto" },
  lacksKeys: ["numbers"],
  secrets,
  cover: "centurion/race-for-the-ford",
  origins: { sourced: "Other sources" },
  tools: [
    {
      id: "designer",
      title: "Vehicle designer",
      Page: onDemand(async () => (await import("./designer/Designer")).Designer),
    },
    {
      id: "companion",
      title: "Table companion",
      Page: onDemand(async () => (await import("./companion/Companion")).Companion),
    },
  ],
} as GameModule;
