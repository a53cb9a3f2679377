/** Draws any game that has no folder under `games/`, from what its ruleset gives by default. */
import { onDemand } from "../frame/onDemand";
import type { GameModule } from "../games/registry";
import { Thumbnail } from "./Sketch";
import "./generic.css";

const EVENT_MS = 700;

export const generic: GameModule = {
  Thumbnail,
  Table: onDemand(async () => (await import("./Table")).Table),
  afterEvent: (view) => view,
  // The prompt bar tells an event to everybody at the screen, so a private one goes to the log alone.
  duration: (event) => (event.to ? 0 : EVENT_MS),
  defaultOrders: {},
  lacksKeys: ["rounds", "cursor", "jump", "way", "turn", "decline", "hush", "suggest", "sight", "page"],
  // One seat's view cannot show that the other has no secret.
  secrets: () => "things",
};
