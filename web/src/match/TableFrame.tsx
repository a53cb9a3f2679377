/** The playing screen that every game fills in: top bar, prompt bar, board and side panel. */
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Prompt } from "../api/schema";
import { PointingContext } from "../board/Pointing";
import { Button } from "../frame/Button";
import { Icon, letterOf } from "../frame/Icon";
import { sideName } from "../frame/sides";
import { TopBar } from "../frame/TopBar";
import { titleOf } from "../frame/words";
import { RuleLink, RulesButton } from "../rules/Rules";
import { EndScreen } from "./EndScreen";
import { FittingsContext } from "./fittings";
import { Menu } from "./Menu";
import { type Session, SPEEDS } from "./session";
import "./match.css";

interface Props {
  session: Session;
  title: string;
  status: ComponentChildren;
  /** Replaces the server's prompt while the player is part-way through an answer. */
  prompt?: Partial<Prompt>;
  tools: ComponentChildren;
  answers: ComponentChildren;
  board: ComponentChildren;
  footer: ComponentChildren;
  panel: ComponentChildren;
  /** For the menu: the standing orders, and the game's own keys. */
  orders: ComponentChildren;
  keys: [string, string][];
  /** For the end screen. */
  summary: ComponentChildren;
}

export function TableFrame(props: Props) {
  const { session } = props;
  const { shown, info } = session;
  const fittings = useContext(FittingsContext);
  const handover = !session.isBusy && session.handover;
  // The second click of a double click must not land on whatever the first one put under the pointer.
  const moment = `${shown.seat} ${shown.version} ${session.isBusy}`;
  const clickedAt = useRef(moment);
  const dropStaleRepeat = (event: MouseEvent) => {
    if (event.detail > 1 && clickedAt.current !== moment) event.stopPropagation();
    else clickedAt.current = moment;
  };
  const panel = useRef<HTMLElement>(null);
  // What answers the prompt is at the panel's top, which on a phone may have been scrolled away.
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [shown.version, props.prompt?.lead]);
  return (
    <div
      class={`page table ${info.scenario.game}${info.scenario.learner ? " tutorial" : ""}`}
      onClickCapture={dropStaleRepeat}
      aria-busy={session.isBusy || session.isAsking}
      data-decision={handover ? "handover" : session.decision?.kind}
      style={{ "--pace": SPEEDS[session.speed] }}
    >
      <TopBar title={props.title} subtitle={titleOf(info.scenario)}>
        {props.status}
        {fittings.status}
        <span class="desk-only row">
          <RulesButton />
        </span>
        <Menu session={session} orders={props.orders} keys={props.keys} />
      </TopBar>
      <div class="prompt-bar">
        <PromptLine session={session} draft={props.prompt} />
        <div class="answers">
          <div class="tools">
            {props.tools}
            {fittings.controls}
          </div>
          {fittings.answers || props.answers}
          {shown.result && !session.isBusy && fittings.ending && (
            <EndScreen session={session}>{props.summary}</EndScreen>
          )}
        </div>
      </div>
      <main class="board-area">
        <PointingContext.Provider value={fittings.pointing ?? { marks: [] }}>{props.board}</PointingContext.Provider>
        {session.current && !info.paced && (
          <span class="skip">
            <Button icon="icon-skip" hotkey="K" onClick={() => session.skip()}>
              Skip
            </Button>
          </span>
        )}
        <NoticeBox session={session} />
        {fittings.overlay}
        <footer>{props.footer}</footer>
      </main>
      <aside class="panel" ref={panel}>
        {fittings.panel}
        {props.panel}
      </aside>
    </div>
  );
}

function PromptLine({ session, draft }: { session: Session; draft?: Partial<Prompt> }) {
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
  return (
    <div class="prompt" role="status">
      <span class={`who side-${letterOf(sides, seat)}`}>{line.tag}</span>
      <p>
        <b>{line.lead}</b> {line.text} {line.rule && <RuleLink id={line.rule} />}
      </p>
    </div>
  );
}

function NoticeBox({ session }: { session: Session }) {
  const { notice } = session;
  if (!notice) return null;
  return (
    <div class="notice" role="alert">
      <Icon name="icon-info" />
      <div>
        <p>
          {notice.text} {notice.rule && <RuleLink id={notice.rule} />}
        </p>
        {notice.advice && (
          <ol class="advice">
            {notice.advice.map(({ labels, why }, number) => (
              <li key={number}>
                <b>{labels.join(" › ")}</b> {why}
              </li>
            ))}
          </ol>
        )}
      </div>
      {notice.override && <Button onClick={notice.override.run}>{notice.override.label}</Button>}
      <button type="button" class="link" aria-label="Dismiss" onClick={() => session.tell(null)}>
        <Icon name="icon-close" />
      </button>
    </div>
  );
}
