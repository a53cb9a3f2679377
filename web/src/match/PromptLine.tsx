import type { Prompt } from "../api/schema";
import { letterOf } from "../frame/Icon";
import { sideName } from "../frame/sides";
import { RuleLink } from "../rules/Rules";
import type { Session } from "./session";

/** Whose turn it is and what to do, or the event being played. */
export function PromptLine({ session, draft }: { session: Session; draft?: Partial<Prompt> }) {
  const { shown, current, headline, decision } = session;
  const sides = session.info.scenario.sides;
  let seat = shown.waiting_for;
  let line: Partial<Prompt> = { tag: session.nameOf(seat ?? ""), text: session.paused ? "Paused." : "Thinking…" };
  if (headline) {
    seat = headline.seat ?? null;
    line = headline;
  } else if (current) {
    seat = current.side ?? null;
    line = { tag: sideName(sides, seat) ?? "Game", lead: current.text };
  } else if (shown.result) {
    seat = shown.result.winner;
    line = {
      tag: "Game over",
      lead: seat ? `${sideName(sides, seat)} victory.` : "A draw.",
      text: shown.result.reason,
    };
  } else if (decision) {
    line = { ...decision.prompt, ...draft };
    if (session.isHotSeat) line.tag = `${session.nameOf(seat ?? "")}: ${line.tag?.replace("Your ", "").toLowerCase()}`;
  } else if (seat === shown.seat) line.text = "";
  // The narrator tells the events, so a screen reader would hear each twice.
  const isSilent = session.isBusy && !headline;
  return (
    <div class="prompt" role="status">
      <span aria-hidden={isSilent} class={`who side-${letterOf(sides, seat)}`}>
        {line.tag}
      </span>
      <p aria-hidden={isSilent}>
        <b>{line.lead}</b> {line.text} {line.rule && <RuleLink id={line.rule} />}
      </p>
    </div>
  );
}
