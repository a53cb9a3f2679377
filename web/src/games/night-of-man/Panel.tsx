import { Log } from "../../match/Log";
import type { Session } from "../../match/session";
import { mainAnswer, OtherAnswers } from "./Answers";
import { AttackPreview } from "./AttackPreview";
import type { Grid } from "./grid";
import { Hand } from "./Hand";
import { Inspector } from "./Inspector";
import { Goals } from "./Status";
import { Tray } from "./Tray";
import { counterOf, NOWHERE, tableOf } from "./types";
import type { DraftAnswer } from "./useDraftAnswer";
import type { SetUp } from "./useSetUp";
import { StockChoices, type useWorkshop } from "./Workshop";

interface Props {
  session: Session;
  grid: Grid | null;
  draft: DraftAnswer;
  setUp: SetUp | undefined;
  shop: ReturnType<typeof useWorkshop>;
}

export function Panel({ session, grid, draft, setUp, shop }: Props) {
  const { scenery, aids, cue, ...table } = tableOf(session);
  const view = setUp?.view ?? table.view;
  const played = draft.shown?.preview ? undefined : mainAnswer(session, draft);
  const preview = draft.shown?.preview ?? played?.preview ?? aids?.preview;
  const actor = setUp?.unit ?? (draft.shown?.unit || draft.unit);
  const inspected = counterOf(view, (preview ? actor : draft.hover?.unit) ?? actor ?? cue?.unit?.id);
  const target = counterOf(view, draft.shown?.target || aids?.target);
  const offMap = view.counters.filter((counter) =>
    setUp
      ? setUp.units.includes(counter.id)
      : counter.status === "waiting" || (counter.status === "riding" && draft.actors.includes(counter.id)),
  );
  const pick = (unit: string) => (setUp ? setUp.select(unit) : draft.click({ square: NOWHERE, unit }, {}, []));
  return (
    <>
      {grid && (
        <Tray
          title={
            setUp ? "Your force" : offMap.some((counter) => counter.carrier) ? "Not on the board" : "Waiting to enter"
          }
          view={view}
          scenery={scenery}
          counters={offMap}
          isPlaying={!setUp}
          selected={actor}
          ready={setUp ? setUp.units.filter((unit) => !setUp.layout[unit]) : draft.actors}
          onPick={pick}
        />
      )}
      {shop && <StockChoices shop={shop} />}
      {inspected && grid && !(preview && session.shown.lesson) ? (
        <Inspector view={view} scenery={scenery} grid={grid} counter={inspected} />
      ) : (
        !preview &&
        !session.shown.lesson?.number && (
          <section class="goals-section">
            <h3>How to win</h3>
            <Goals view={view} isOver={!!session.shown.result} />
          </section>
        )
      )}
      {grid && <OtherAnswers session={session} draft={draft} />}
      {preview && grid && (
        <AttackPreview
          preview={preview}
          title={
            played?.preview
              ? `With ${scenery.words[played.block === "fire" ? "explosive-rounds" : played.block]?.name}`
              : `${target ? `${target.name} in ` : ""}${grid.name(preview.square)}`
          }
        />
      )}
      <Log session={session} />
      {!["purchase", "battlefield", "build", "set-up"].includes(view.phase) && <Hand session={session} draft={draft} />}
    </>
  );
}
