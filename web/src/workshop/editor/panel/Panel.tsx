import { valueAt } from "../data";
import { Fields } from "../form/Field";
import { TABS, useEditor } from "../useEditor";
import { BriefingTab } from "./BriefingTab";
import { ForcesTab } from "./ForcesTab";
import { Inspector } from "./Inspector";
import { MapTab } from "./MapTab";
import { Problems } from "./Problems";
import { VictoryTab } from "./VictoryTab";

export function Panel({ onPacks }: { onPacks(): void }) {
  const { draft, tab, openTab, selected } = useEditor();
  const inspected = selected && valueAt(draft, selected) !== undefined ? selected : undefined;
  const pages = {
    Map: <MapTab />,
    Forces: <ForcesTab />,
    Victory: <VictoryTab />,
    Briefing: <BriefingTab onPacks={onPacks} />,
    More: <MoreTab />,
  };
  return (
    <aside class="panel ed-panel">
      <nav class="ed-tabs" aria-label="Parts of the scenario">
        {TABS.map((each) => (
          <button key={each} type="button" aria-current={each === tab} onClick={() => openTab(each)}>
            {each}
          </button>
        ))}
      </nav>
      {inspected && (
        <div class="ed-page" key={inspected.join()}>
          <Inspector path={inspected} />
        </div>
      )}
      <div class="ed-page" key={tab} hidden={!!inspected}>
        {pages[tab]}
      </div>
      <Problems />
    </aside>
  );
}

/** Every field that no other tab has, so that a new one needs no work here. */
function MoreTab() {
  const { draft, outline, review } = useEditor();
  const fields = Object.keys(outline.slot(draft, []).forms[0]?.properties ?? {});
  const rest = fields.filter((name) => !["format", "game"].includes(name) && outline.tabOf(name) === "More");
  return (
    <>
      <section>
        <Fields path={[]} only={rest.toReversed()} />
      </section>
      <section>
        <details>
          <summary>The file that this makes</summary>
          <pre class="ed-file">{review?.text}</pre>
        </details>
      </section>
    </>
  );
}
