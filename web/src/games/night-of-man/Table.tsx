/** Night of Man's playing screen: which part goes in which place of the frame. */
import { useMemo, useState } from "preact/hooks";
import type { Prompt } from "../../api/schema";
import { Button } from "../../frame/Button";
import { useKeys } from "../../frame/keys";
import { StandIns } from "../../frame/StandIns";
import { Lesson, playGuided } from "../../match/Lesson";
import type { Session } from "../../match/session";
import { TableFrame } from "../../match/TableFrame";
import { Scores } from "../../panel/Tracks";
import { MainAnswers } from "./Answers";
import { Board } from "./Board";
import { BoardChoice } from "./BoardChoice";
import { Charts } from "./Charts";
import { Grid } from "./grid";
import { describeSquare } from "./Inspector";
import { Panel } from "./Panel";
import { Stage } from "./Stage";
import { StandingOrders } from "./StandingOrders";
import { Goals, Status, scoresOf } from "./Status";
import { counterOf, NOWHERE, tableOf } from "./types";
import { KEYS, useCursor } from "./useCursor";
import { type DraftAnswer, type Gesture, type Place, useDraftAnswer } from "./useDraftAnswer";
import { type SetUp, useSetUp } from "./useSetUp";
import { useWorkshop, Workshop } from "./Workshop";

const LEGEND = "Counter figures: HEF, APF, MF; cover on the left edge. Red borders block sight.";

export function Table({ session }: { session: Session }) {
  const { view, scenery } = tableOf(session);
  const { sides } = session.info.scenario;
  const grid = useMemo(() => view.map && new Grid(view.map), [view.map?.columns.join()]);
  const draft = useDraftAnswer(session);
  const setUp = useSetUp(session, grid);
  const shop = useWorkshop(session);
  // The sight tool: undefined when off, NOWHERE until a square is picked.
  const [eye, setEye] = useState<number>();
  const selected = counterOf(setUp?.view ?? view, setUp?.unit ?? draft.unit);

  const click = (place: Place, { isMouse, goesOn, facing }: Gesture) => {
    const isSecondTap = !isMouse && eye !== undefined && eye !== NOWHERE && draft.hover?.square !== place.square;
    if (!isMouse && draft.hover?.square !== place.square) draft.setHover(place);
    if (eye !== undefined) setEye(isSecondTap ? eye : place.square);
    else if (setUp) setUp.click(place);
    else
      draft.click(
        place,
        { isMouse, goesOn },
        draft.offersAt(place).filter((offer) => !facing || (offer.facing === facing && !offer.ending)),
      );
  };
  const cursor = useCursor(setUp?.view ?? view, grid, draft, (place) => click(place, {}));
  useKeys((event) => {
    if (event.key !== "Escape") return false;
    if (eye === undefined) draft.pick(draft.picked.pinned ? { ...draft.picked, pinned: undefined } : {});
    setUp?.select(undefined);
    setEye(undefined);
    return true;
  });

  const confirm = (words: string, key: string | null | undefined, why: string | undefined) => (
    <Button primary disabled={!key && (why ?? "Checking…")} onClick={() => playGuided(session, [key ?? ""])}>
      {words}
    </Button>
  );
  const answers = setUp ? (
    <>
      {setUp.turnable && (
        <Button hotkey="R" onClick={setUp.turn}>
          Turn {setUp.turnable}
        </Button>
      )}
      <Button hotkey="Q" onClick={setUp.quick}>
        Quick set-up
      </Button>
      {confirm("Confirm set-up", setUp.key, setUp.refusal?.reason)}
    </>
  ) : shop ? (
    confirm(shop.kind === "buy" ? "Buy this force" : "Build it", shop.draft?.key, shop.draft?.refusal?.reason)
  ) : (
    <MainAnswers session={session} draft={draft} />
  );
  const { wanted } = draft;
  return (
    <TableFrame
      session={session}
      title="Night of Man"
      status={<Status view={view} sides={sides} />}
      prompt={
        eye === undefined
          ? guidance(session, draft, setUp)
          : { lead: "Sight tool:", text: "pick a square to look from, then point at another.", rule: "los.red-border" }
      }
      tools={
        grid &&
        !shop && (
          <Button
            icon="icon-sight"
            hotkey="S"
            pressed={eye !== undefined}
            onClick={() => setEye(eye === undefined ? (selected?.square ?? NOWHERE) : undefined)}
          >
            Sight
          </Button>
        )
      }
      answers={answers}
      board={
        <>
          {shop && <Workshop session={session} shop={shop} />}
          {grid && !shop && (
            <Board
              session={session}
              grid={grid}
              draft={draft}
              setUp={setUp}
              eye={eye === NOWHERE ? undefined : eye}
              cursor={cursor}
              onClick={click}
            />
          )}
          {!grid && !shop && <BoardChoice session={session} draft={draft} />}
          <Stage session={session} grid={grid} />
        </>
      }
      footer={
        <>
          <span class="desk-only" aria-live={cursor === undefined ? "off" : "polite"}>
            {grid && draft.hover && draft.hover.square !== NOWHERE
              ? describeSquare(view, grid, draft.hover.square)
              : grid && !shop && LEGEND}
          </span>
          <StandIns>
            <Charts scenery={scenery} />
          </StandIns>
        </>
      }
      panel={
        <>
          <Lesson session={session} onShow={wanted && (() => draft.commit(wanted))} />
          <Panel session={session} grid={grid} draft={draft} setUp={setUp} shop={shop} />
        </>
      }
      orders={<StandingOrders session={session} />}
      keys={KEYS}
      summary={
        <>
          <Scores sides={sides} scores={scoresOf(view)} />
          <Goals view={view} isOver />
        </>
      }
    />
  );
}

/** The prompt, once the player has picked something. */
function guidance(session: Session, draft: DraftAnswer, setUp: SetUp | undefined): Partial<Prompt> | undefined {
  const { view, scenery } = tableOf(session);
  const { picked, offers, chosen } = draft;
  const nameOf = (id: string | undefined) => counterOf(view, id)?.name;
  if (setUp?.unit) return { lead: `Place ${nameOf(setUp.unit)}`, text: "on a marked square, or use Quick set-up." };
  if (setUp)
    return {
      lead: `${setUp.stockName ? `Set up: ${setUp.stockName.toLowerCase()}` : "All placed"}.`,
      text: "Confirm, or click a unit to move it.",
    };
  if (picked.pinned && chosen)
    return { lead: `${nameOf(chosen.unit)}: ${chosen.label}.`, text: "Confirm, or choose another." };
  if (picked.unit) {
    const [moves, shoots] = [offers.some((offer) => offer.square !== NOWHERE), offers.some((offer) => offer.target)];
    const what = [moves && "a square", shoots && "a target"].filter(Boolean).join(" or ") || "an order";
    return { lead: `Choose ${what}`, text: `for ${nameOf(picked.unit)}.` };
  }
  const word = chosen ? undefined : scenery.words[picked.block?.block ?? ""];
  if (word && draft.actors.length) return { lead: "Choose a unit", text: `for ${word.name}.`, rule: word.rule };
  return word && { lead: `${word.name}:`, text: `${word.gist?.toLowerCase()}.`, rule: word.rule };
}
