/** Record sheets for a real table. The players roll; the server marks the boxes and explains. */
import { useEffect, useState } from "preact/hooks";
import { hasStatus, useAnswer } from "../../../api/request";
import { recall, remember } from "../../../api/stored";
import { Button } from "../../../frame/Button";
import { Problem } from "../../../frame/Problem";
import { StandIns } from "../../../frame/StandIns";
import { RuleLink, RulesButton } from "../../../rules/Rules";
import { hasClashed, useShortcuts, Waiting, WorkBar } from "../../../workshop/controls";
import type { Section } from "../types";
import { Battles } from "./Battles";
import { Correction } from "./Correction";
import { Journal, Lines } from "./Journal";
import { HitPad, QuestionPad } from "./Pads";
import { RecordCard, Roster } from "./Records";
import { Recruiting } from "./Recruiting";
import type { Kit, Sheets } from "./schema";
import { ask, type Keeper, useBattle } from "./useBattle";
import "./companion.css";

const TITLES = { title: "Centurion", subtitle: "Table companion" };
const CHOSEN = "centurion.companion.record";
/** On a shared server only the host may write to the library. */
const GUEST = 403;
const ASKING = {
  die: "Roll one die, and tap what it shows.",
  number: "Enter the figure below.",
  choice: "Choose below.",
};
const ACCOUNT =
  "The rulebook’s text leaves out the internal diagram, the damage templates and most vehicles, so this project designed its own. They differ from the sheets and the template in the box.";

export function Companion({ path }: { path: string[] }) {
  const { value, error } = useAnswer("kit", () => ask({ ask: "kit" }));
  return value?.kit ? (
    <Desk kit={value.kit} wanted={path[0] === "saved" ? path[1] : undefined} />
  ) : (
    <Waiting {...TITLES} error={error} />
  );
}

/** `wanted` is the id of a saved battle to open. */
function Desk({ kit, wanted }: { kit: Kit; wanted?: string }) {
  const keeper = useBattle(kit, wanted);
  useEffect(() => {
    // A reload must come back to the battle in hand.
    if (wanted && keeper.sheets) location.replace("#/tool/centurion/companion");
  }, [wanted, keeper.sheets]);
  const [dialog, setDialog] = useState<"battles" | "add" | "correct">();
  const [chosen, choose] = useState(() => recall<number | undefined>(CHOSEN, undefined));
  const [section, setSection] = useState<Section>("front");
  const { sheets, battle } = keeper;
  const asked = sheets?.question?.record;
  useEffect(() => choose((now) => asked ?? now), [asked]);
  useEffect(() => remember(CHOSEN, chosen ?? null), [chosen]);
  if (!sheets)
    return (
      <Waiting {...TITLES} error={keeper.error}>
        <Button onClick={keeper.begin}>Start another battle</Button>
      </Waiting>
    );

  const { cards, question } = sheets;
  const card = cards.find(({ record }) => record.id === (asked ?? chosen)) ?? cards[0];
  const close = () => setDialog(undefined);
  const midway = !!question && "Answer the question first, or undo.";
  return (
    <div class="page companion" aria-busy={keeper.isBusy}>
      <WorkBar {...TITLES}>
        <span class="turn">
          Turn <b>{battle.turn}</b>
        </span>
        <button type="button" class="link" onClick={() => setDialog("battles")}>
          Battles
        </button>
        <RulesButton />
      </WorkBar>
      <PromptBar keeper={keeper} sheets={sheets} />
      <main>
        <Roster sheets={sheets} card={card} disabled={midway} onChoose={choose} onAdd={() => setDialog("add")} />
        <div class="leaf">
          <SaveFailure keeper={keeper} />
          {!dialog && <Problem error={keeper.error} />}
          {card ? (
            <RecordCard
              {...{ kit, keeper, sheets, card, midway }}
              onSection={setSection}
              onCorrect={() => setDialog("correct")}
            />
          ) : (
            <Welcome onAdd={() => setDialog("add")} />
          )}
          <div class="phone-only">
            <Journal battle={battle} />
          </div>
          <footer>
            <span>
              {battle.title}
              {keeper.storedId && keeper.isSaved && " is saved"}
              {hasStatus(keeper.saving.failure, GUEST) && " is kept in this browser only"}
            </span>
            <StandIns account={ACCOUNT} />
          </footer>
        </div>
      </main>
      <aside class="panel">
        {question && (
          <QuestionPad key={question.text} question={question} onAnswer={keeper.answer}>
            <Lines lines={sheets.lines.slice(-2)} />
          </QuestionPad>
        )}
        {card && <HitPad {...{ kit, keeper, card, section }} isHidden={!!question} onSection={setSection} />}
        <div class="desk-only">
          <Journal battle={battle} />
        </div>
      </aside>
      {dialog === "battles" && <Battles keeper={keeper} onClose={close} />}
      {dialog === "add" && <Recruiting kit={kit} keeper={keeper} onAdded={choose} onClose={close} />}
      {dialog === "correct" && card && <Correction {...{ kit, keeper, sheets, card, section }} onClose={close} />}
    </div>
  );
}

