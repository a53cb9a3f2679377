/** The playing screen of Tomorrow's War: which part goes in which place of the frame. */
import { useState } from "preact/hooks";
import type { Prompt } from "../../api/schema";
import { Banner } from "../../board/Banner";
import { SightButton } from "../../board/SightButton";
import { Button } from "../../frame/Button";
import { StandIns } from "../../frame/StandIns";
import type { Keys } from "../../match/help";
import { Lesson } from "../../match/Lesson";
import { Log } from "../../match/Log";
import type { Session } from "../../match/session";
import { TableFrame } from "../../match/TableFrame";
import { Scores } from "../../panel/Tracks";
import { Board } from "./Board";
import { Charts } from "./Charts";
import { Choices, MainAnswers, Row, targetsOf } from "./Choices";
import { describeOrder, describeTool, unitLines } from "./describe";
import { Inspector } from "./Inspector";
import { MovePanel } from "./MovePanel";
import { PreviewCard } from "./Previews";
import { Rolls } from "./Rolls";
import { StandingOrders } from "./StandingOrders";
import { Situation, Status } from "./Status";
import { pieceOf, tableOf } from "./types";
import { type Order, useOrder } from "./useOrder";
import { useSteering } from "./useSteering";
import { type Eye, type Tools, useTools } from "./useTools";

const KEYS: Keys = [
  ["Arrows, Space", "Move the unit’s goal, or a tool, half an inch; keep it as a waypoint, or fix the tool"],
  ["I", "Give the arrows the next waypoint to move, or the next figure while adjusting"],
  ["Delete", "Remove that waypoint, or else the last"],
  ["N", "With a tool: take it to the next unit of either side"],
  ["J", "Head for the next objective"],
  ["W", "When to fire or react"],
  ["R", "The ruler"],
  ["A", "Fly nap-of-earth"],
  ["B", "Take the least-seen way"],
  ["F", "Adjust figures"],
];
const LEGEND = "Red edges block sight. Hatched path: an enemy sees it.";
const ACCOUNT =
  "This is a reconstruction of Tomorrow’s War, not the published game. The project holds only a one-page FAQ, which it follows. " +
  "The other rules come from players’ public accounts or were designed to fill the gaps, as were the tables, forces and scenarios.";
const EYES: [Eye, string][] = [
  ["figure", "A figure"],
  ["vehicle", "A vehicle"],
  ["noe", "NOE flier"],
  ["high", "High flier"],
];

export function Table({ session }: { session: Session }) {
  const { view, scenery, cue } = tableOf(session);
  const order = useOrder(session);
  const tools = useTools(session);
  const [looked, setLooked] = useState<string>();
  useSteering(session, order, tools);

  const inspected = pieceOf(view, tools.cursor?.unit ?? looked);
  const shown = inspected ?? order.piece;
  const { chosen, lesson } = order;
  const hovered = inspected && !chosen?.target ? order.bestAt(inspected.id) : undefined;
  const previews = (hovered ?? chosen)?.previews ?? [];
  const isAnswering = session.decision?.kind === "answer";
  const start = order.course?.path.at(-1) ?? order.start;
  const pin = start && { spot: start, unit: order.course ? undefined : order.piece?.id };
  return (
    <TableFrame
      session={session}
      title="Tomorrow’s War"
      status={<Status session={session} />}
      prompt={guidance(session, order, tools)}
      tools={
        <>
          <Button
            icon="tw-ruler"
            hotkey="R"
            pressed={tools.tool === "ruler"}
            onClick={() => tools.toggle("ruler", pin)}
          >
            Ruler
          </Button>
          <SightButton isOn={tools.tool === "sight"} onClick={() => tools.toggle("sight", pin)} />
        </>
      }
      hasSecretsOnBoard
      onCancel={tools.tool ? () => tools.toggle(tools.tool) : order.cancel}
      units={() => unitLines(scenery, view)}
      pointed={tools.tool ? describeTool(view, tools) : describeOrder(view, order)}
      answers={<MainAnswers session={session} order={order} />}
      board={
        <>
          <Board session={session} order={order} tools={tools} inspected={inspected} onInspect={setLooked} />
          {cue?.kind === "banner" && <Banner text={cue.note ?? ""} />}
        </>
      }
      footer={
        <>
          <span class="desk-only">{LEGEND}</span>
          <StandIns title="A reconstruction" notice="only its FAQ is the published game’s" account={ACCOUNT}>
            <Charts scenery={scenery} />
          </StandIns>
        </>
      }
      panel={
        <>
          <Lesson session={session} onShow={lesson.play.length ? () => session.play(lesson.play) : undefined} />
          {tools.tool === "sight" && (
            <section class="choices">
              <Row label="Seen by">
                {EYES.map(([eye, words]) => (
                  <Button key={eye} pressed={tools.eye === eye} onClick={() => tools.setEye(eye)}>
                    {words}
                  </Button>
                ))}
              </Row>
              <p>{tools.sight?.ground}</p>
            </section>
          )}
          {shown ? (
            <Inspector scenery={scenery} view={view} piece={shown} />
          ) : (
            !lesson.play.length && <Situation session={session} />
          )}
          {isAnswering && <Rolls session={session} />}
          <Choices session={session} order={order} />
          <MovePanel session={session} order={order} />
          {previews.map((preview) => (
            <PreviewCard key={preview.title} session={session} preview={preview} />
          ))}
          {!previews.length && !isAnswering && <Rolls session={session} />}
          <Log session={session} />
        </>
      }
      orders={<StandingOrders session={session} />}
      keys={KEYS}
      summary={
        Object.values(view.scores).some(Boolean) && <Scores sides={session.info.scenario.sides} scores={view.scores} />
      }
    />
  );
}

/** The prompt, once the player has picked something. */
function guidance(session: Session, order: Order, { tool, eye }: Tools): Partial<Prompt> | undefined {
  if (tool === "ruler") return { lead: "Ruler:", text: "drag between two places or units.", rule: "table.measure" };
  if (tool && eye === "high")
    return { lead: "Sight:", text: "shaded ground is in shadow from a flier here.", rule: "ruling.shadow" };
  if (tool) return { lead: "Sight:", text: "point anywhere; a figure on shaded ground is unseen.", rule: "sight.line" };
  const { piece, chosen } = order;
  if (order.held?.of === "waypoint")
    return { lead: "Waypoint:", text: "arrows move it, and Delete removes it.", rule: "move.path" };
  if (order.held) return { lead: "Drag a figure", text: "to place it, then confirm.", rule: "move.path" };
  if (session.decision?.kind === "watch" && chosen?.id.startsWith("opportunity"))
    return { text: "Firing first uses up your unit’s activation.", rule: "reaction.opportunity" };
  if (!piece || session.decision?.kind !== "activate") return undefined;
  const hasTargets = targetsOf(order).length > 0;
  const rule = "activation.orders";
  if (piece.status === "riding" && !order.route)
    return { lead: `${piece.name}:`, text: "pick a place beside the vehicle to get out.", rule: "transport.disembark" };
  if (!order.hasDraft)
    return {
      lead: `Drag ${piece.name}`,
      text: hasTargets ? "to move, or pick a target." : "to move, or pick an order.",
      rule,
    };
  return {
    lead: `${piece.name}:`,
    text: hasTargets && !chosen?.target ? "confirm, or pick a target as well." : "confirm the order, or change it.",
    rule,
  };
}
