import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { Segments } from "../../../frame/Segments";
import type { Goal, GoalKind } from "../adapter";
import type { Path } from "../data";
import type { Work } from "../drafts";
import { marking } from "../form/Controls";
import { Field, Fields, Labelled, Single, useBound } from "../form/Field";
import { Entries } from "../form/Lists";
import { sentence } from "../sentences";
import { useEditor } from "../useEditor";

/** Scores come first, then wins with conditions, and last the win that needs none. */
const rank = (goal: Omit<Goal, "text">) => (goal.when !== "game-end" ? 0 : goal.if?.length ? 1 : 2);

export function VictoryTab() {
  const { adapter, draft, outline, edit, select, take } = useEditor();
  const sides = adapter.sides(draft);
  const [chosen, choose] = useState<string>();
  const side = sides.find(({ id }) => id === chosen)?.id ?? sides[0]?.id ?? "";
  const add = (kind: GoalKind<Work>) => {
    const parts = kind.make(side, sides.find(({ id }) => id !== side)?.id ?? side, draft);
    const goal = { text: sentence(adapter, draft, parts), ...parts };
    // Only the first win without conditions could ever decide, so a new one takes its place.
    const others = draft.goals.filter((each) => rank(goal) < 2 || rank(each) < 2);
    const place = others.findLastIndex((each) => rank(each) <= rank(goal)) + 1;
    const after = edit((work) => Object.assign(work, { goals: structuredClone(others).toSpliced(place, 0, goal) }));
    select(["goals", place]);
    if (kind.mark) take(marking(outline.slot(after, ["goals", place, ...kind.mark])));
  };
  return (
    <>
      <section class="ed-fields">
        <h3>How to win</h3>
        <Entries {...useBound(["goals"])} isClosed />
        <small>Of the goals that name a winner, the first that holds decides. The computer plays by all of them.</small>
      </section>
      <section class="ed-fields">
        <h3>Add a goal{sides.length > 1 && " for"}</h3>
        {sides.length > 1 && (
          <Segments
            label="Whose goal"
            options={sides.map(({ id, name }) => [id, name])}
            value={side}
            onChange={choose}
          />
        )}
        <div class="ed-kinds">
          {adapter.goalKinds.map(
            (kind) =>
              (!kind.isOffered || !!kind.isOffered(draft)) && (
                <Button key={kind.name} onClick={() => add(kind)}>
                  {kind.name}
                </Button>
              ),
          )}
        </div>
      </section>
      {adapter.tabs.Victory.length > 0 && (
        <section>
          <Fields path={[]} only={adapter.tabs.Victory} />
        </section>
      )}
    </>
  );
}

export function GoalForm({ path }: { path: Path }) {
  const { adapter, draft } = useEditor();
  const goal: Goal = useBound(path).value;
  const text = useBound([...path, "text"]);
  const when = useBound([...path, "when"]);
  const usual = sentence(adapter, draft, goal);
  return (
    <>
      <Fields path={[...path, "then"]} />
      {(goal.when !== "game-end" || !goal.then.win) && (
        <Labelled title={when.slot.title}>
          <Single {...when} form={{ enum: goal.then.win ? ["game-end"] : ["always", "turn-end"] }} />
        </Labelled>
      )}
      <Field path={[...path, "if"]} />
      <Field path={[...path, "text"]} />
      {goal.text !== usual && (
        <small>
          It means: {usual}{" "}
          <button type="button" class="link" onClick={() => text.set(usual)}>
            Use these words
          </button>
        </small>
      )}
    </>
  );
}
