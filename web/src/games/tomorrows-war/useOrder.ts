/** The order that the player is drawing up: a unit, a route, and one of the server's offers for them. */
import { useEffect, useState } from "preact/hooks";
import { playGuided } from "../../match/Lesson";
import type { Session } from "../../match/session";
import { lessonOf } from "./lesson";
import type { Offer, Route } from "./schema";
import { handleOf, pieceOf, type Spot, tableOf } from "./types";
import { useLatest } from "./useLatest";

/** While dragging, the slower answer is asked for once the pointer has rested this long. */
const REST_MS = 180;
const MOST_WAYPOINTS = 12;

/** A waypoint or a figure of the move, by its place among them. */
export interface Grip {
  of: "waypoint" | "figure";
  place: number;
}

interface Draft {
  unit?: string;
  route?: Route;
  noe?: boolean;
  picked?: string;
  moment?: string;
  /** Figures are dragged one by one. */
  isAdjusting?: boolean;
  /** What the arrow keys move, if not the goal. */
  held?: Grip;
  /** The figure last moved, and where all of them stood before: it goes back there if its place is refused. */
  tried?: { place: number; before: Spot[] };
}

export type Order = ReturnType<typeof useOrder>;

const byChance = (a: Offer, b: Offer) => (b.chance ?? -1) - (a.chance ?? -1);

export function useOrder(session: Session) {
  const { view, aids } = tableOf(session);
  const lesson = lessonOf(session);
  const version = session.moment;
  const [kept, keep] = useState<Draft & { version: string }>({ version });
  const change = (changes: Draft) => keep((old) => ({ ...(old.version === version && old), ...changes, version }));
  const draft: Draft = kept.version === version && aids ? kept : {};
  const unit = draft.unit ?? (aids?.unit || undefined);
  const piece = pieceOf(view, unit);
  const noe = draft.noe ?? piece?.altitude === "noe";
  const route = draft.route && { ...draft.route, waypoints: draft.route.waypoints.map(lesson.snap) };

  const [isDragging, setDragging] = useState(false);
  const [rested, setRested] = useState<Route>();
  useEffect(() => {
    const timer = isDragging ? setTimeout(setRested, REST_MS, draft.route) : undefined;
    return () => clearTimeout(timer);
  }, [draft.route, isDragging]);
  const isMoving = isDragging && rested !== draft.route;

  const scope = `${version} ${unit}`;
  const quick = useLatest(session, scope, unit && route && isMoving && { ask: "route", unit, route, noe });
  const picked = draft.picked ?? "";
  const full = useLatest(session, scope, unit && !isMoving && { ask: "offers", unit, route, noe, picked });
  const reach = useLatest(session, scope, unit && { ask: "reach", unit, noe });

  const offers = (unit && full.answer?.offers) || [];
  const legal = offers.filter((offer) => !offer.refusal);
  const like = legal.filter((offer) => offer.id === (legal.some(({ id }) => id === picked) ? picked : legal[0]?.id));
  const chosen = like.find((offer) => offer.moment === draft.moment) ?? like.toSorted(byChance)[0];
  const dragged = (isMoving || (isDragging && !full.isFresh)) && quick.answer;
  const select = (id: string | undefined) => keep({ version, unit: id });
  const reroute = (next: Route | undefined) => {
    // A reaction is a shot or a move, not both.
    const isEither = session.decision?.kind === "react" || session.decision?.kind === "watch";
    change({ route: next, held: undefined, tried: undefined, ...(isEither && { picked: undefined }) });
  };
  const course = dragged ? dragged.course : chosen?.course;
  const waypoints = route?.waypoints ?? [];
  const via = (spots: Spot[]) => reroute({ waypoints: spots, sneak: route?.sneak && spots.length === 1 });
  const isRefused = full.isFresh && !!course?.short;
  // The figure in hand may step through places where it cannot stay.
  const figuresFor = (place: number) =>
    (isRefused && draft.tried?.place !== place && draft.tried?.before) || route?.figures || course?.spots || [];
  const pick = (offer: Offer) => {
    if (offer.refusal) session.refuse(offer.refusal);
    else change({ picked: offer.id, moment: offer.moment });
  };
  const back = () => {
    if (draft.held) change({ held: undefined });
    else if (draft.picked) change({ picked: undefined, moment: undefined });
    else if (draft.route) change({ route: undefined });
    else select(undefined);
  };
  const bestAt = (target: string) =>
    legal.filter((offer) => offer.target === target).toSorted(byChance)[0] ??
    offers.find((offer) => offer.target === target);

  return {
    piece,
    /** Where it stands, or its carrier does. */
    start: handleOf(piece) ?? handleOf(pieceOf(view, piece?.carrier)),
    route,
    noe,
    offers,
    chosen,
    /** The chosen offer at each moment that it could come. */
    moments: like,
    course,
    refusal: unit ? (dragged || full.answer)?.refusal : undefined,
    reach: (unit && reach.answer?.reach) || [],
    guides: (unit && !dragged && full.answer?.guides) || [],
    isReady: full.isFresh,
    isDragging,
    hasDraft: !!(draft.route || draft.picked),
    lesson,
    setDragging,
    select,
    reroute,
    pick,
    bestAt,
    isAdjusting: !!draft.isAdjusting,
    setAdjusting: (isAdjusting: boolean) =>
      change({ isAdjusting, held: isAdjusting ? { of: "figure", place: 0 } : undefined }),
    via,
    held: draft.held,
    hold: (held: Grip | undefined) => change({ held }),
    placeOf: ({ of, place }: Grip): Spot | undefined => (of === "figure" ? figuresFor(place) : waypoints)[place],
    put(held: Grip, spot: Spot) {
      const { of, place } = held;
      const figures = figuresFor(place);
      const tried = draft.tried?.place === place ? draft.tried : { place, before: figures };
      if (of === "figure") reroute({ ...route, waypoints, figures: figures.with(place, spot) });
      else via(waypoints.with(place, spot));
      change({ held, ...(of === "figure" && { tried }) });
    },
    face: (degrees: number) => reroute({ waypoints: [], ...draft.route, facing: (Math.round(degrees) + 360) % 360 }),
    setNoe: (value: boolean) => change({ noe: value }),
    /** Send the goal elsewhere, or with `goesOn` keep it as a waypoint. */
    goTo(spot: Spot, goesOn = false) {
      const before = (draft.route?.waypoints ?? []).slice(0, goesOn ? MOST_WAYPOINTS - 1 : -1);
      reroute({ waypoints: [...before, spot], sneak: !goesOn && draft.route?.sneak });
    },
    /** The goal as it was put, before any lesson took hold of it. */
    goal: draft.route?.waypoints.at(-1),
    cancel: draft.picked || draft.route || (draft.unit && draft.unit !== aids?.unit) ? back : undefined,
    commit: (offer: Offer) => playGuided(session, offer.choices),
  };
}
