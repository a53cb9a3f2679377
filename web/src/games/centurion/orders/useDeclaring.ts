/** Painting and fire orders for the whole force: suggested at first, then edited, then declared as one plan. */
import { followsLesson, playGuided } from "../../../match/Lesson";
import type { Session } from "../../../match/session";
import { useDraft } from "../../../match/useDraft";
import { useQuery } from "../../../match/useQuery";
import type { Answer, Setting } from "../schema";
import { counterOf, tableOf } from "../types";

interface Request {
  draft: string[];
  /** These units get fresh orders: as suggested, against `target` if there is one, or as last turn. */
  redo?: string[];
  target?: string;
  repeat?: boolean;
  /** The unit in hand, whose weapons are listed. */
  unit?: string;
}

export type Declaring = NonNullable<ReturnType<typeof useDeclaring>>;

export function useDeclaring(session: Session) {
  const { view, aids, moment } = tableOf(session);
  const kind = session.decision?.kind;
  const isOn = aids?.mode === "declare";
  const lesson = session.shown.lesson?.play ?? [];
  const actors = aids?.actors ?? [];
  // Edits outlast the enemy's declarations in between.
  const occasion = kind === "opportunity" || lesson.length ? moment : moment && `${view.side} ${view.turn} ${kind}`;
  const [request, send] = useDraft<Request>(occasion, { draft: [], redo: lesson.length ? [] : actors });
  const { answer, isFresh } = useQuery<Answer>(session, moment, isOn ? { ask: "declaration", ...request } : undefined);
  const taught = useQuery<Answer>(
    session,
    moment,
    isOn && lesson.length ? { ask: "declaration", draft: lesson } : undefined,
  ).answer?.declaration;
  const declaration = answer?.declaration;
  if (!isOn || !declaration) return undefined;

  const { orders, unit } = declaration;
  const draft = orders.flatMap((order) => order.choices);
  const without = (id: string) => orders.filter((order) => order.unit !== id).flatMap((order) => order.choices);
  const order = orders.find((each) => each.unit === unit);
  const platoon = actors.filter((id) => counterOf(view, id)?.platoon === counterOf(view, unit)?.platoon);
  const pending = taught?.orders.find((each) => !orders.some((mine) => `${mine.choices}` === `${each.choices}`));
  const isTaught = lesson.length > 0 && !pending && followsLesson(session.shown.lesson, declaration.plan);
  return {
    ...declaration,
    actors,
    order,
    platoon,
    isPainting: kind === "paint",
    hint: pending
      ? `unit ${pending.unit === unit ? pending.targets[0] : pending.unit}`
      : isTaught
        ? "confirm"
        : undefined,
    lessonKeys: taught?.plan,
    confirm: () => isFresh && playGuided(session, declaration.plan),
    confirmOne: () => isFresh && order && playGuided(session, order.choices),
    select: (id: string) => send({ draft, unit: id }),
    set: (setting: Setting) => send({ draft: [...without(unit), ...setting.keys], unit }),
    hold: () => send({ draft: without(unit), unit }),
    holdAll: () => send({ draft: [], unit }),
    suggest: () => send({ draft: [], redo: actors, unit }),
    repeat: () => send({ draft, redo: actors, repeat: true, unit }),
    concentrate: (units: string[], target: string) => send({ draft, redo: units, target, unit }),
    aim(target: string) {
      if (pending?.unit === unit && pending.targets[0] === target)
        return send({ draft: [...without(unit), ...pending.choices], unit });
      if (!declaration.targets.includes(target)) return void session.explain({ ask: "why", unit, target });
      if (!order?.targets.includes(target)) send({ draft, redo: [unit], target, unit });
    },
  };
}
