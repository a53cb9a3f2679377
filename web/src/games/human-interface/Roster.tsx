/** The team at a glance. Pointing at a member shows its dashboard; clicking one is the same as on the board. */
import { Icon, letterOf } from "../../frame/Icon";
import type { Session } from "../../match/session";
import { Portrait } from "./FigureArt";
import type { Figure } from "./schema";
import { seatOf, tableOf, thing } from "./types";
import type { Chooser } from "./useChooser";

interface Props {
  session: Session;
  chooser: Chooser;
  members: Figure[];
  inspected: string | undefined;
  onInspect(id: string): void;
}

const STATUS: Partial<Record<Figure["status"], string>> = { unconscious: "Down", exited: "Out" };

export function Roster({ session, chooser, members, inspected, onInspect }: Props) {
  const { sides, scenery } = tableOf(session);
  const { psychosis, overdose } = scenery.limits;
  const isShared = !session.isHotSeat && members.some(({ player }) => player > 1);
  return (
    <section class="roster" aria-label="Team">
      {members.map((figure) => {
        const things = [thing("model", figure.id)];
        const isReady = chooser.offersOn(things).some((offer) => offer.kind === "pick" && !offer.listed);
        const status = STATUS[figure.status] ?? (figure.stunned ? "Stunned" : figure.activated ? "Done" : "");
        const isAtRisk = figure.shock >= psychosis - 2 || figure.adrenaline_points >= overdose - 2;
        return (
          <button
            key={figure.id}
            type="button"
            class={`${isReady ? "ready" : ""}${status ? " spent" : ""}`}
            aria-current={figure.id === inspected}
            onClick={() => {
              onInspect(figure.id);
              if (isReady) chooser.click(things);
            }}
          >
            <Portrait
              figure={figure}
              symbol={scenery.sheets[figure.profile]?.symbol}
              letter={letterOf(sides, figure.team)}
              size={30}
            />
            <b>{figure.name}</b>
            {isShared && <bdi>{session.nameOf(seatOf(figure))}</bdi>}
            <small class={figure.crippled ? "refusal" : ""}>
              {status || (
                <>
                  <Icon name="hi-wounds" size={11} /> {figure.wounds}/{figure.most_wounds}
                </>
              )}{" "}
              {isAtRisk && (
                <span class="warning" title="Near psychosis or an overdose">
                  <Icon name="marker-warning" size={11} />
                </span>
              )}
            </small>
          </button>
        );
      })}
    </section>
  );
}
