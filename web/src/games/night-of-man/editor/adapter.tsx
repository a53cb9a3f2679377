/** Night of Man in the scenario editor. */
import type { Adapter } from "../../../workshop/editor/adapter";
import { HIGHER_SCORE, scoring, winning, worded } from "../../../workshop/editor/sentences";
import { SQUARE } from "../grid";
import { Atlas } from "./atlas";
import { brushes, ground, MapSettings } from "./drawing";
import { forces, SIDES } from "./forces";
import { goals } from "./goals";
import { hints } from "./hints";
import type { Components, Scenario } from "./schema";

const BLANK = { columns: 14, rows: 11 };

export function adapter(components: Components): Adapter<Scenario> {
  const atlas = new Atlas(components);
  const { things, ...mustering } = forces(components, atlas);
  const { objectives, ...winningBy } = goals(components, atlas);
  const paint = brushes(components, atlas);
  const kills = (side: string, enemy: string) => scoring(side, { count: "eliminated", side: enemy, by_price: true });
  const self: Adapter<Scenario> = {
    blank() {
      const id = atlas.unusedId();
      const maps = [{ id, rows: Array(BLANK.rows).fill(".".repeat(BLANK.columns)) }];
      const draft = { format: 1, game: "night-of-man", title: "New scenario", briefing: "", turns: 5 };
      return worded(self, { ...draft, boards: [id], maps, forces: [], goals: [] }, [
        kills("militia", "killers"),
        kills("killers", "militia"),
        winning(HIGHER_SCORE),
      ]);
    },
    sides: () => SIDES,
    board(draft) {
      const { columns, rows } = atlas.cells(draft);
      return { width: columns * SQUARE, height: rows * SQUARE, step: { x: SQUARE, y: SQUARE } };
    },
    Ground: ground(atlas),
    cursor: (draft, point) => atlas.cells(draft).outline([atlas.cells(draft).under(point)]),
    things: (draft) => things(draft, objectives(draft)),
    brushes: (draft) => (draft.skirmish ? {} : paint),
    MapSettings,
    tabs: { Map: ["boards"], Forces: ["forces", "exits", "skirmish"], Victory: [], Briefing: ["turns", "end_turns"] },
    hints: hints(components, atlas),
    ...mustering,
    ...winningBy,
  };
  return self;
}
