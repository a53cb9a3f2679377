/** Night of Man's playing screen: which part goes in which place of the frame. */
import { useMemo, useState } from "preact/hooks";
import type { Prompt } from "../../api/schema";
import { SightButton } from "../../board/SightButton";
import { Button } from "../../frame/Button";
import { StandIns } from "../../frame/StandIns";
import type { Keys } from "../../match/help";
import { Lesson, playGuided } from "../../match/Lesson";
import type { Session } from "../../match/session";
import { TableFrame } from "../../match/TableFrame";
import { Scores } from "../../panel/Tracks";
import { MainAnswers } from "./Answers";
import { Board } from "./Board";
import { BoardChoice } from "./BoardChoice";
import { Charts } from "./Charts";
import { describePlace, describeSquare, unitLines } from "./describe";
import { Grid } from "./grid";
import { Panel } from "./Panel";
import { Stage } from "./Stage";
import { StandingOrders } from "./StandingOrders";
import { Goals, Status, scoresOf } from "./Status";
import { counterOf, NOWHERE, tableOf } from "./types";
import { type DraftAnswer, type Gesture, type Place, useDraftAnswer } from "./useDraftAnswer";
import { type SetUp, useSetUp } from "./useSetUp";
import { useSteering } from "./useSteering";
import { useWorkshop, Workshop } from "./Workshop";

const KEYS: Keys = [
  ["1 to 4", "Pick a card; again for its other block"],
  ["I", "Decline opportunity fire for this impulse"],
];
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
  const cursor = useSteering(setUp?.view ?? view, grid, draft, setUp, (place) => click(place, {}));

  const confirm = (words: string, key: string | null | undefined, why: string | undefined) => (
    <Button primary disabled={!key && (why ?? "Checking…")} onClick={() => playGuided(session, [key ?? ""])}>
      {words}
    </Button>
  );
  const answers = setUp ? (
    <>
      {setUp.turnable && (
        <Button hotkey="E" onClick={() => setUp.turn(1)}>
          Turn {setUp.turnable}
        </Button>
      )}
      <Button hotkey="G" onClick={setUp.quick}>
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
          : { lead: "Sight:", text: "pick a square to look from, then point at another.", rule: "los.red-border" }
      }
      tools={
        grid &&
        !shop && (
          <SightButton
            isOn={eye !== undefined}
            onClick={() => setEye(eye === undefined ? (selected?.square ?? NOWHERE) : undefined)}
          />
        )
      }
      answers={answers}
      onCancel={eye === undefined ? (setUp ?? draft).cancel : () => setEye(undefined)}
      units={() => unitLines(setUp?.view ?? view, scenery, grid)}
      pointed={grid && cursor ? describePlace(view, grid, cursor, draft.shown) : undefined}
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
              cursor={cursor?.square}
              onClick={click}
            />
          )}
          {!grid && !shop && <BoardChoice session={session} draft={draft} />}
          <Stage session={session} grid={grid} />
        </>
      }
      footer={
        <>
          <span class="desk-only">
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
