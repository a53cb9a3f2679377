/** The top bar's turn track, End Turn cards and score; and the goals, for the panel and the end screen. */
import { Icon } from "../../frame/Icon";
import { upTo } from "../../frame/words";
import { ScoreTrack, TurnTrack } from "../../panel/Tracks";
import type { View } from "./schema";

/** Of the sides that can score at all. */
export const scoresOf = (view: View) =>
  Object.fromEntries(Object.keys(view.scorers).map((side) => [side, view.scores[side] ?? 0]));

export function Status({ view, sides }: { view: View; sides: Record<string, string> }) {
  return (
    <>
      <TurnTrack turn={view.turn} turns={view.turns} />
      <span class="track" title={`${view.end_turns} of ${view.end_turns_needed} End Turn cards drawn`}>
        <span>
          End<span class="desk-only"> Turn cards</span>
        </span>
        {upTo(view.end_turns_needed).map((card) => (
          <i key={card} class={card <= view.end_turns ? "end-turn drawn" : "end-turn"}>
            {card <= view.end_turns && <Icon name="marker-end-turn" size={14} />}
          </i>
        ))}
        <b class="desk-only">
          {Math.min(view.end_turns, view.end_turns_needed)} of {view.end_turns_needed}
        </b>
      </span>
      <ScoreTrack sides={sides} scores={scoresOf(view)} needed={view.scorers} />
    </>
  );
}

export function Goals({ view, isOver }: { view: View; isOver: boolean }) {
  const isLong = !isOver && view.goals.length > 5;
  return (
    <table class="goals">
      <tbody>
        {view.goals.map(
          (goal) =>
            (!isLong || goal.scorer === null || goal.scorer === (view.side ?? "militia")) && (
              <tr key={goal.text} class={goal.decides ? "decides" : ""}>
                <td>{goal.text}</td>
                <td>
                  {goal.needed === null ? goal.count : `${goal.count} (needs ${goal.needed})`}{" "}
                  {goal.decides && <small>{isOver ? "met" : "so far"}</small>}
                </td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
