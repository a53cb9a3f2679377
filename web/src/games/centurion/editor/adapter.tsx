/** Centurion in the scenario editor. */
import type { Adapter } from "../../../workshop/editor/adapter";
import { HIGHER_SCORE, scoring, winning, worded } from "../../../workshop/editor/sentences";
import { ACROSS, RADIUS } from "../board/grid";
import { Atlas } from "./atlas";
import { drawing } from "./drawing";
import { forces } from "./forces";
import { Garage, savedVehicles } from "./garage";
import { counted, goalKinds, objectives } from "./goals";
import { hints } from "./hints";
import type { Components, Scenario } from "./schema";
import { SIDES } from "./sides";
import { support } from "./support";

export async function adapter(components: Components): Promise<Adapter<Scenario>> {
  const garage = new Garage(components, await savedVehicles());
  const atlas = new Atlas(components);
  const supported = support(components, atlas);
  const [{ things: courses, ...drawn }, { things: pieces, ...mustered }] = [
    drawing(components, atlas),
    forces(components, garage, atlas, supported.mineTool),
  ];
  const kills = (side: string, enemy: string) => scoring(side, { count: "lost", side: enemy, by_price: true });
  const self: Adapter<Scenario> = {
    blank() {
      const sheet = atlas.blankSheet();
      const draft = { format: 1, game: "centurion", title: "New scenario", briefing: "", turns: 8 };
      return worded<Scenario>(self, { ...draft, sheets: [[sheet.id]], maps: [sheet], platoons: [], goals: [] }, [
        kills("renegade", "tog"),
        kills("tog", "renegade"),
        winning(HIGHER_SCORE),
      ]);
    },
    sides: () => SIDES,
    board(draft) {
      const { width, height } = atlas.cells(draft).grid;
      return { width, height, step: { x: 1.5 * RADIUS, y: ACROSS } };
    },
    cursor: (draft, point) => atlas.cells(draft).outline([atlas.cells(draft).under(point)]),
    things: (draft) => [...supported.mineZones(draft), ...pieces(draft, objectives(atlas, draft), courses(draft))],
    ...drawn,
    ...mustered,
    names: { ...mustered.names, ...supported.names },
    goalKinds,
    counted: (measure, draft) => counted(garage.names(draft), measure),
    higherScore: "A side wins with at least half as many points again as the other",
    tabs: {
      Map: ["sheets", "craters"],
      Forces: ["support", "platoons", "budget", "leadership", "grades", "home"],
      Victory: ["ends_if"],
      Briefing: ["turns", "counts_from_landing"],
    },
    hints: { ...hints(components, garage, atlas), ...supported.hints },
  };
  return self;
}
