/** The page of whatever is selected. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { Icon } from "../../../frame/Icon";
import { isSame, listAt, type Path, valueAt } from "../data";
import { Field, Fields } from "../form/Field";
import { useEditor } from "../useEditor";
import { Cause } from "./Problems";
import { GoalForm } from "./VictoryTab";

export function Inspector({ path }: { path: Path }) {
  const { draft, outline, things, problems, tab, select, edit, remove } = useEditor();
  const page = useRef<HTMLElement>(null);
  // The button that led here is now hidden, and Tab would go on from behind this page.
  useLayoutEffect(() => page.current?.focus({ preventScroll: true }), []);
  const isPage = isSame(outline.pageOf(draft, path) ?? [], path);
  const [list, place] = [path.slice(0, -1), path.at(-1)];
  const outer = outline.pageOf(draft, list);
  const { maxItems = Infinity } = outline.slot(draft, list).forms[0] ?? {};
  const isFixed = outline.isFixed(draft, list);
  const count = isPage && !isFixed ? valueAt(draft, list).length : 0;
  const thing = things.find((each) => isSame(each.path, path));
  const name = isPage ? outline.nameOf(draft, path) : thing?.name;
  const copyTo = (to: number, isMoved: boolean) => {
    edit((work) => {
      const entries = listAt(work, list);
      const [entry] = isMoved ? entries.splice(place as number, 1) : [structuredClone(entries[place as number])];
      entries.splice(to, 0, entry);
    });
    select([...list, to]);
  };
  return (
    <section ref={page} tabIndex={-1} class="ed-fields ed-inspector" aria-label="Selected">
      <nav class="row">
        <button type="button" class="link" onClick={() => select(undefined)}>
          <Icon name="icon-undo" size={14} /> Back to {tab}
        </button>
        {outer && (
          <button type="button" class="link ed-outer" onClick={() => select(outer)}>
            In: {outline.nameOf(draft, outer)}
          </button>
        )}
      </nav>
      <h2>{name}</h2>
      {!thing?.fields && problems.map(({ path: at, cause }) => isSame(at, path) && <Cause key={cause} cause={cause} />)}
      {isPage && (path[0] === "goals" ? <GoalForm path={path} /> : <Fields path={path} />)}
      {thing?.fields?.map((field) => (
        <Field key={field.join()} path={field} />
      ))}
      <div class="row">
        {typeof place === "number" && count > 0 && (
          <>
            {place > 0 && <Button onClick={() => copyTo(place - 1, true)}>Move up</Button>}
            {place < count - 1 && <Button onClick={() => copyTo(place + 1, true)}>Move down</Button>}
            {count < maxItems && <Button onClick={() => copyTo(place + 1, false)}>Copy</Button>}
          </>
        )}
        {!isFixed && (
          <Button icon="icon-close" onClick={() => remove(path)}>
            Remove
          </Button>
        )}
      </div>
    </section>
  );
}
