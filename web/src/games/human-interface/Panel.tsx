/** The side panel: the team, cyberwarfare or the goals; then what answers the prompt; then the log. */
import { useRound } from "../../board/steering";
import { Icon, letterOf } from "../../frame/Icon";
import { Log } from "../../match/Log";
import type { Session } from "../../match/session";
import { useDraft } from "../../match/useDraft";
import { Actions, Facets } from "./Answers";
import { Cyber } from "./Cyber";
import { Dashboard } from "./Dashboard";
import { ForayList } from "./Forecast";
import { Mission } from "./Mission";
import { PreviewPanel } from "./PreviewPanel";
import { Roster } from "./Roster";
import { ReactionOrder } from "./StandingOrders";
import type { Foray } from "./schema";
import { figureOf, idOf, isRunBy, tableOf } from "./types";
import type { Chooser } from "./useChooser";

const TABS = { Team: "hi-wounds", Cyber: "hi-terminal", Goals: "marker-claimed" };
type Tab = keyof typeof TABS;

/** While a tab has the focus, these keys open another instead of steering the board. */
function stepTabs(event: KeyboardEvent) {
  const tabs = [...(event.currentTarget as Element).children] as HTMLElement[];
  const place = tabs.indexOf(event.target as HTMLElement);
  const next = { ArrowLeft: place - 1, ArrowRight: (place + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (next === undefined || event.shiftKey || event.altKey) return;
  event.preventDefault();
  tabs.at(next)?.focus();
  tabs.at(next)?.click();
}

interface Props {
  session: Session;
  chooser: Chooser;
  /** Set while the alarm preview is on. */
  forecast: { forays: Foray[] | undefined } | undefined;
}

export function Panel({ session, chooser, forecast }: Props) {
  const { view, scenery, sides, aids } = tableOf(session);
  // A tab or a dashboard picked by hand stays until the game moves on to something else.
  const usual: Tab = view.is_cyber ? "Cyber" : "Team";
  const occasion = `${usual} ${view.turn} ${view.active}`;
  const [picked, pick] = useDraft<{ tab?: Tab; model?: string }>(occasion, {});
  const tab = picked.tab ?? usual;
  const open = (name: string) => pick({ ...picked, tab: name as Tab });
  useRound("page", Object.keys(TABS), (name) => name === tab, open);

  const members = view.figures.filter((figure) => figure.team === (view.side ?? Object.keys(sides)[0]));
  const ids = [idOf("model", chooser.hover?.[0]), picked.model, aids?.model, view.active, members[0]?.id];
  const inspected = ids.map((id) => figureOf(view, id)).find(Boolean);
  const { preview } = chooser;
  const sr = view.networks.find((network) => network.side === view.side)?.sr;
  const answers = (
    <>
      <Facets chooser={chooser} />
      {preview && <PreviewPanel preview={preview} chooser={chooser} />}
      <Actions chooser={chooser} />
    </>
  );
  return (
    <>
      <div class="tabs" role="tablist" aria-label="The panel’s pages" onKeyDown={stepTabs}>
        {Object.entries(TABS).map(([name, icon]) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            tabindex={name === tab ? 0 : -1}
            onClick={() => open(name)}
          >
            <Icon name={icon} size={15} /> {name} {name === "Cyber" && sr !== undefined && <small>{sr} SR</small>}
          </button>
        ))}
      </div>
      {tab === "Team" && (
        <Roster
          session={session}
          chooser={chooser}
          members={members}
          inspected={inspected?.id}
          onInspect={(model) => pick({ ...picked, model })}
        />
      )}
      {tab === "Cyber" && <Cyber session={session} chooser={chooser} brief={!!preview} />}
      {tab === "Goals" && <Mission session={session} />}
      {answers}
      {forecast && <ForayList forays={forecast.forays} />}
      {tab === "Team" && inspected && (
        <Dashboard
          figure={inspected}
          letter={letterOf(sides, inspected.team)}
          scenery={scenery}
          brief={!!(preview ?? forecast)}
        >
          {isRunBy(session.shown.seat, inspected) && <ReactionOrder session={session} figure={inspected} />}
        </Dashboard>
      )}
      <Log session={session} />
    </>
  );
}
