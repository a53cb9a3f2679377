/** Controls for lists, and for tables with keys. */
import { Button } from "../../../frame/Button";
import { Icon } from "../../../frame/Icon";
import { isSame, isWithin, type Path, spelt } from "../data";
import { Cause } from "../panel/Problems";
import { useEditor } from "../useEditor";
import { Choice, TextBox } from "./Controls";
import { type Bound, Field, Fields, Single, useBound } from "./Field";
import type { Slot } from "./outline";

function useAdding({ slot, form, value = [] }: Bound) {
  const { draft, outline, put } = useEditor();
  const next = outline.slot(draft, [...slot.path, value.length]);
  return {
    next,
    hasRoom: value.length < (form.maxItems ?? Infinity),
    add: (entry = slot.hint.fresh?.(draft, slot.holder) ?? outline.fresh(draft, next)) =>
      put(slot.path, [...value, entry]),
  };
}

function Add({ to, onClick }: { to: Slot; onClick(): void }) {
  const { adding } = to.hint;
  return (
    <button type="button" class="link" aria-label={adding ?? `Add: ${to.title}`} onClick={onClick}>
      <Icon name="icon-plus" size={14} /> {adding ?? "Add"}
    </button>
  );
}

function Remove({ path, name }: { path: Path; name: string }) {
  const { put, take } = useEditor();
  const remove = () => {
    put(path, undefined);
    take(undefined);
  };
  return (
    <button type="button" class="link ed-remove" aria-label={`Remove ${name}`} title="Remove" onClick={remove}>
      <Icon name="icon-close" size={14} />
    </button>
  );
}

/** A list of tables. Each opens its own page, unless the list is inline. */
export function Entries(bound: Bound & { isClosed?: boolean }) {
  const { draft, outline, problems, select } = useEditor();
  const { slot, value = [], isClosed } = bound;
  const { next, hasRoom, add } = useAdding(bound);
  const isFixed = outline.isFixed(draft, slot.path);
  const entry = (_: unknown, place: number) => {
    const path = [...slot.path, place];
    const name = outline.nameOf(draft, path);
    const isFaulty = problems.some((each) => isWithin(each.path, path));
    return (
      <div key={place} class={slot.hint.isInline ? "ed-nested" : undefined}>
        <div class={isFaulty ? "ed-entry faulty" : "ed-entry"}>
          {slot.hint.isInline ? (
            <i>{name}</i>
          ) : (
            <button type="button" onClick={() => select(path)}>
              {isFaulty && <Icon name="marker-warning" size={15} />}
              <span>{name}</span>
            </button>
          )}
          {!isFixed && <Remove path={path} name={name} />}
        </div>
        {slot.hint.isInline && <Fields path={path} />}
        {slot.hint.isInline &&
          problems.map(({ path: at, cause }) => isSame(at, path) && <Cause key={cause} cause={cause} />)}
      </div>
    );
  };
  const addOne = () => {
    add();
    if (!slot.hint.isInline) select(next.path);
  };
  return (
    <div class="ed-list">
      {value.map(entry)}
      {hasRoom && !isClosed && <Add to={slot} onClick={addOne} />}
    </div>
  );
}

/** A list of plain values, or of lists. */
export function Values(bound: Bound) {
  const { draft, outline } = useEditor();
  const { slot, form, value = [] } = bound;
  const { next, hasRoom, add } = useAdding(bound);
  const isNeeded = value.length <= (form.minItems ?? 0);
  const choices = outline.choices(draft, next, next.forms[0] ?? {});
  return (
    <div class="ed-list">
      {value.map((_: unknown, place: number) => (
        <Value key={place} path={[...slot.path, place]} isOpen={slot.hint.isOpen} isNeeded={isNeeded} />
      ))}
      {hasRoom && choices && (
        <Choice
          label={`Add: ${slot.title}`}
          choices={choices}
          none={value.length || !slot.hint.none || slot.schema.anyOf ? "Add…" : `${slot.hint.none}, or pick…`}
          value={undefined}
          onChange={(choice) => add(choice)}
        />
      )}
      {hasRoom && !choices && <Add to={slot} onClick={() => add()} />}
    </div>
  );
}

function Value({ path, isOpen, isNeeded }: { path: Path; isOpen?: boolean; isNeeded: boolean }) {
  const bound = useBound(path);
  const control = isOpen ? <TextBox {...bound} mayBeNone={false} /> : <Single {...bound} />;
  return (
    <div class="ed-value">
      {bound.form.type === "array" ? <Field path={path} /> : control}
      {!isNeeded && <Remove path={path} name={bound.slot.title} />}
    </div>
  );
}

/** A list that holds each choice once or not at all. */
export function Switches(bound: Bound) {
  const { draft, outline } = useEditor();
  const { value = [], set } = bound;
  const { next } = useAdding(bound);
  const offered = outline.choices(draft, next, next.forms[0] ?? {}) ?? [];
  // One that is no longer on offer stays in sight, to be switched off.
  const strays = [...new Set<string | number>(value)].filter((each) => offered.every(([choice]) => choice !== each));
  const all = [...offered, ...strays.map((each) => [each, spelt(each)] as const)];
  const toggle = (choice: string | number) =>
    set(all.map(([each]) => each).filter((each) => value.includes(each) !== (each === choice)));
  return (
    <div class="ed-switches">
      {all.map(([choice, words]) => (
        <Button key={choice} pressed={value.includes(choice)} onClick={() => toggle(choice)}>
          {words}
        </Button>
      ))}
    </div>
  );
}

/** A field for each key that the table may have. */
export function Keyed({ slot, form, value }: Bound) {
  const { outline } = useEditor();
  const allowed = form.propertyNames && outline.formsOf(form.propertyNames)[0]?.enum;
  const keys = new Set([...Object.keys(slot.hint.keys ?? {}), ...(allowed ?? []), ...Object.keys(value ?? {})]);
  return (
    <div class="ed-fields">
      {[...keys].map((key) => (
        <Field key={key} path={[...slot.path, `${key}`]} />
      ))}
    </div>
  );
}
