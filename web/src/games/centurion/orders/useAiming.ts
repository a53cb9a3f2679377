/** Aiming at the map: something to fire, a hex, and for some rounds a direction. It starts as the computer would aim. */
import { playGuided } from "../../../match/Lesson";
import type { Session } from "../../../match/session";
import { useDraft } from "../../../match/useDraft";
import { useQuery } from "../../../match/useQuery";
import type { Answer, Offer, Way } from "../schema";
import { type Place, tableOf } from "../types";

interface Picked {
  way?: string;
  hex?: number;
  direction?: number;
}

export type Aiming = NonNullable<ReturnType<typeof useAiming>>;

export function useAiming(session: Session, hover: Place | undefined) {
  const { aids, moment } = tableOf(session);
  const sights = aids?.sights;
  const [picked, pick] = useDraft<Picked>(moment, sights?.advised ?? {});
  const ways = sights?.sources.flatMap((source) => source.ways) ?? [];
  const way = ways.find((each) => each.id === picked.way) ?? ways[0];
  // A grenade has its hex from the start, but is not thrown until it is picked.
  const isTaken = !!picked.way || !aids?.offers.length;
  // Until a click fixes it, the round follows the pointer.
  const fixed = (isTaken && way?.hex) || picked.hex;
  const hex = fixed || (way?.hex ? undefined : hover?.hex);
  const hexes =
    useQuery<Answer>(session, `${moment} ${way?.id}`, way && { ask: "aimable", way: way.id }).answer?.hexes ?? [];
  const query = way && hex ? { ask: "fall", way: way.id, hex, direction: picked.direction } : undefined;
  const { answer, isFresh } = useQuery<Answer>(session, `${moment} ${way?.id}`, query);
  const source = sights?.sources.find((each) => way && each.ways.includes(way));
  if (!aids || !sights || !way || !source) return undefined;

  const fall = answer?.fall ?? undefined;
  const isFixed = !!fixed;
  const confirm = () => isFixed && isFresh && fall?.keys.length && playGuided(session, fall.keys);
  const choose = (next: Way) => pick({ way: next.id, hex: source.ways.includes(next) ? picked.hex : undefined });
  const aim = (at: number) => way.hex || pick({ way: way.id, hex: at, direction: picked.direction });
  const face = (direction: number) => pick({ way: way.id, hex: fall?.hex, direction });
  return {
    sources: sights.sources,
    source,
    way,
    /** Where it may be aimed; none if anywhere. */
    hexes,
    fall,
    isFixed,
    /** The ways out, such as to plot nothing more. */
    offers: aids.offers,
    units: sights.sources.flatMap((each) => each.unit || []),
    confirm,
    choose,
    face,
    play: (offer: Offer) => playGuided(session, offer.choices),
    cancel: isFixed ? () => pick({ way: way.hex ? undefined : way.id }) : undefined,
    aim,
    suggest: sights.advised ? () => pick(sights.advised ?? {}) : undefined,
    turn(by: number) {
      const place = fall?.directions.indexOf(fall.direction ?? -1) ?? -1;
      const next = fall?.directions.at((place + by) % fall.directions.length);
      if (next !== undefined) face(next);
    },
    select(unit: string) {
      const next = sights.sources.find((each) => each.unit === unit)?.ways[0];
      if (next) choose(next);
    },
    click(place: Place) {
      const other = sights.sources.find((each) => each.unit === place.unit && (each !== source || way.hex))?.ways[0];
      if (place.hex === fixed) confirm();
      else if (other) choose(other);
      else aim(place.hex);
    },
  };
}
