/** The top bar's turn track and score, and the end screen's scores. */
import { letterOf, SideIcon } from "../frame/Icon";
import { upTo } from "../frame/words";

const LONGEST_TRACK = 8;

export function TurnTrack({ turn, turns }: { turn: number; turns: number }) {
  const isShort = turns <= LONGEST_TRACK;
  return (
    <span class="track">
      <span>Turn</span>
      {isShort &&
        upTo(turns).map((each) => (
          <i key={each} aria-current={each === turn} class={`desk-only ${each < turn ? "past" : ""}`}>
            {each}
          </i>
        ))}
      <b class={isShort ? "phone-only" : ""}>
        {turn}/{turns}
      </b>
    </span>
  );
}

interface Scored {
  /** Every side's name, by id. */
  sides: Record<string, string>;
  /** Only these sides are shown. */
  scores: Record<string, number>;
}

export function ScoreTrack({ sides, scores, needed }: Scored & { needed?: Record<string, number | null> }) {
  if (!Object.keys(scores).length) return null;
  return (
    <span class="track score">
      <span class="desk-only">Score</span>
      {Object.entries(scores).map(([side, score]) => (
        <b key={side} title={sides[side]}>
          <SideIcon letter={letterOf(sides, side)} /> {score}
          <span class="desk-only">{needed?.[side] != null && ` of ${needed[side]}`}</span>
        </b>
      ))}
    </span>
  );
}

export function Scores({ sides, scores }: Scored) {
  return (
    <p class="row headline">
      {Object.entries(scores).map(([side, score]) => (
        <span key={side}>
          <SideIcon letter={letterOf(sides, side)} /> {sides[side]} <b>{score}</b>
        </span>
      ))}
    </p>
  );
}
