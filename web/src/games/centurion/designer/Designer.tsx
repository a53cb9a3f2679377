/** The vehicle designer's page. Every figure and limit on it comes from the server. */
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../../api/request";
import { download } from "../../../api/transfer";
import { Button } from "../../../frame/Button";
import { Problem } from "../../../frame/Problem";
import { StandIns } from "../../../frame/StandIns";
import { useAttempt } from "../../../frame/useAttempt";
import { testBalance } from "../../../lab/handoff";
import { RulesButton } from "../../../rules/Rules";
import { Failure, Keeping, Waiting, WorkBar } from "../../../workshop/controls";
import { blankSheet, RecordSheet } from "../sheet/RecordSheet";
import { Chassis, Readings } from "./Chassis";
import { Figures, Worksheet } from "./Figures";
import { Garage } from "./Garage";
import { Mounts } from "./Mounts";
import { PrintedSheet } from "./PrintedSheet";
import { Protection } from "./Protection";
import type { Yard } from "./schema";
import { ask, type DrawingBoard, useDrawingBoard } from "./useDrawingBoard";
import "./designer.css";

const HOME = "#/tool/centurion/designer";
const SHEET = `${HOME}/sheet`;
const DUEL_GAMES = 20;
const ACCOUNT =
  "The rulebook leaves out the internal diagram, the damage templates and most vehicles, so this project designed its own. Air-defence systems and hardpoints have this project’s figures too.";

export function Designer({ path }: { path: string[] }) {
  const { value, error } = useAnswer("yard", () => ask({ ask: "yard" }));
  if (value?.yard)
    return (
      <Workshop yard={value.yard} isPrinting={path[0] === "sheet"} wanted={path[0] === "saved" ? path[1] : undefined} />
    );
  return <Waiting title="Centurion" subtitle="Vehicle designer" error={error} />;
}

/** `wanted` is the id of a saved design to open. */
function Workshop({ yard, isPrinting, wanted }: { yard: Yard; isPrinting: boolean; wanted?: string }) {
  const board = useDrawingBoard(yard);
  const [isChoosing, setChoosing] = useState(!board.isChanged && !board.stored && !isPrinting && !wanted);
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    if (!wanted) return;
    board.openSaved(wanted).catch(setFailure);
    // A reload must come back to the draft.
    location.replace(HOME);
  }, [wanted]);
  const { plan, appraisal } = board;
  if (isPrinting && appraisal) return <PrintedSheet yard={yard} appraisal={appraisal} />;

  const parts = { yard, plan, edit: board.edit, appraisal };
  return (
    <div class="page designer" aria-busy={!board.isFresh && !board.error}>
      <WorkBar
        title="Centurion"
        subtitle="Vehicle designer"
        unready={whyUnready(board)}
        onOpen={() => setChoosing(true)}
        onExport={() => download(plan)}
      >
        <RulesButton />
      </WorkBar>
      <Actions board={board} onFailure={setFailure} />
      <main>
        {appraisal && <Figures plan={plan} appraisal={appraisal} />}
        <Problem error={board.error} />
        <div class="bench">
          <div>
            <Chassis {...parts} />
            <Mounts {...parts} />
          </div>
          <div>
            <Protection {...parts} />
            <Readings {...parts} />
          </div>
        </div>
        <footer>
          <span class="desk-only">The draft is kept in this browser as you work.</span>
          <StandIns account={ACCOUNT} />
        </footer>
      </main>
      <aside class="panel">
        {appraisal && (
          <>
            <Worksheet worksheet={appraisal.worksheet} />
            <section>
              <h3>Record sheet</h3>
              <RecordSheet design={appraisal.design} sheet={blankSheet(appraisal.design)} parts={yard.parts} />
            </section>
          </>
        )}
      </aside>
      {isChoosing && <Garage yard={yard} board={board} onClose={() => setChoosing(false)} />}
      <Failure
        error={failure}
        noun="design"
        onSaveAnew={() => board.save(true).catch(setFailure)}
        onClose={() => setFailure(undefined)}
      />
    </div>
  );
}

/** Why it cannot leave the drawing board now. */
const whyUnready = ({ appraisal, isFresh }: DrawingBoard) =>
  (!!appraisal?.breaches.length && "It breaks a limit.") || (!isFresh && "One moment.");

function Actions({ board, onFailure }: { board: DrawingBoard; onFailure(error: Error): void }) {
  const { attempt } = useAttempt();
  const { plan, appraisal, stored, isChanged } = board;
  const broken = appraisal?.breaches.length ?? 0;
  const isSaved = !!stored && !isChanged;
  const unready = whyUnready(board);
  const once = (work: () => Promise<unknown>) => () => attempt(() => work().catch(onFailure));
  const play = async () => {
    if (!isSaved) await board.save();
    location.assign("#/new/centurion/design");
  };
  const duel = async () => {
    const { duels } = await ask({ ask: "duels", blueprint: plan });
    if (duels) testBalance({ ...duels, games: DUEL_GAMES });
  };
  return (
    <div class="prompt-bar">
      <div class="prompt" role="status">
        <span class={`who ${isSaved ? "side-a" : ""}`}>{isSaved ? "Saved" : "Not saved"}</span>
        <p>
          <b>{plan.title}</b> {broken ? `breaks ${broken === 1 ? "a limit" : `${broken} limits`}.` : "is legal."}
        </p>
      </div>
      <div class="answers">
        <Keeping history={board.history} isSaved={isSaved} unready={broken > 0 && unready} onSave={once(board.save)} />
        <Button
          disabled={unready || (!stored && "It is not in your library yet.")}
          onClick={once(() => board.save(true))}
        >
          Save a copy
        </Button>
        <Button disabled={unready} onClick={() => location.assign(SHEET)}>
          Print…
        </Button>
        <Button disabled={unready} onClick={once(duel)}>
          Test balance
        </Button>
        <Button primary disabled={unready} onClick={once(play)}>
          Play with it
        </Button>
      </div>
    </div>
  );
}
