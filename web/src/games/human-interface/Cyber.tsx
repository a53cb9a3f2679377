/** The cyberwarfare panel: what can be attacked, each team's Network, and the hand. */
import type { ComponentChildren } from "preact";
import { letterOf, SideIcon } from "../../frame/Icon";
import { percent } from "../../frame/words";
import type { Session } from "../../match/session";
import { RuleLink } from "../../rules/Rules";
import { ProgramFace } from "./Cards";
import { TerminalArt } from "./Fixtures";
import type { Console, Network, Slot } from "./schema";
import { type Thing, tableOf, thing } from "./types";
import type { Chooser } from "./useChooser";

const ONE_ROW = 5;

interface Props {
  session: Session;
  chooser: Chooser;
}

/** `brief` makes room for a preview: it leaves out a Network that the battle does not touch, and a big hand's texts. */
export function Cyber({ session, chooser, brief }: Props & { brief: boolean }) {
  const { view, scenery } = tableOf(session);
  const own = view.networks.find((network) => network.side === view.side);
  const isAimedAt = (side: string) => chooser.chosen?.on.includes(thing("network", side));
  const rivals = view.networks.filter((network) => network !== own && (!brief || isAimedAt(network.side)));
  const guarded = scenery.floor.terminals.filter((terminal) => terminal.strength > 0);
  return (
    <section class="cyber" aria-label="Cyberwarfare">
      {guarded.length > 0 && (
        <div class="terminals">
          {guarded.map((terminal) => (
            <TerminalRow key={terminal.id} session={session} chooser={chooser} terminal={terminal} />
          ))}
        </div>
      )}
      {[...rivals, ...(own ? [own] : [])].map((network) => (
        <NetworkBoard key={network.side} session={session} chooser={chooser} network={network} />
      ))}
      {!session.isCovered &&
        view.sniffed.map((line) => (
          <small key={line} class="chart">
            {line}
          </small>
        ))}
      {own && !session.isCovered && own.hand.length > 0 && (
        <div class="programs">
          {own.hand.map((id, place) => (
            <Pickable key={place} chooser={chooser} it={thing("program", id)} isTwin={own.hand.indexOf(id) < place}>
              <ProgramFace face={scenery.faces[id]} brief={brief && own.hand.length > ONE_ROW} />
            </Pickable>
          ))}
        </div>
      )}
    </section>
  );
}

interface PickableProps {
  chooser: Chooser;
  it: Thing;
  /** A second copy of a card, which is never shown as the one in use. */
  isTwin?: boolean;
  title?: string;
  children: ComponentChildren;
}

function Pickable({ chooser, it, isTwin, title, children }: PickableProps) {
  const isOffered = chooser.offersOn([it]).length > 0;
  const classes = ["pickable", isOffered && "offered", chooser.hint === it && !isTwin && "hinted"];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      data-thing={it}
      title={title}
      aria-pressed={!isTwin && !!chooser.chosen?.on.includes(it)}
      onClick={() => chooser.click([it])}
    >
      {children}
    </button>
  );
}

function BestChance({ chooser, it, guards = 1 }: { chooser: Chooser; it: Thing; guards?: number }) {
  const chances = chooser.offersOn([it]).flatMap((offer) => (offer.kind === "battle" ? (offer.chance ?? []) : []));
  return chances.length ? (
    <span class="best">
      {guards > 1 && "first guard "}up to {percent(Math.max(...chances))}
    </span>
  ) : null;
}

function TerminalRow({ session, chooser, terminal }: Props & { terminal: Console }) {
  const { view, scenery, sides } = tableOf(session);
  const { holder, guards = [] } = view.terminals[terminal.id] ?? {};
  const it = thing("terminal", terminal.id);
  const faces = guards.map((id) => scenery.faces[id]);
  const words = faces.some(Boolean)
    ? faces.map((face) => (face ? `${face.name} ${face.values[0]?.value ?? ""}` : "unseen"))
    : faces.length
      ? [`${faces.length} unseen guard${faces.length > 1 ? "s" : ""}`]
      : [];
  return (
    <Pickable chooser={chooser} it={it}>
      <svg width="34" height="30" viewBox="-19 -16 38 32" aria-hidden="true">
        <TerminalArt terminal={terminal} />
      </svg>
      <span>
        <b>{terminal.name}</b> <BestChance chooser={chooser} it={it} guards={guards.length} />
        <small>
          {holder && (
            <>
              <SideIcon letter={letterOf(sides, holder)} /> {holder === view.side ? "Yours" : "Held"} ·{" "}
            </>
          )}
          {words.join(", ") || "no guards"}
        </small>
      </span>
    </Pickable>
  );
}

function NetworkBoard({ session, chooser, network }: Props & { network: Network }) {
  const { view, sides, scenery } = tableOf(session);
  const isOwn = network.side === view.side;
  const it = thing("network", network.side);
  return (
    <div class={`network${isOwn ? " own" : ""}`}>
      <header>
        <SideIcon letter={letterOf(sides, network.side)} />
        <b>{isOwn && !session.isHotSeat ? "Your Network" : sides[network.side]}</b>
        {network.slots.some((slot) => slot?.hostile) && <mark class="refusal">Infected</mark>}
        <small>
          hand&nbsp;{network.hand_size}&nbsp;· deck&nbsp;{network.deck}
        </small>
        {!isOwn && chooser.offersOn([it]).length > 0 && (
          <Pickable chooser={chooser} it={it} title="Attack the enemy Network">
            Attack <BestChance chooser={chooser} it={it} />
          </Pickable>
        )}
        <span class="resources">
          <b>{network.sr}</b> <RuleLink id="sr.members">SR</RuleLink>
        </span>
      </header>
      <div class="slots">
        {network.slots.map((slot, place) =>
          slot ? (
            <Pickable key={place} chooser={chooser} it={thing("slot", `${network.side} ${place + 1}`)}>
              <Installed session={session} slot={slot} />
            </Pickable>
          ) : (
            <span key={place} class="free">
              Slot {place + 1}
            </span>
          ),
        )}
      </div>
      {!isOwn && network.hand.length > 0 && (
        <small class="chart">In hand: {network.hand.map((id) => scenery.faces[id]?.name).join(", ")}</small>
      )}
    </div>
  );
}

function Installed({ session, slot }: { session: Session; slot: Slot }) {
  const { faces } = tableOf(session).scenery;
  const isShown = slot.face_up || !session.isCovered;
  const notes = [
    slot.hostile && "Hostile",
    slot.booster !== null && `+ ${(isShown && faces[slot.booster]?.name) || "booster"}`,
    slot.banked > 0 && `${slot.banked} SR banked`,
    !slot.face_up && isShown && slot.card && "Face down",
  ];
  return (
    <>
      <ProgramFace face={isShown ? faces[slot.card] : undefined} brief={!slot.hostile} />
      {notes.some(Boolean) && (
        <span class={`slot-note${slot.hostile ? " hostile" : ""}`}>{notes.filter(Boolean).join(" · ")}</span>
      )}
    </>
  );
}
