import type { Session } from "./session";

const MOST_LOOKED_BACK = 40;

/** Where something last happened, for a replay or a spectator. A phone shows too little to find it by eye. */
export function latestPlaces<Cue, Place>(session: Session, placesOf: (cue: Cue) => Place[]): Place[] {
  if (session.isBusy || session.side || session.isHotSeat) return [];
  for (const { cue } of session.log.slice(-MOST_LOOKED_BACK).reverse()) {
    const places = cue ? placesOf(cue as Cue) : [];
    if (places.length) return places;
  }
  return [];
}
