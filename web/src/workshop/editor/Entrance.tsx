/** The editor's addresses. Each way in makes a draft, and goes on to that. */
import { useEffect, useState } from "preact/hooks";
import { library, type ScenarioFile } from "../../api/desk";
import { chosenPacks } from "../../api/packs";
import { request, useAnswer, useGet } from "../../api/request";
import type { Catalog, GameInfo, Kit } from "../../api/schema";
import { unloaded } from "../../frame/onDemand";
import { Waiting } from "../controls";
import type { Adapter, Draft } from "./adapter";
import type { Loose } from "./data";
import { begin, isChanged, keptDraft, keptDrafts } from "./drafts";
import { Editor } from "./Editor";
import { Start } from "./Start";
import type { Bench } from "./useEditor";
import "./editor.css";
import "./form/form.css";
import "./board/board.css";

const adapters = import.meta.glob<(components: Loose) => Adapter | Promise<Adapter>>(
  "../../games/*/editor/adapter.tsx",
  {
    import: "adapter",
  },
);

async function benchFor(game: GameInfo): Promise<Bench> {
  const load = adapters[`../../games/${game.id}/editor/adapter.tsx`];
  if (!load) throw new Error(`${game.title} has no editor.`);
  const packs = await chosenPacks(game.id);
  const [kit, adapter] = await Promise.all([
    request<Kit>(`/games/${game.id}/editor/kit`, { packs }),
    load().catch(unloaded),
  ]);
  return { game, packs, schema: kit.schema, adapter: await adapter(kit.components) };
}

async function draftFor({ game, adapter }: Bench, way: string, name: string): Promise<string> {
  if (way === "new") return begin(adapter.blank());
  if (way === "shipped") return begin(await request<Draft>(`/games/${game.id}/editor/shipped/${name}`));
  if (way !== "saved") throw new Error("There is no such page.");
  const { id, revision, title, document } = await library<ScenarioFile>(game.id, "scenario").open(name);
  const own = keptDrafts(game.id).find(
    (kept) => kept.saved?.id === id && (kept.saved.revision === revision || isChanged(kept)),
  );
  if (own) return own.key;
  const file = { name: title, text: document.text };
  return begin(await request<Draft>(`/games/${game.id}/editor/open`, file), { id, revision });
}

export function Entrance({ path: [id, way, name = ""] }: { path: string[] }) {
  const catalog = useGet<Catalog>("/games");
  const game = catalog.value?.games.find((each) => each.id === id);
  const [bench, setBench] = useState<Bench>();
  const [failure, setFailure] = useState<Error>();
  const loadBench = () => {
    if (game) benchFor(game).then(setBench, setFailure);
  };
  useEffect(loadBench, [game]);
  const ready = bench?.game === game ? bench : undefined;
  const opening = useAnswer(ready && way && way !== "draft" ? `${id}/${way}/${name}` : null, () =>
    draftFor(ready as Bench, way as string, name),
  );
  useEffect(() => {
    if (opening.value) location.replace(`#/workshop/edit/${id}/draft/${opening.value}`);
  }, [opening.value]);

  if (catalog.value && !game) return <Waiting title="Scenario editor" error={new Error("There is no such game.")} />;
  if (game && !way) return <Start game={game} />;
  if (!ready || way !== "draft")
    return <Waiting title="Scenario editor" error={catalog.error ?? failure ?? opening.error} />;
  const kept = keptDraft(name);
  if (!kept || kept.work.game !== id)
    return <Waiting title="Scenario editor" error={new Error("That draft is not in this browser.")} />;
  return <Editor key={name} bench={ready} kept={kept} onPacks={loadBench} />;
}
