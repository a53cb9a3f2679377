/** What a tutorial's lesson wants, read from its keys. */
import type { Session } from "../../match/session";
import type { Offer } from "./schema";
import { type Spot, tableOf } from "./types";

/** A drop this near the lesson's place counts as on it. */
const NEAR_ENOUGH = 160;

export function lessonOf(session: Session) {
  const play = (session.decision && session.shown.lesson?.play) || [];
  const words = play.map((key) => key.split(" "));
  const place = words.find(([verb]) => verb === "toward")?.[1];
  const goal = place?.split(",").map((each) => Math.round(Number(each) * 100)) as Spot | undefined;
  return {
    play,
    goal,
    unit: tableOf(session).aids?.actors.find((unit) => words[0]?.[1] === unit),
    isWanted: (offer: Offer) => !!offer.choices.length && offer.choices.join() === play.join(),
    snap: (spot: Spot) => (goal && Math.hypot(spot[0] - goal[0], spot[1] - goal[1]) < NEAR_ENOUGH ? goal : spot),
  };
}
