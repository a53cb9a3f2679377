/** The top bar's turn track, End Turn cards and score; and the goals, for the panel and the end screen. */
import { Icon, SideIcon } from "../../frame/Icon";
import { capitalised } from "../../frame/words";
import type { View } from "./schema";
import { letterOf } from "./types";

const count = (length: number) => Array.from({ length }, (_, place) => place + 1);
const LONGEST_TRACK = 8;

export function Status({ view }: { view: View }) {
  return (
    <>
      <span class="track">
        <span>Turn</span>
        {view.turns <= LONGEST_TRACK &&
          count(view.turns).map((turn) => (
            <i key={turn} aria-current={turn === view.turn} class={`desk-only ${turn < view.turn ? "past" : ""}`}>
              {turn}
            </i>
          ))}
        <b class={view.turns <= LONGEST_TRACK ? "phone-only" : ""}>
          {view.turn}/{view.turns}
        </b>
      </span>
      <span class="track" title={`${view.end_turns} of ${view.end_turns_needed} End Turn cards drawn`}>
        <span>
          End<span class="desk-only"> Turn cards</span>
        </span>
        {count(view.end_turns_needed).map((card) => (
          <i key={card} class={card <= view.end_turns ? "end-turn drawn" : "end-turn"}>
            {card <= view.end_turns && <Icon name="marker-end-turn" size={14} />}
          </i>
        ))}
        <b class="desk-only">
          {Math.min(view.end_turns, view.end_turns_needed)} of {view.end_turns_needed}
        </b>
      </span>
      {Object.keys(view.scorers).length > 0 && (
        <span class="track score">
          <span class="desk-only">Score</span>
          {Object.entries(view.scorers).map(([side, needed]) => (
            <b key={side} title={capitalised(side)}>
              <SideIcon letter={letterOf(side)} /> {view.scores[side]}
              <span class="desk-only">{needed !== null && ` of ${needed}`}</span>
            </b>
          ))}
        </span>
      )}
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

export function Scores({ view }: { view: View }) {
  return (
    <p class="row headline">
      {Object.keys(view.scorers).map((side) => (
        <span key={side}>
          <SideIcon letter={letterOf(side)} /> {capitalised(side)} <b>{view.scores[side]}</b>
        </span>
      ))}
    </p>
  );
}
