import { useState } from "preact/hooks";
import { Segments } from "../../../frame/Segments";
import type { Tool } from "../adapter";
import { listAt, type Path } from "../data";
import type { Work } from "../drafts";
import { Choice } from "../form/Controls";
import { Fields, Labelled, useBound } from "../form/Field";
import { Entries } from "../form/Lists";
import { useEditor } from "../useEditor";
import { Palette } from "./Palette";

export function ForcesTab() {
  const { adapter, draft, edit, take, select } = useEditor();
  const { muster } = adapter;
  const sides = (muster.sides ?? adapter.sides)(draft);
  const [chosen, setChosen] = useState<{ side?: string; list?: string }>({});
  const side = sides.find((each) => each.id === chosen.side) ?? sides[0];
  const fields = (
    <section>
      <Fields path={[]} only={adapter.tabs.Forces} />
    </section>
  );
  if (!side) return fields;
  const choose = (next: typeof chosen) => {
    take(undefined);
    setChosen(next);
  };
  const groups = muster.groups(draft, side.id);
  const group = groups.find(({ list }) => list.join() === chosen.list);
  const all = muster.units(draft, side);
  const palette = (label: string, isForeign: boolean) => {
    const units = all.filter((unit) => !!unit.isForeign === isForeign);
    const tools = units.map(
      ({ id, ...looks }): Tool<Work> => ({
        ...looks,
        hint: "Click the map to place one.",
        gesture: "place",
        apply: (work, [point]) => point && muster.place(work, side.id, id, point),
      }),
    );
    const join = (list: Path) => (place: number) => {
      const { id = "", needsPlace } = units[place] ?? {};
      take(needsPlace ? tools[place] : undefined);
      if (needsPlace) return;
      edit((work) => {
        const roomy = muster.roomIn?.(work, list, id) ?? list;
        muster.join(listAt(work, roomy), id, roomy);
        setChosen({ side: side.id, list: roomy.join() });
      });
    };
    return <Palette label={label} tools={tools} onPick={group && join(group.list)} />;
  };
  const arrivals = muster.arrivals(draft, side.id).map((tool) => ({
    ...tool,
    onUsed(after: Work) {
      if (tool.opens) return select(tool.opens);
      const made = muster.groups(after, side.id).slice(groups.length).at(-1);
      if (made) setChosen({ side: side.id, list: made.list.join() });
    },
  }));
  return (
    <>
      <section class="ed-fields" hidden={sides.every((each) => !muster.arrivals(draft, each.id).length)}>
        <Segments
          label="Side"
          options={sides.map(({ id, name }) => [id, name])}
          value={side.id}
          onChange={(side) => choose({ side })}
        />
        {arrivals.length > 0 && <Palette label="Ways onto the map" tools={arrivals} />}
      </section>
      {all.length > 0 && (
        <section class="ed-fields">
          {groups.length > 0 && (
            <Labelled title="New units go">
              <Choice
                label="New units go"
                choices={groups.map(({ name, list }) => [list.join(), name])}
                none="Where you click on the map"
                value={group?.list.join()}
                onChange={(list) => choose({ side: side.id, list })}
              />
            </Labelled>
          )}
          {palette("Units", false)}
          {all.some((unit) => unit.isForeign) && (
            <details>
              <summary>Units of other forces</summary>
              {palette("Units of other forces", true)}
            </details>
          )}
          {group && <Members list={group.list} />}
        </section>
      )}
      {fields}
    </>
  );
}

function Members({ list }: { list: Path }) {
  const bound = useBound(list);
  return bound.value?.length ? <Entries {...bound} isClosed /> : <small>Click units above to add them.</small>;
}
