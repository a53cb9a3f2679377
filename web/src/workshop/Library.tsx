/** The user's scenarios, packs and designs, of every game. */
import { useState } from "preact/hooks";
import { type Head, importFile, library, wholeLibrary } from "../api/desk";
import { packsInUse, setInUse } from "../api/packs";
import { useAnswer } from "../api/request";
import type { Entry, GameInfo } from "../api/schema";
import { download } from "../api/transfer";
import { Button } from "../frame/Button";
import { Check } from "../frame/Check";
import { FileButton } from "../frame/FileButton";
import { hasEditor } from "../games/registry";
import { Delete } from "./controls";

const shelfOf = ({ game, kind }: Entry) => library<Head>(game, kind);

function addressOf({ game, kind, id, tool }: Entry) {
  if (tool) return `#/tool/${game}/${tool}/saved/${id}`;
  if (kind === "scenario" && !hasEditor(game)) return `#/new/${game}`;
  return kind === "pack" ? `#/workshop/pack/${game}/${id}` : `#/workshop/edit/${game}/saved/${id}`;
}

export function Library({ games }: { games: GameInfo[] }) {
  const [changes, setChanges] = useState(0);
  const [news, setNews] = useState<{ text: string; isProblem?: boolean }>();
  const { value: entries, error } = useAnswer(`${changes}`, wholeLibrary);
  const attempt = (work: Promise<string>) =>
    work
      .then(
        (text) => setNews({ text }),
        ({ message }) => setNews({ text: message, isProblem: true }),
      )
      .finally(() => setChanges((count) => count + 1));
  const remove = async (entry: Entry) => {
    await shelfOf(entry).remove(entry);
    return `Deleted ${entry.title}.`;
  };
  const problem = error?.message ?? (news?.isProblem && news.text);
  const nouns = [...new Set(entries?.map(({ noun }) => noun))].sort();
  return (
    <>
      <section class="library-head">
        <h2>Your library</h2>
        <FileButton
          accept=".toml,.json"
          onFile={(file) => attempt(importFile(file).then(({ title }) => `Imported ${title}.`))}
        >
          Import a file…
        </FileButton>
        {problem ? (
          <p class="problem" role="alert">
            {problem}
          </p>
        ) : (
          <p role="status">
            {news?.text ??
              (entries?.length === 0 &&
                "Scenarios, component packs and designs that you save or import are kept here.")}
          </p>
        )}
      </section>
      {nouns.map((noun) => (
        <section key={noun} aria-label={`${noun}s`}>
          <h3>{noun}s</h3>
          {entries
            ?.filter((entry) => entry.noun === noun)
            .map((entry) => (
              <Item
                key={entry.id}
                entry={entry}
                game={games.find(({ id }) => id === entry.game)}
                onDelete={() => attempt(remove(entry))}
                onFailure={({ message }) => setNews({ text: message, isProblem: true })}
              />
            ))}
        </section>
      ))}
    </>
  );
}

interface ItemProps {
  entry: Entry;
  game?: GameInfo;
  onDelete(): void;
  onFailure(error: Error): void;
}

function Item({ entry, game, onDelete, onFailure }: ItemProps) {
  const [isUsed, setUsed] = useState(packsInUse(entry.game).includes(entry.id));
  const use = (isOn: boolean) => {
    setInUse(entry.game, entry.id, isOn);
    setUsed(isOn);
  };
  const isFielded = entry.tool && game?.scenarios.some(({ takes }) => entry.kind in takes);
  const save = () =>
    shelfOf(entry)
      .open(entry.id)
      .then(({ document }) => download(document), onFailure);
  return (
    <article class="library-item" aria-label={entry.title}>
      <h2>
        <a href={addressOf(entry)}>{entry.title}</a> <small>{game?.title}</small>
      </h2>
      <p>{entry.summary}</p>
      <div class="row">
        {entry.kind === "pack" && (
          <Check checked={isUsed} onChange={use}>
            Use in new games
          </Check>
        )}
        {(entry.kind === "scenario" || isFielded) && (
          <Button
            icon="icon-act"
            onClick={() => location.assign(`#/new/${entry.game}/${entry.tool ? entry.kind : `scenario-${entry.id}`}`)}
          >
            {entry.tool ? "Play with it" : "Play it"}
          </Button>
        )}
        <span class="spacer" />
        <Button onClick={() => location.assign(addressOf(entry))}>Open</Button>
        <Button onClick={save}>Export</Button>
        <Delete title={entry.title} onConfirm={onDelete} />
      </div>
    </article>
  );
}
