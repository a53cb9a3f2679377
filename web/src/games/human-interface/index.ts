import { onDemand } from "../../frame/onDemand";
import type { Session } from "../../match/session";
import type { GameModule } from "../registry";
import { afterEvent, duration } from "./playback";
import { Thumbnail } from "./Thumbnail";
import { tableOf } from "./types";
import "./plan.css";
import "./figures.css";
import "./marks.css";
import "./panel.css";
import "./dashboard.css";
import "./cards.css";
import "./cyber.css";
import "./outfitting.css";

/** Players who share a team share its hand too. */
function secrets(session: Session) {
  const { sides, view } = tableOf(session);
  return Object.keys(sides).length > 1 ? "cards" : view.agendas.length ? "agendas" : null;
}

export const game = {
  Thumbnail,
  Table: onDemand(async () => (await import("./Table")).Table),
  afterEvent,
  duration,
  secrets,
  defaultOrders: {},
  lacksKeys: ["turn", "suggest"],
} as GameModule;
