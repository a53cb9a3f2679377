import type { GameModule } from "../registry";
import { Designer } from "./designer/Designer";
import { afterEvent, duration } from "./playback";
import { Table } from "./Table";
import { Thumbnail } from "./Thumbnail";
import "./board/terrain.css";
import "./board/pieces.css";
import "./board/board.css";
import "./orders/orders.css";
import "./panel/sheets.css";
import "./panel/panel.css";

export const game = {
  Thumbnail,
  Table,
  afterEvent,
  duration,
  defaultOrders: { vulcans: "auto", resolution: "auto" },
  secrets: (session) => ((session.shown.view as { stage: string }).stage === "purchase" ? "purchases" : null),
  cover: "centurion/race-for-the-ford",
  origins: { sourced: "Other sources" },
  tools: [{ id: "designer", title: "Vehicle designer", Page: Designer }],
} as GameModule;
