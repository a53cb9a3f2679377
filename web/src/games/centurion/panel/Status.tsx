/** The top bar's turn, phase and score; who has the initiative; and the goals. */
import { SideIcon } from "../../../frame/Icon";
import { capitalised } from "../../../frame/words";
import type { Session } from "../../../match/session";
import { ScoreTrack, TurnTrack } from "../../../panel/Tracks";
import { RuleLink } from "../../../rules/Rules";
import type { View } from "../schema";
import { letterOf, tableOf } from "../types";

const PHASES = ["initiative", "movement", "combat", "end"];

export function Status({ session }: { session: Session }) {
  const { view } = tableOf(session);
  const now = PHASES.indexOf(view.phase);
  return (
    <>
      <TurnTrack turn={view.is_approaching ? 0 : view.turn - view.prelude} turns={view.turns - view.prelude} />
      {view.is_approaching && (
        <span class="track desk-only">
          <RuleLink id="house.long-approach">from the first landing</RuleLink>
        </span>
      )}
      <span class="track phases desk-only">
        <span>Phase</span>
        {PHASES.map((phase, place) => (
          <i key={phase} aria-current={place === now} class={place < now ? "past" : ""}>
            {capitalised(phase)}
          </i>
        ))}
      </span>
      {view.goals.some((goal) => goal.scorer) && (
        <span class="track" title="What each side would score if the battle ended now">
          <ScoreTrack sides={session.info.scenario.sides} scores={view.scores} />
          {!session.shown.result && <span class="desk-only">if it ended now</span>}
        </span>
      )}
    </>
  );
}

export function Initiative({ session }: { session: Session }) {
  const { view } = tableOf(session);
  const { sides } = session.info.scenario;
  const isSettled = view.initiative && ["movement", "combat", "end"].includes(view.phase);
  return (
    <h2 class="initiative">
      {view.phase === "set-up" ? "Setting up" : `${capitalised(view.phase)} Phase`}
      <small>
        {isSettled
          ? `Initiative: ${sides[view.initiative ?? ""]} · first to move: ${sides[view.side_a]}`
          : session.info.scenario.title}
      </small>
    </h2>
  );
}

export function Goals({ view }: { view: View }) {
  return (
    <table class="goals">
      <tbody>
        {view.goals.map((goal) => (
          <tr key={`${goal.scorer} ${goal.text}`}>
            <td>
              {goal.scorer && <SideIcon letter={letterOf(goal.scorer)} />} {goal.text}
            </td>
            <td>{goal.scorer && goal.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
