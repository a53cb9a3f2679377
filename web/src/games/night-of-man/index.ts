import type { GameModule } from "../registry";
import { afterEvent, duration } from "./playback";
import { Table } from "./Table";
import { Thumbnail } from "./Thumbnail";
import "./board.css";
import "./cards.css";
import "./panel.css";
import "./workshop.css";

export const game = {
  Thumbnail,
  Table,
  afterEvent,
  duration,
  defaultOrders: { always_draw: true },
  secrets: () => "cards",
} as GameModule;
