/** The goals, the cards in force, and what is left of the CanDo deck. */
import type { Session } from "../../match/session";
import { RuleLink } from "../../rules/Rules";
import { CardLine } from "./Cards";
import type { View } from "./schema";
import { tableOf } from "./types";

export function Goals({ goals }: Pick<View, "goals">) {
  return (
    <table class="goals">
      <tbody>
        {goals.map(({ text, tallies }) => (
          <tr key={text}>
            <td>{text}</td>
            <td>
              {tallies.map(({ label, count, needed }) => (
                <div key={label} class={needed !== null && count >= needed ? "decides" : ""}>
                  <span class="chart">{label}</span> {count}
                  {needed !== null && count <= needed && ` of ${needed}`}
                </div>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Mission({ session }: { session: Session }) {
  const { view, scenery } = tableOf(session);
  const agendas = view.agendas.filter((agenda) => agenda.card && (agenda.revealed || !session.isCovered));
  const line = (id: string, note?: string) => {
    const face = scenery.faces[id];
    return (
      face && (
        <CardLine key={id} face={face}>
          <mark>{note ?? face.kind}</mark>
        </CardLine>
      )
    );
  };
  return (
    <section class="mission">
      <Goals goals={view.goals} />
      {view.notes.map(({ text, rule }) => (
        <p key={text}>
          {text} <RuleLink id={rule} />
        </p>
      ))}
      <ul>
        {view.in_force.map((id) => line(id))}
        {agendas.map(({ card, revealed, met }) =>
          line(card, met ? "Agenda met" : revealed ? "Agenda missed" : undefined),
        )}
      </ul>
      <h3>
        CanDo deck <span>cards left of each value</span>
      </h3>
      <div class="deck-counts">
        {view.deck.map((count, place) => (
          <span key={place}>
            <b>{place + 1}</b> <small>×{count}</small>
          </span>
        ))}
      </div>
    </section>
  );
}

/** Every card, for the stand-in notice. */
export function Catalogue({ session }: { session: Session }) {
  const faces = Object.values(tableOf(session).scenery.faces);
  return (
    <div class="catalogue">
      <p class="chart">
        On every card and dashboard, a number with a dotted line under it is a stand-in; a plain one is the rulebook’s.
        Costs, and most of what the cards do, are stand-ins too.
      </p>
      {[...new Set(faces.map((face) => face.kind))].map((kind) => (
        <details key={kind}>
          <summary>{kind}</summary>
          <ul>{faces.map((face) => face.kind === kind && <CardLine key={face.name} face={face} />)}</ul>
        </details>
      ))}
    </div>
  );
}

/** The face-up cards that change the rules for now, in a corner of the board. */
export function InForce({ session }: { session: Session }) {
  const { view, scenery } = tableOf(session);
  const faces = view.in_force.flatMap((id) => scenery.faces[id] ?? []);
  return (
    <ul class="in-force desk-only">
      {faces.map((face) => (
        <CardLine key={face.name} face={face} />
      ))}
    </ul>
  );
}
