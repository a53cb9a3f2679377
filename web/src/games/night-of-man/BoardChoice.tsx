import type { Session } from "../../match/session";
import { Grid } from "./grid";
import { Terrain } from "./Terrain";
import { tableOf } from "./types";
import type { DraftAnswer } from "./useDraftAnswer";

/** Before a skirmish has a map: each set or row of boards that can be chosen, drawn. */
export function BoardChoice({ session, draft }: { session: Session; draft: DraftAnswer }) {
  const { boards } = tableOf(session).scenery;
  return (
    <div class="workshop board-choice">
      {draft.offers.map((offer) => (
        <button key={offer.label} type="button" class="button" onClick={() => draft.commit(offer)}>
          <span>
            {offer.choices[0]?.split(" ").map((id) => {
              const grid = boards[id] && new Grid(boards[id]);
              return (
                grid && (
                  <svg key={id} viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
                    <Terrain grid={grid} />
                  </svg>
                )
              );
            })}
          </span>
          {offer.label}
        </button>
      ))}
    </div>
  );
}
