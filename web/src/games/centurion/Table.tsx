/** Centurion's playing screen: which part goes in which place of the frame. */
import { useMemo } from "preact/hooks";
import { SightButton } from "../../board/SightButton";
import { Button } from "../../frame/Button";
import { StandIns } from "../../frame/StandIns";
import { useIsPhone } from "../../frame/useIsPhone";
import type { Keys } from "../../match/help";
import { Lesson, playGuided } from "../../match/Lesson";
import type { Session } from "../../match/session";
import { TableFrame } from "../../match/TableFrame";
import { Scores } from "../../panel/Tracks";
import { Board } from "./board/Board";
import { describeCursor, describeHex, unitLines } from "./board/describe";
import { Grid } from "./board/grid";
import { HazardCard } from "./board/Routes";
import { useSteering } from "./board/useSteering";
import { Bought, Catalogue } from "./builder/ForceBuilder";
import { usePurchase } from "./builder/usePurchase";
import { Standing } from "./campaign/Standing";
import { Answers, guidance } from "./orders/Answers";
import { Bar } from "./orders/Bar";
import { Charts } from "./panel/Charts";
import { Panel } from "./panel/Panel";
import { StandingOrders } from "./panel/StandingOrders";
import { Goals, Status } from "./panel/Status";
import { counterOf, tableOf } from "./types";
import { useControls } from "./useControls";

const LEGEND = "The wedge is the facing, v the velocity, and the star the Centurion.";
const KEYS: Keys = [
  ["[ ]", "Accelerate less, more"],
  [", .", "Brake less, more"],
  ["F", "The next flight mode"],
  ["X", "Hold this unit’s fire"],
];

export function Table({ session }: { session: Session }) {
  const { view, scenery } = tableOf(session);
  const grid = useMemo(() => new Grid(scenery.map.columns, scenery.map.rows), [scenery]);
  const controls = useControls(session);
  const purchasing = usePurchase(session);
  const isPhone = useIsPhone();
  const cursor = useSteering(view, scenery, grid, controls);
  const { moving, sight, hover, lessonKeys } = controls;
  const [hazard, ...more] = moving?.hazards ?? [];
  const selected = counterOf(view, controls.selected);
  const eye = moving?.course ?? (selected?.hex ? selected : undefined);
  const bar = <Bar session={session} controls={controls} />;
  return (
    <TableFrame
      session={session}
      title="Centurion"
      status={<Status session={session} />}
      prompt={guidance(session, controls)}
      hasSecretsOnBoard
      onCancel={controls.cancel}
      units={() => unitLines(view)}
      pointed={cursor && describeCursor(view, scenery, cursor, moving?.reach?.ends)}
      tools={
        !purchasing && (
          <SightButton
            isOn={sight.isOn}
            onClick={() =>
              sight.toggle(
                eye && {
                  hex: eye.hex,
                  facing: selected?.sheet ? eye.facing : undefined,
                  storey: selected?.storey,
                  mode: moving?.mode ?? selected?.mode,
                },
              )
            }
          />
        )
      }
      answers={
        purchasing ? (
          <Button
            primary
            disabled={!purchasing.key && (purchasing.bill?.refusal?.reason ?? "Checking…")}
            onClick={() => session.play([purchasing.key ?? ""])}
          >
            Buy this force
          </Button>
        ) : (
          <Answers session={session} controls={controls} />
        )
      }
      board={
        purchasing ? (
          <Catalogue session={session} purchasing={purchasing} />
        ) : (
          <>
            <Board session={session} grid={grid} controls={controls} cursor={cursor?.hex} isPhone={isPhone} />
            {!isPhone && bar}
          </>
        )
      }
      footer={
        <>
          <span class="desk-only legend">
            {purchasing
              ? ""
              : hover
                ? describeHex(view, scenery, hover.hex)
                : (moving?.course?.note ?? (moving?.reach?.ends.length ? moving.reach.note : LEGEND))}
          </span>
          <StandIns account="The rulebook’s text leaves out the record sheets, templates and maps. Some figures come from other sources, and this project designed the rest, and its own scenarios.">
            <Charts scenery={scenery} />
          </StandIns>
        </>
      }
      panel={
        purchasing ? (
          <Bought session={session} purchasing={purchasing} />
        ) : (
          <>
            <Lesson session={session} onShow={lessonKeys && (() => playGuided(session, lessonKeys))} />
            {isPhone && hazard && <HazardCard hazard={hazard} more={more} onSafe={moving?.showSafe} />}
            {isPhone && session.decision && bar}
            <Panel session={session} controls={controls} />
          </>
        )
      }
      orders={<StandingOrders session={session} />}
      keys={KEYS}
      summary={
        <>
          {view.goals.some((goal) => goal.scorer) && (
            <Scores sides={session.info.scenario.sides} scores={view.scores} />
          )}
          <Goals view={view} />
          <Standing session={session} />
        </>
      }
    />
  );
}
