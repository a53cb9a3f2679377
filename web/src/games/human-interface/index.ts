import { sideOf } from "../../frame/sides";
import type { Session } from "../../match/session";
import type { GameModule } from "../registry";
import { afterEvent, duration } from "./playback";
import { Table } from "./Table";
import { Thumbnail } from "./Thumbnail";
import { tableOf } from "./types";
import "./plan.css";
import "./marks.css";
import "./panel.css";
import "./cards.css";
import "./outfitting.css";

function secrets(session: Session, next: string) {
  if (sideOf(next) !== sideOf(session.shown.seat)) return "cards";
  return tableOf(session).view.agendas.length ? "agendas" : null;
}

export const game = { Thumbnail, Table, afterEvent, duration, secrets, defaultOrders: {} } as GameModule;
