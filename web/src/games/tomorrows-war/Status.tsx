/** The top bar's turn, initiative, Grid and score; and the goals and units that the board does not show. */
import { Icon, SideIcon } from "../../frame/Icon";
import type { Session } from "../../match/session";
import { ScoreTrack, TurnTrack } from "../../panel/Tracks";
import { RuleLink } from "../../rules/Rules";
import { fateOf } from "./describe";
import { letterOf, tableOf } from "./types";

export function Status({ session }: { session: Session }) {
  const { view, scenery } = tableOf(session);
  const { sides } = session.info.scenario;
  return (
    <>
      <TurnTrack turn={view.turn} turns={scenery.turns} />
      <span class="track desk-only">
        <span>Initiative</span>
        <SideIcon letter={letterOf(scenery, view.initiative)} />
        <b>{sides[view.initiative]}</b>
      </span>
      {Object.entries(view.grids).map(
        ([side, grid]) =>
          grid !== "none" &&
          (grid !== "off" || scenery.sides.find(({ id }) => id === side)?.grid_from) && (
            <span
              key={side}
              class={`track grid ${grid} side-${letterOf(scenery, side)}`}
              title={`${sides[side]}: Grid ${grid}`}
            >
              <Icon name="tw-grid" size={16} />
              <span>Grid</span>
              <RuleLink id="grid.state">{grid}</RuleLink>
            </span>
          ),
      )}
      <ScoreTrack sides={sides} scores={view.scores} />
    </>
  );
}

export function Situation({ session }: { session: Session }) {
  const { view, scenery } = tableOf(session);

  const absent = view.pieces.filter((piece) => !piece.spots.length);
  return (
    <section class="situation">
      <h3>How to win</h3>
      <ul>
        {session.info.scenario.goals.map((goal) => (
          <li key={goal}>{goal}</li>
        ))}
      </ul>
      {absent.length > 0 && (
        <p class="absent">
          {absent.map((piece) => (
            <span key={piece.id}>
              <SideIcon letter={letterOf(scenery, piece.side)} /> {piece.name} <small>{fateOf(view, piece)}</small>
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