function PromptBar({ keeper, sheets }: { keeper: Keeper; sheets: Sheets }) {
  const { question, cards, lines, can_undo } = sheets;
  const isPending = cards.some((card) => card.is_pending);
  const said = lines.at(sheets.strike?.column ? 0 : -1);
  const midway = !!question && "Answer the question first, or undo.";
  const idle = cards.length ? "Choose a record, then mark what hits it." : "Add the vehicles and squads on your table.";
  useShortcuts({ undo: () => (question || can_undo) && keeper.undo() });
  const line = question ? { text: ASKING[question.kind], rule: question.rule } : said;
  return (
    <div class="prompt-bar">
      <div class="prompt" role="status">
        <span class={`who ${question ? "side-a" : ""}`}>{question ? "Your go" : said ? "Done" : "Ready"}</span>
        <p>
          <b>{line?.text ?? idle}</b> {line && <RuleLink id={line.rule} />}
        </p>
      </div>
      <div class="answers">
        <Button
          icon="icon-undo"
          hotkey="U"
          disabled={!question && !can_undo && "There is nothing to undo."}
          onClick={keeper.undo}
        >
          Undo
        </Button>
        <Button
          primary={isPending}
          disabled={midway || (!isPending && "No internal damage or casualty is waiting.")}
          onClick={() => keeper.act({ do: "end-fire" })}
        >
          End of fire
        </Button>
        <Button
          disabled={midway || (!cards.length && "There are no records yet.")}
          onClick={() => keeper.act({ do: "end-turn" })}
        >
          End turn {keeper.battle.turn}
        </Button>
      </div>
    </div>
  );
}

function Welcome({ onAdd }: { onAdd(): void }) {
  return (
    <section class="welcome">
      <h2>Record sheets for your own table</h2>
      <ol>
        <li>Add the vehicles and squads that are on the map.</li>
        <li>When one is hit, choose the weapon and the section, and tap the column that you rolled.</li>
        <li>At the end of fire, components fail and you are asked for any further dice.</li>
        <li>At the end of the turn, widowed armor falls.</li>
      </ol>
      <Button primary icon="icon-plus" onClick={onAdd}>
        Add vehicles and squads
      </Button>
    </section>
  );
}

function SaveFailure({ keeper }: { keeper: Keeper }) {
  const { failure, retry } = keeper.saving;
  if (!failure || hasStatus(failure, GUEST)) return null;
  return (
    <div class="problem row" role="alert">
      <p>{failure.message} Your changes are kept in this browser.</p>
      {hasClashed(failure) ? (
        <Button onClick={keeper.keepApart}>Save as a new battle</Button>
      ) : (
        <Button onClick={retry}>Try again</Button>
      )}
    </div>
  );
}
