/** Picking a move: a unit, an end hex and facing, then how fast and how to arrive. */
import { followsLesson, playGuided } from "../../../match/Lesson";
import type { Session } from "../../../match/session";
import { useDraft } from "../../../match/useDraft";
import { useQuery } from "../../../match/useQuery";
import type { Answer, Arrival, Course, Offer } from "../schema";
import { counterOf, type Place, tableOf } from "../types";

interface Picked {
  unit?: string;
  hex?: number;
  facing?: number;
  /** Set only by the player; otherwise the server finds the safest. */
  velocity?: number;
  mode?: Course["mode"];
  /** Where on the way its squad jumps. */
  drop?: string;
  exits?: boolean;
  brake?: number;
  ending?: string;
  suggested?: boolean;
  safeOnly?: boolean;
}

export type Moving = NonNullable<ReturnType<typeof useMoving>>;

export function useMoving(session: Session) {
  const { view, aids, moment } = tableOf(session);
  const isOn = aids?.mode === "move";
  // A move that opportunity fire breaks off goes on towards the same hex.
  const [bound, setBound] = useDraft<Picked>(`${view.turn}`, {});
  const resumed = session.decision?.kind === "steer" && bound.unit === aids?.unit ? bound : {};
  const [picked, pick] = useDraft<Picked>(moment, resumed);
  const lesson = session.shown.lesson?.play ?? [];
  const pupil = aids?.actors.find((actor) => lesson[0]?.split(" ")[1] === actor);
  const unit = picked.unit ?? pupil ?? aids?.actors[0];
  const subject = `${moment} ${unit}`;
  const { hex, facing, velocity, mode, drop, exits, suggested } = picked;

  const everything = useQuery<Answer>(
    session,
    subject,
    isOn && unit ? { ask: "reach", unit, velocity, mode } : undefined,
  ).answer?.reach;
  // With no hex to pick, the suggestion is the only thing to confirm.
  const isBound = !!everything && !everything.ends.length && !everything.velocities.length;
  const asked =
    suggested || isBound
      ? { ask: "suggestion", unit }
      : hex && { ask: "course", unit, hex, facing, velocity, mode, drop, exits };
  const { answer, isFresh } = useQuery<Answer>(session, subject, (isOn && asked) || undefined);
  const taught = useQuery<Answer>(
    session,
    subject,
    isOn && pupil ? { ask: "suggestion", unit: pupil, keys: lesson } : undefined,
  ).answer;
  if (!isOn || !unit) return undefined;

  const reach =
    everything && picked.safeOnly ? { ...everything, ends: everything.ends.filter((end) => end.is_safe) } : everything;
  const course = answer?.course ?? undefined;
  const arrival = course && arrivalOf(course, picked);
  const plan = course && arrival ? [...course.keys, ...arrival.keys] : answer?.offer?.choices;
  const here = {
    unit,
    hex: course?.hex ?? hex,
    facing: course?.facing,
    velocity,
    mode: course?.mode ?? mode,
    drop: course?.drop,
    exits: course?.exits,
  };
  const play = (keys: string[], goesOn?: boolean) => {
    setBound(
      goesOn ? {} : { ...here, velocity: undefined, mode: undefined, ending: arrival?.label, brake: arrival?.brake },
    );
    playGuided(session, keys);
  };
  const confirm = () => plan && isFresh && play(plan);
  const hazards = [...(course?.legs.flatMap((leg) => leg.hazard ?? []) ?? []), ...(arrival?.hazards ?? [])];

  return {
    unit,
    actors: aids.actors,
    reach: reach ?? undefined,
    course,
    arrival,
    /** A suggestion that is no route, such as to watch. */
    offer: answer?.offer ?? undefined,
    plan: isFresh ? plan : undefined,
    velocity: course?.velocity ?? velocity,
    mode: course?.mode ?? mode,
    hazards: hazards.sort((a, b) => b.weight - a.weight),
    hint: !pupil
      ? undefined
      : pupil !== unit
        ? `unit ${pupil}`
        : plan && followsLesson(session.shown.lesson, plan)
          ? "confirm"
          : hintFor(taught?.course, course, arrival),
    /** All that the lesson wants of its unit. */
    lessonKeys: taught?.course ? planOf(taught.course) : taught?.offer?.choices,
    confirm,
    play: (offer: Offer) => play(offer.choices, true),
    goOn: () => course && play(course.keys, true),
    select: (next: string) => pick({ unit: next }),
    suggest: () => pick({ unit, suggested: true }),
    cancel: hex || suggested || velocity !== undefined || mode || picked.safeOnly ? () => pick({ unit }) : undefined,
    showSafe: everything?.ends.some((end) => end.is_safe) ? () => pick({ unit, mode, safeOnly: true }) : undefined,
    face: (next: number) => pick({ ...here, facing: next, exits: undefined }),
    accelerate: (next: number) => pick({ ...here, velocity: next }),
    fly: (next: Course["mode"]) => pick({ unit, hex: here.hex, mode: next }),
    jump: (next: string) => pick({ ...here, velocity: course?.velocity, drop: next }),
    leave: () => pick({ ...here, exits: !course?.exits }),
    brake: (brake: number) => pick({ ...here, velocity: course?.velocity, ending: arrival?.label, brake }),
    end: (ending: string) => pick({ ...here, velocity: course?.velocity, ending }),
    click(place: Place) {
      if (place.unit && place.unit !== unit && aids.actors.includes(place.unit)) return pick({ unit: place.unit });
      if (place.hex === course?.hex) return confirm();
      const wanted = taught?.course;
      if (pupil === unit && wanted?.hex === place.hex) return pick({ unit, hex: place.hex, velocity: wanted.velocity });
      const isMarked = everything?.ends.some((end) => end.hex === place.hex);
      if (isMarked) return pick({ unit, hex: place.hex, velocity, mode, safeOnly: picked.safeOnly });
      if (velocity !== undefined) return pick({ unit, hex: place.hex, mode });
      const other = counterOf(view, place.unit);
      const isOwn = other && other.id !== unit && other.side === view.side;
      void session.explain({ ask: "why", ...(isOwn ? { unit: other.id } : { unit, hex: place.hex }) });
    },
  };
}

/** The server's own choice, unless the player has set the braking or the ending. Arrivals come safest first. */
function arrivalOf(course: Course, { brake, ending }: Picked): Arrival | undefined {
  const braked = course.arrivals.filter((each) => each.brake === brake);
  const ended = (among: Arrival[]) => among.find((each) => each.label === ending);
  return ended(braked) ?? braked[0] ?? ended(course.arrivals) ?? course.arrivals[course.arrival];
}

/** The next control that a learner should use: "hex 0405", "facing 2", "ending Dig in" or "brake more". */
function hintFor(wanted: Course | null | undefined, course: Course | undefined, arrival: Arrival | undefined) {
  const goal = wanted?.arrivals[wanted.arrival];
  if (!wanted || !goal) return undefined;
  if (course?.hex !== wanted.hex || course.velocity !== wanted.velocity) return `hex ${wanted.hex}`;
  if (course.facing !== wanted.facing) return `facing ${wanted.facing}`;
  if (arrival?.label !== goal.label) return `ending ${goal.label}`;
  return arrival.brake < goal.brake ? "brake more" : "brake less";
}

const planOf = (course: Course) => [...course.keys, ...(course.arrivals[course.arrival]?.keys ?? [])];
