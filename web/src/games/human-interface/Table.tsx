/** Human Interface's playing screen: which part goes in which place of the frame. */
import { useMemo, useState } from "preact/hooks";
import type { Prompt } from "../../api/schema";
import { SightButton } from "../../board/SightButton";
import { Button } from "../../frame/Button";
import { StandIns } from "../../frame/StandIns";
import type { Keys } from "../../match/help";
import { Lesson } from "../../match/Lesson";
import type { Session } from "../../match/session";
import { TableFrame } from "../../match/TableFrame";
import { Scores, ScoreTrack, TurnTrack } from "../../panel/Tracks";
import { MainAnswers } from "./Answers";
import { Board } from "./Board";
import { useForecast } from "./Forecast";
import { Grid } from "./grid";
import { Stage } from "./Happening";
import { Catalogue, Goals, InForce } from "./Mission";
import { Briefing } from "./Outfitting";
import { Panel } from "./Panel";
import { describe, describeCursor, unitLines } from "./places";
import { Shop } from "./Shop";
import { useSight } from "./Sight";
import { StandingOrders } from "./StandingOrders";
import { TeamAnswer, TeamBuilder, useTeam } from "./TeamBuilder";
import { type Thing, tableOf } from "./types";
import { type Chooser, useChooser } from "./useChooser";
import { useSteering } from "./useSteering";

const KEYS: Keys = [
  ["A", "Where the alarms will draw OPFOR"],
  ["T", "After the enemies, the doors and terminals"],
  ["Tab", "The programs in the panel"],
];
const LEGEND = "On a counter: Wounds left. Dashes: a terminal’s zone. Furniture blocks nothing.";
const MOVE_LEGEND = "Solid squares: one Move. Outlined: more. An eye: enemies see it.";
const SIGHT_LEGEND = "Shaded squares are out of sight. Enemies block it; friends do not.";
const LOOKING = { lead: "Sight:", text: "pick a square to look from, then point at another.", rule: "los.line" };

export function Table({ session }: { session: Session }) {
  const { view, scenery, sides } = tableOf(session);
  const grid = useMemo(() => new Grid(scenery.floor), [scenery]);
  const chooser = useChooser(session);
  const team = useTeam(session);
  const [showsAlarms, setShowsAlarms] = useState(false);
  const forays = useForecast(session, chooser, showsAlarms);
  const sight = useSight(session, grid, chooser);
  const click = (things: Thing[], isMouse = false) => {
    if (!isMouse && chooser.hover?.[0] !== things[0]) chooser.setHover(things);
    (sight.isOn ? sight : chooser).click(things, isMouse);
  };
  const cursor = useSteering(session, grid, chooser, click);

  const isShopping = session.shown.decision?.kind === "shop" && !session.handover;
  const isOutfitting = isShopping || !!team;
  const isContest = Object.keys(sides).length > 1;
  // The end screen has already given the goal that ended the game.
  const unsaid = view.goals.filter((goal) => goal.text !== session.shown.result?.reason);
  const { wanted, hover } = chooser;
  return (
    <TableFrame
      session={session}
      title="Human Interface"
      status={
        <>
          <TurnTrack turn={view.turn} turns={view.turns} />
          <span class="track">
            <span class="desk-only">Step</span> <b>{view.step}</b>
          </span>
          {isContest && <ScoreTrack sides={sides} scores={view.scores} />}
        </>
      }
      prompt={sight.isOn ? LOOKING : guidance(chooser)}
      onCancel={sight.isOn ? sight.close : chooser.cancel}
      units={() => unitLines(grid, view)}
      pointed={
        cursor &&
        (sight.line?.text ?? describeCursor(grid, view, sides, cursor, sight.isOn ? undefined : chooser.shown))
      }
      tools={
        !isOutfitting && (
          <>
            <SightButton isOn={sight.isOn} onClick={sight.toggle} />
            {view.has_opfor && !chooser.chosen && !session.shown.result && (
              <Button icon="hi-alarm" hotkey="A" pressed={showsAlarms} onClick={() => setShowsAlarms(!showsAlarms)}>
                Alarms
              </Button>
            )}
          </>
        )
      }
      answers={
        team ? <TeamAnswer session={session} team={team} /> : <MainAnswers session={session} chooser={chooser} />
      }
      board={
        team ? (
          <TeamBuilder session={session} team={team} />
        ) : isShopping ? (
          <Shop session={session} chooser={chooser} />
        ) : (
          <>
            <Board
              session={session}
              grid={grid}
              chooser={chooser}
              forays={forays}
              sight={sight}
              cursor={cursor}
              onClick={click}
            />
            <InForce session={session} />
            <Stage session={session} grid={grid} />
          </>
        )
      }
      footer={
        <>
          <span class="desk-only">
            {!isOutfitting &&
              (hover
                ? describe(grid, view, sides, hover)
                : sight.isOn
                  ? SIGHT_LEGEND
                  : chooser.offers.some((offer) => offer.moves)
                    ? MOVE_LEGEND
                    : LEGEND)}
          </span>
          <StandIns notice="dotted figures, prices and most texts">
            <Catalogue session={session} />
          </StandIns>
        </>
      }
      panel={
        <>
          <Lesson session={session} onShow={wanted && (() => chooser.commit(wanted))} />
          {isOutfitting ? (
            <Briefing session={session} />
          ) : (
            <Panel session={session} chooser={chooser} forecast={showsAlarms ? { forays } : undefined} />
          )}
        </>
      }
      orders={<StandingOrders session={session} />}
      keys={KEYS}
      summary={
        <>
          {isContest && <Scores sides={sides} scores={view.scores} />}
          {unsaid.length > 0 && <Goals goals={unsaid} />}
          {view.aftermath.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </>
      }
    />
  );
}

/** The prompt, once the player has picked something. */
function guidance({ picked, isAside, chosen, variants }: Chooser): Partial<Prompt> | undefined {
  if (isAside && chosen) {
    const text = variants.length > 1 ? "Confirm it, or choose another way." : "Confirm it, or cancel.";
    return { lead: `${chosen.label}.`, text };
  }
  return picked.tool ? { lead: `${picked.tool}:`, text: "choose a marked square." } : undefined;
}
