import type { GameModule } from "../registry";
import { DepotOrTable } from "./campaign/Depot";
import { Companion } from "./companion/Companion";
import { Designer } from "./designer/Designer";
import { afterEvent, duration } from "./playback";
import { secrets } from "./secrets";
import { Thumbnail } from "./Thumbnail";
import "./board/terrain.css";
import "./board/pieces.css";
import "./board/board.css";
import "./orders/orders.css";
import "./panel/sheets.css";
import "./panel/panel.css";

export const game = {
  Thumbnail,
  Table: DepotOrTable,
  afterEvent,
  duration,
  defaultOrders: { vulcans: "auto", resolution: "auto", shifts: "auto" },
  secrets,
  cover: "centurion/race-for-the-ford",
  origins: { sourced: "Other sources" },
  tools: [
    { id: "designer", title: "Vehicle designer", Page: Designer },
    { id: "companion", title: "Table companion", Page: Companion },
  ],
} as GameModule;
