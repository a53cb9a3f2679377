import type { GameModule } from "../registry";
import { afterEvent, duration } from "./playback";
import { Table } from "./Table";
import { Thumbnail } from "./Thumbnail";
import "./board/board.css";
import "./orders/orders.css";
import "./panel/panel.css";

export const game = {
  Thumbnail,
  Table,
  afterEvent,
  duration,
  defaultOrders: { vulcans: "auto", resolution: "auto" },
  secrets: (session) => ((session.shown.view as { stage: string }).stage === "purchase" ? "purchases" : null),
  origins: { sourced: "Other sources" },
  tools: [],
} as GameModule;
