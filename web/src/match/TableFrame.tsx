/** The playing screen that every game fills in: top bar, prompt bar, board and side panel. */

import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Prompt } from "../api/schema";
import { useKeptFocus } from "../board/focus";
import { PointingContext } from "../board/Pointing";
import { Button } from "../frame/Button";
import { TopBar } from "../frame/TopBar";
import { titleOf } from "../frame/words";
import { RulesButton } from "../rules/Rules";
import { EndScreen } from "./EndScreen";
import { FittingsContext } from "./fittings";
import { Handle } from "./Handle";
import type { Keys } from "./help";
import { Menu } from "./Menu";
import { Narrator } from "./Narrator";
import { NoticeBox } from "./NoticeBox";
import { PromptLine } from "./PromptLine";
import { type Session, SPEEDS } from "./session";
import type { UnitLine } from "./Units";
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
  keys: Keys;
  /** Puts down the last thing picked, or a tool. Missing while there is nothing in hand. */
  onCancel?: (() => void) | undefined;
  /** The board and the panel show secrets, so both are covered while the screen is passed. */
  hasSecretsOnBoard?: boolean;
  /** The board as text: every unit, and what the keyboard points at. */
  units?(): UnitLine[];
  pointed?: string | undefined;
  /** For the end screen. */
  summary: ComponentChildren;
}

export function TableFrame(props: Props) {
  const { session } = props;
  const { shown, info } = session;
  const fittings = useContext(FittingsContext);
  const handover = !session.isBusy && session.handover;
  // The second click of a double click must not land on whatever the first one put under the pointer.
  const moment = `${session.moment} ${session.isBusy}`;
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
  useEffect(() => {
    if (session.notice) panel.current?.scrollTo(0, 0);
  }, [session.notice]);
  useKeptFocus();
  const isVeiled = !!handover && session.isCovered && props.hasSecretsOnBoard;
  return (
    <div
      class={`page table ${info.scenario.game}${info.scenario.learner ? " tutorial" : ""}${isVeiled ? " veiled" : ""} ${fittings.look ?? ""}`}
      onClickCapture={dropStaleRepeat}
      data-decision={handover ? "handover" : session.decision?.kind}
      style={{ "--pace": SPEEDS[session.speed] }}
    >
      <TopBar title={props.title} subtitle={titleOf(info.scenario)}>
        {props.status}
        {fittings.status}
        <span class="desk-only row">
          <RulesButton />
        </span>
        <Menu session={session} orders={props.orders} keys={props.keys} units={isVeiled ? undefined : props.units} />
      </TopBar>
      <div class="prompt-bar">
        <PromptLine session={session} draft={props.prompt} />
        <div class="answers" aria-busy={session.isBusy || session.isAsking}>
          <div class="tools">
            {props.tools}
            {fittings.controls}
          </div>
          {props.onCancel && !session.isBusy && (
            <Button icon="icon-close" hotkey="Escape" onClick={props.onCancel}>
              Cancel
            </Button>
          )}
          {fittings.answers || props.answers}
          {shown.result && !session.isBusy && fittings.ending && (
            <EndScreen session={session}>{props.summary}</EndScreen>
          )}
        </div>
      </div>
      <main class="board-area" tabindex={-1}>
        <PointingContext.Provider value={fittings.pointing ?? { marks: [] }}>{props.board}</PointingContext.Provider>
        {session.current && !info.paced && (
          <span class="skip">
            <Button icon="icon-skip" hotkey="K" onClick={() => session.skip()}>
              Skip
            </Button>
          </span>
        )}

        {isVeiled && <p class="veil">The table is covered until the next player takes over.</p>}
        {fittings.overlay}
        <footer>{props.footer}</footer>
      </main>
      <Handle />
      <aside class="panel" ref={panel}>
        {session.notice && <NoticeBox session={session} notice={session.notice} />}
        {fittings.panel}
        {props.panel}
      </aside>
      <Narrator session={session} pointed={isVeiled ? undefined : props.pointed} />
    </div>
  );
}
