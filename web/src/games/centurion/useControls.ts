/** What the player has in hand, and what a click on the board means. */
import { useState } from "preact/hooks";
import { useTurning } from "../../board/steering";
import type { Session } from "../../match/session";
import { useDraft } from "../../match/useDraft";
import { useQuery } from "../../match/useQuery";
import { hexName } from "./board/grid";
import { useSight } from "./board/Sight";
import { useAiming } from "./orders/useAiming";
import { useDeclaring } from "./orders/useDeclaring";
import { useMoving } from "./orders/useMoving";
import { usePicking } from "./orders/usePicking";
import type { Answer } from "./schema";
import { counterOf, isInPlay, type Place, type Section, sideOf, tableOf } from "./types";

export type Page = "forces" | "yours" | "target" | "support";
export type Controls = ReturnType<typeof useControls>;

interface Looking {
  page?: Page;
  /** A unit of one's own other than the one in hand. */
  yours?: string;
  target?: string;
  round?: string;
  section?: Section;
  column?: number;
}

export function useControls(session: Session) {
  const { view, aids, moment } = tableOf(session);
  const [hover, setHover] = useState<Place>();
  const moving = useMoving(session);
  const declaring = useDeclaring(session);
  const picking = usePicking(session);
  const aiming = useAiming(session, hover);
  const sight = useSight(session, hover);
  const selected = moving?.unit ?? declaring?.unit ?? (aiming?.source.unit || aids?.unit || undefined);
  const [looking, look] = useDraft<Looking>(moment && `${moment} ${selected}`, {});

  const isMine = (id: string | undefined) => !!id && sideOf(view, id) === (view.side ?? "renegade");
  const target = looking.target ?? declaring?.order?.targets[0] ?? (aids?.target || undefined);
  const yours = looking.yours ?? selected;
  const from =
    yours === moving?.unit && moving?.course
      ? { hex: moving.course.hex, facing: moving.course.facing, mode: moving.course.mode }
      : {};
  const round = looking.round ?? (target === declaring?.order?.targets[0] ? declaring?.order?.round : undefined);
  const firer = counterOf(view, yours);
  const canPreview =
    moment &&
    target &&
    firer &&
    isInPlay(firer) &&
    firer.status !== "hidden" &&
    (firer.hex || from.hex) &&
    isMine(yours);
  const query = { ask: "preview", unit: yours, target, round, section: looking.section, ...from };
  const shot = useQuery<Answer>(session, `${moment} ${yours} ${target}`, canPreview ? query : undefined).answer
    ?.preview;

  const inspect = (id: string) =>
    look(isMine(id) ? { ...looking, yours: id, page: "yours" } : { yours: looking.yours, target: id, page: "target" });
  const pickUnit = (picked: string) => {
    const other = counterOf(view, picked);
    // Infantry indoors and an installation's turret are reached only through their building.
    const isIndoors = other?.kind === "installation" || (declaring && other?.storey);
    const id = other && isIndoors && !isMine(picked) ? hexName(other.hex) : picked;
    if (aiming?.units.includes(id)) return aiming.select(id);
    if (moving?.actors.includes(id) && id !== selected) return moving.select(id);
    if (declaring?.actors.includes(id) && id !== selected) return declaring.select(id);

    if (declaring && !isMine(id)) declaring.aim(id);
    else if (declaring && id !== selected) void session.explain({ ask: "why", unit: id });
    inspect(id);
  };
  const click = (place: Place, facing?: number) => {
    const building = view.buildings.some((each) => each.hex === place.hex && each.storeys) && hexName(place.hex);
    if (sight.isOn) return sight.fix(place);
    if (aiming) return facing === undefined ? aiming.click(place) : aiming.face(facing);
    if (picking?.click(place, facing)) return;
    if (moving && facing !== undefined) return moving.face(facing);
    // The first click on an enemy looks at it; the second picks its hex.
    const looksFirst = place.unit && !isMine(place.unit) && place.unit !== looking.target;
    if (moving && !looksFirst) {
      const isOut =
        place.unit && !moving.actors.includes(place.unit) && !moving.reach?.ends.some((end) => end.hex === place.hex);
      return isOut && place.unit ? inspect(place.unit) : moving.click(place);
    }
    if (place.unit || building) pickUnit(place.unit ?? (building as string));
  };
  useTurning(sight.isOn && sight.turn, true);
  const drop = aiming?.cancel ?? moving?.cancel ?? picking?.cancel;
  const putDown = () => {
    drop?.();
    look({});
  };

  const usualPage = (): Page => {
    if (aids?.is_aloft || aiming) return "support";
    if (aids?.target && !declaring) return "target";
    return declaring || !counterOf(view, selected)?.hex ? "forces" : "yours";
  };

  return {
    cancel: sight.isOn ? sight.close : drop || Object.keys(looking).length ? putDown : undefined,
    moving,
    declaring,
    picking,
    aiming,
    sight,
    hover,
    setHover,
    selected,
    yours,
    target,
    shot: shot ?? undefined,
    looking,
    page: looking.page ?? usualPage(),
    hint: moving?.hint ?? declaring?.hint,
    lessonKeys: (moving ?? declaring ?? picking)?.lessonKeys,
    look: (changes: Looking) => look({ ...looking, ...changes }),
    preview: (aimed: string, chosen: string) => look({ target: aimed, round: chosen, page: "target" }),
    inspect,
    pickUnit,
    click,
  };
}
