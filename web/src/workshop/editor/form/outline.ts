/** The scenario's JSON Schema with the game's hints: what lies at each place of a draft, and what it is called. */
import type { GameInfo } from "../../../api/schema";
import type { Adapter, Draft, Hint } from "../adapter";
import { type Loose, type Path, setAt, spelt, valueAt } from "../data";
import type { Tab } from "../useEditor";
import { commonHints, commonNames } from "./hints";

export interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string;
  enum?: (string | number)[];
  anyOf?: Schema[];
  default?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | false;
  items?: Schema | false;
  prefixItems?: Schema[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
}

/** One place in a draft. */
export interface Slot {
  path: Path;
  schema: Schema;
  /** The forms that its value may take, null apart. */
  forms: Schema[];
  isOptional: boolean;
  title: string;
  /** That of the nearest field, and the table which that field is in. */
  hint: Hint<Draft>;
  holder: Loose;
}

/** "Goal[Measure]" is "Goal". */
export const structOf = (schema: Schema | undefined) => schema?.properties && schema.title?.split("[")[0];

/** The form that a value has, or else the first. */
export function formOf({ forms }: Slot, value: unknown): Schema {
  const types = Array.isArray(value) ? ["array"] : typeof value === "number" ? ["integer", "number"] : [typeof value];
  const fits = (form: Schema) => form.enum?.includes(value as string) ?? types.includes(form.type ?? "");
  return forms.find(fits) ?? forms[0] ?? {};
}

export class Outline {
  private readonly hints: Adapter["hints"];
  private readonly names: Adapter["names"];

  constructor(
    private readonly schema: Schema & { $defs: Record<string, Schema> },
    private readonly adapter: Adapter,
    game: GameInfo,
  ) {
    this.hints = commonHints(adapter, game);
    for (const [key, hint] of Object.entries(adapter.hints)) this.hints[key] = { ...this.hints[key], ...hint };
    this.names = { ...commonNames(adapter), ...adapter.names };
  }

  formsOf(schema: Schema): Schema[] {
    if (schema.$ref) return this.formsOf(this.schema.$defs[schema.$ref.split("/").at(-1) as string] as Schema);
    return schema.anyOf?.flatMap((each) => this.formsOf(each)) ?? (schema.type === "null" ? [] : [schema]);
  }

  slot(draft: Draft, path: Path): Slot {
    const step = path.at(-1);
    if (step === undefined)
      return {
        path,
        schema: {},
        forms: this.formsOf(this.schema),
        isOptional: false,
        title: "",
        hint: {},
        holder: draft,
      };
    const outer = this.slot(draft, path.slice(0, -1));
    const holder = valueAt(draft, outer.path);
    const form = formOf(outer, holder);
    const field = form.properties?.[step];
    if (field) {
      const hint = this.hints[`${structOf(form)}.${step}`] ?? this.hints[`*.${step}`] ?? {};
      const [title, isOptional] = [hint.title ?? field.title ?? spelt(step), !form.required?.includes(`${step}`)];
      return { path, schema: field, forms: this.formsOf(field), isOptional, title, hint, holder: holder ?? {} };
    }
    const schema = form.prefixItems?.[step as number] ?? (form.items || form.additionalProperties || {});
    const title = outer.hint.keys?.[step] ?? (typeof step === "number" ? `${outer.title} ${step + 1}` : spelt(step));
    const { choices, none, isInline, each } = outer.hint;
    const hint = { choices, none, isInline, ...each };
    return { ...outer, path, schema, forms: this.formsOf(schema), isOptional: typeof step === "string", title, hint };
  }

  /** The value at a place, which may be a default or lie within one. */
  value(draft: Draft, path: Path): Loose {
    if (!path.length) return draft;
    return (
      this.value(draft, path.slice(0, -1))?.[path.at(-1) ?? ""] ?? this.slot(draft, path).schema.default ?? undefined
    );
  }

  /** Writes out any default that a place lies within, so that it can be changed. */
  spellOut(draft: Draft, path: Path) {
    for (const outer of path.map((_, depth) => path.slice(0, depth)))
      if (valueAt(draft, outer) === undefined) setAt(draft, outer, structuredClone(this.value(draft, outer)) ?? {});
  }

  /** What an entry of a list, or else a field, is called. */
  nameOf(draft: Draft, path: Path): string {
    const [slot, value] = [this.slot(draft, path), valueAt(draft, path)];
    const struct = typeof path.at(-1) === "number" && value && structOf(slot.forms[0]);
    if (!struct) return slot.title;
    return this.names[struct]?.(value, draft, path) || value.name || value.title || value.text || slot.title;
  }

  /** The innermost entry on the way to a place that is edited on a page of its own. */
  pageOf(draft: Draft, path: Path): Path | undefined {
    if (!path.length) return undefined;
    const { forms, hint } = this.slot(draft, path);
    const isPage = typeof path.at(-1) === "number" && structOf(forms[0]) && !hint.isInline && valueAt(draft, path);
    return isPage ? path : this.pageOf(draft, path.slice(0, -1));
  }

  /** Whether a list always has the same number of entries. */
  isFixed(draft: Draft, list: Path) {
    const { minItems = 0, maxItems } = this.slot(draft, list).forms[0] ?? {};
    return minItems === maxItems;
  }

  tabOf(field: string | number | undefined): Tab {
    const common: Record<string, Tab> = {
      title: "Briefing",
      briefing: "Briefing",
      options: "Briefing",
      goals: "Victory",
    };
    const own = Object.entries(this.adapter.tabs).find(([, fields]) => fields.includes(`${field}`))?.[0] as Tab;
    return own ?? common[`${field}`] ?? "More";
  }

  /** The least that a place needs. */
  fresh(draft: Draft, slot: Slot, form = slot.forms[0] ?? {}): unknown {
    const inner = (step: string | number) => {
      const next = this.slot(draft, [...slot.path, step]);
      return next.hint.fresh && next.forms[0]?.type !== "array" ? next.hint.fresh(draft, {}) : this.fresh(draft, next);
    };
    if (form.properties) return Object.fromEntries((form.required ?? []).map((name) => [name, inner(name)]));
    if (form.type === "array") return Array.from({ length: form.minItems ?? 0 }, (_, place) => inner(place));
    if (form.type === "integer" || form.type === "number") return Math.max(form.minimum ?? 0, 0);
    if (form.type === "object") return {};
    if (form.type === "boolean") return false;
    return this.choices(draft, slot, form)?.[0]?.[0] ?? "";
  }

  /** Each value with its words, if there is a choice of them. */
  choices(draft: Draft, { hint, holder, path }: Slot, form: Schema): [string | number, string][] | undefined {
    const given = typeof hint.choices === "function" ? hint.choices(draft, holder, path) : hint.choices;
    if (given && form.type === "integer") return Object.entries(given).map(([value, words]) => [Number(value), words]);
    if (!form.enum) return given && form.type === "string" ? Object.entries(given) : undefined;
    const order = Object.keys(given ?? {});
    const rank = (value: string | number) => (order.includes(`${value}`) ? order.indexOf(`${value}`) : order.length);
    return form.enum.toSorted((a, b) => rank(a) - rank(b)).map((value) => [value, given?.[value] ?? spelt(value)]);
  }
}
