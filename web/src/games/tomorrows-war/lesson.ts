/** What a tutorial's lesson wants, read from its keys. */
import type { Session } from "../../match/session";
import type { Offer } from "./schema";
import { type Spot, tableOf } from "./types";

/** A drop this near the lesson's place counts as on it. */
const NEAR_ENOUGH = 160;

/** The place that some keys send a unit to. */
export function goalOf(keys: string[]): Spot | undefined {
  const place = keys.map((key) => /^(?:toward|sneak|place|path)(?: ([\d.]+,[\d.]+))+/.exec(key)?.[1]).find(Boolean);
  return place?.split(",").map((each) => Math.round(Number(each) * 100)) as Spot | undefined;
}

export function lessonOf(session: Session) {
  const play = (session.decision && session.shown.lesson?.play) || [];
  const goal = goalOf(play);
  return {
    play,
    goal,
    unit: tableOf(session).aids?.actors.find((unit) => play[0]?.split(" ")[1] === unit),
    isWanted: (offer: Offer) => !!offer.choices.length && offer.choices.join() === play.join(),
    snap: (spot: Spot) => (goal && Math.hypot(spot[0] - goal[0], spot[1] - goal[1]) < NEAR_ENOUGH ? goal : spot),
  };
}
