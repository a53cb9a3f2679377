/** Forms for any part of a draft, made from the scenario's JSON Schema. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Check } from "../../../frame/Check";
import { isSame, isWithin, type Loose, type Path, valueAt } from "../data";
import { Cause } from "../panel/Problems";
import { useEditor } from "../useEditor";
import { Choice, NumberBox, Place, TextBox } from "./Controls";
import { Entries, Keyed, Switches, Values } from "./Lists";
import { formOf, type Schema, type Slot, structOf } from "./outline";

export interface Bound {
  slot: Slot;
  form: Schema;
  value: Loose;
  /** With `isTyped`, a run of such changes is undone as one. */
  set(value: unknown, isTyped?: boolean): void;
}

export function useBound(path: Path): Bound {
  const { draft, outline, put } = useEditor();
  const slot = outline.slot(draft, path);
  const value = outline.value(draft, path);
  const set = (next: unknown, isTyped?: boolean) => {
    const isUsual = slot.isOptional && JSON.stringify(next) === JSON.stringify(slot.schema.default);
    put(path, isUsual ? undefined : next, isTyped ? path.join() : undefined);
  };
  return { slot, form: formOf(slot, value), value, set };
}

/** The fields of a table: those named, or else all. */
export function Fields({ path, only }: { path: Path; only?: string[] }) {
  const { draft, outline, problems } = useEditor();
  const own = outline.slot(draft, path);
  const all = Object.keys(formOf(own, valueAt(draft, path)).properties ?? {});
  const slots = (only?.filter((name) => all.includes(name)) ?? all)
    .map((name) => outline.slot(draft, [...path, name]))
    .filter(({ path, hint, holder }) => valueAt(draft, path) != null || !hint.shown || hint.shown(holder, draft, path));
  const fields = (isRare: boolean) =>
    slots.flatMap(({ path, hint }) => (!!hint.isRare === isRare ? <Field key={path.at(-1)} path={path} /> : []));
  const isFaulty = slots.some((slot) => slot.hint.isRare && problems.some((each) => isWithin(each.path, slot.path)));
  return (
    <div class="ed-fields">
      {fields(false)}
      {fields(true).length > 0 && (
        <details open={isFaulty || undefined}>
          <summary>More</summary>
          <div class="ed-fields">{fields(true)}</div>
        </details>
      )}
    </div>
  );
}

export function Field({ path }: { path: Path }) {
  const { problems } = useEditor();
  const bound = useBound(path);
  const { slot, form } = bound;
  const help = slot.hint.help ?? (typeof path.at(-1) === "string" ? slot.schema.description : undefined);
  // Tables and their entries show their own.
  const hasParts = !slot.hint.pick && (form.type === "object" || form.prefixItems || isListOfTables(form));
  const own = problems.filter((each) => (hasParts ? isSame : isWithin)(each.path, path));
  return (
    <div class={own.length ? "ed-field faulty" : "ed-field"}>
      <Control {...bound} />
      {help && <small>{help}</small>}
      {own.map(({ cause }) => (
        <Cause key={cause} cause={cause} />
      ))}
    </div>
  );
}

const isListOfTables = ({ items }: Schema) => !!items && !!items.$ref;
const isNullable = ({ schema }: Slot) => schema.anyOf?.some((each) => each.type === "null");

export function Labelled({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the child is the control
    <label class="ed-labelled">
      <span>{title}</span>
      {children}
    </label>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="ed-group">
      {title && <legend>{title}</legend>}
      {children}
    </fieldset>
  );
}

function Folded({ slot, value, children }: Bound & { children: ComponentChildren }) {
  const isFaulty = useEditor().problems.some((each) => isWithin(each.path, slot.path));
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      aria-label={slot.title}
      open={isOpen || isFaulty}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {slot.title} <small>{slot.hint.folded?.(value ?? {})}</small>
      </summary>
      <div class="ed-nested">{children}</div>
    </details>
  );
}

function Control(bound: Bound) {
  const { draft, outline } = useEditor();
  const { slot, form, value, set } = bound;
  if (slot.hint.pick) return <Place {...bound} />;
  if (structOf(form) && isNullable(slot)) {
    const fresh = () => slot.hint.fresh?.(draft, slot.holder) ?? outline.fresh(draft, slot);
    return (
      <>
        <Check checked={!!value} onChange={(isOn) => set(isOn ? fresh() : undefined)}>
          {slot.title}
        </Check>
        {value && (
          <div class="ed-nested">
            <Fields path={slot.path} />
          </div>
        )}
      </>
    );
  }
  if (slot.forms.length > 1 || (isNullable(slot) && form.type === "array")) return <Either {...bound} />;
  if (slot.hint.folded)
    return (
      <Folded {...bound}>
        <Parts {...bound} />
      </Folded>
    );
  if (form.type === "object" || form.type === "array")
    return (
      <Group title={slot.title}>
        <Parts {...bound} />
      </Group>
    );
  if (form.type === "boolean" && !isNullable(slot))
    return (
      <Check checked={!!value} onChange={set}>
        {slot.title}
      </Check>
    );
  return (
    <Labelled title={slot.title}>
      <Single {...bound} />
    </Labelled>
  );
}

function Parts(bound: Bound) {
  const { slot, form } = bound;
  if (form.properties) return <Fields path={slot.path} />;
  if (form.type === "object") return <Keyed {...bound} />;
  if (form.prefixItems) return form.prefixItems.map((_, place) => <Field key={place} path={[...slot.path, place]} />);
  if (slot.hint.isSet) return <Switches {...bound} />;
  return isListOfTables(form) ? <Entries {...bound} /> : <Values {...bound} />;
}

export function Single(bound: Bound) {
  const { draft, outline } = useEditor();
  const { slot, form, value, set } = bound;
  const mayBeNone = slot.isOptional && slot.schema.default == null;
  const yesOrNo: [boolean, string][] = [
    [true, "Yes"],
    [false, "No"],
  ];
  const choices = form.type === "boolean" ? yesOrNo : outline.choices(draft, slot, form);
  const none = mayBeNone ? (slot.hint.none ?? "None") : undefined;
  if (choices) return <Choice label={slot.title} choices={choices} none={none} value={value} onChange={set} />;
  if (form.type === "string") return <TextBox {...bound} mayBeNone={mayBeNone} />;
  return (
    <NumberBox
      label={slot.title}
      value={value}
      least={form.minimum}
      most={form.maximum}
      isWhole={form.type === "integer"}
      none={mayBeNone ? (slot.hint.none ?? "") : undefined}
      onChange={(number) => set(number, true)}
    />
  );
}

/** A field that may be left out, be a fixed word, or be spelt out. */
function Either(bound: Bound) {
  const { draft, outline } = useEditor();
  const { slot, form, value, set } = bound;
  const words = slot.forms.flatMap((each) => (each.enum && outline.choices(draft, slot, each)) || []);
  const open = slot.forms.find((each) => !each.enum);
  const isSpelt = value !== undefined && !form.enum;
  const choices: [unknown, string][] = open ? [...words, [open, "As chosen here"]] : words;
  return (
    <>
      <Labelled title={slot.title}>
        <Choice
          label={slot.title}
          choices={choices}
          none={slot.isOptional ? (slot.hint.none ?? "None") : undefined}
          value={isSpelt ? open : value}
          onChange={(next) => set(open && next === open ? outline.fresh(draft, slot, open) : next)}
        />
      </Labelled>
      {isSpelt && <div class="ed-nested">{form.type === "array" ? <Parts {...bound} /> : <Single {...bound} />}</div>}
    </>
  );
}
