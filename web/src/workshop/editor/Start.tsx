/** Where to begin: nothing, a shipped scenario, a file, a draft or the library. */
import { useState } from "preact/hooks";
import { library } from "../../api/desk";
import { request, useAnswer, useGet } from "../../api/request";
import type { GameInfo, Picture, ScenarioInfo } from "../../api/schema";
import { readUpload } from "../../api/transfer";
import { Button } from "../../frame/Button";
import { FileButton } from "../../frame/FileButton";
import { Problem } from "../../frame/Problem";
import { Thumbnail } from "../../games/Thumbnail";
import { Discard, WorkBar } from "../controls";
import type { Draft } from "./adapter";
import { begin, discard, isChanged, type Kept, keptDrafts } from "./drafts";
import "./start.css";

const dated = (time: number) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export function Start({ game }: { game: GameInfo }) {
  const here = `#/workshop/edit/${game.id}`;
  const saved = useAnswer(game.id, library(game.id, "scenario").list).value ?? [];
  const [failure, setFailure] = useState<Error>();
  const [, redraw] = useState({});
  const drop = ({ key }: Kept) => {
    discard(key);
    redraw({});
  };
  const drafts = keptDrafts(game.id).filter((kept) => isChanged(kept) || (kept.work.tracing && !kept.saved));
  const open = async (file: File) => {
    const scenario = await request<Draft>(`/games/${game.id}/editor/open`, await readUpload(file));
    location.hash = `${here}/draft/${begin(scenario)}`;
  };
  return (
    <div class="page ed-start">
      <WorkBar title={game.title} subtitle="Scenario editor" />
      <div class="prompt-bar">
        <div class="prompt">
          <p>
            <b>Make a scenario</b> from nothing, or change one that exists.
          </p>
        </div>
        <div class="answers">
          <FileButton accept=".toml" onFile={(file) => open(file).catch(setFailure)}>
            Open a file…
          </FileButton>
          <Button primary onClick={() => location.assign(`${here}/new`)}>
            Start from nothing
          </Button>
        </div>
      </div>
      <main>
        <Problem error={failure} />
        {drafts.length > 0 && (
          <section aria-label="Drafts">
            <h3>Unsaved drafts in this browser</h3>
            {drafts.map((kept) => (
              <div class="ed-shelved" key={kept.key}>
                <a href={`${here}/draft/${kept.key}`}>{kept.work.title || "Untitled"}</a>
                <small>{dated(kept.updated)}</small>
                <Discard title={kept.work.title || "Untitled"} onConfirm={() => drop(kept)} />
              </div>
            ))}
          </section>
        )}
        {saved.length > 0 && (
          <section aria-label="Library">
            <h3>In your library</h3>
            {saved.map(({ id, title, summary }) => (
              <div class="ed-shelved" key={id}>
                <a href={`${here}/saved/${id}`}>{title}</a>
                <small>{summary}</small>
              </div>
            ))}
          </section>
        )}
        <section aria-label="Shipped scenarios">
          <h3>Start from a copy of</h3>
          <div class="ed-shipped">
            {game.scenarios.map((each) => (
              <Shipped key={each.id} scenario={each} href={`${here}/shipped/${each.id.split("/")[1]}`} />
            ))}
          </div>
        </section>
      </main>
    </div>
  );
}

function Shipped({ scenario, href }: { scenario: ScenarioInfo; href: string }) {
  return (
    <a href={href}>
      <Thumbnail kind="ed-thumbnail" picture={useGet<Picture>(`/scenarios/${scenario.id}`).value} />
      <b>{scenario.title}</b>
    </a>
  );
}
