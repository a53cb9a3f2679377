/** Tomorrow's War in the scenario editor. */
import type { Adapter } from "../../../workshop/editor/adapter";
import { HIGHER_SCORE, scoring, winning, worded } from "../../../workshop/editor/sentences";
import { INCH } from "../plane";
import { forces, sidesOf } from "./forces";
import { clause, counted, goalKinds } from "./goals";
import { hints } from "./hints";
import { bounded, disc, onBoard, onTable } from "./outlines";
import type { Army, Components, Scenario } from "./schema";
import { terrain } from "./terrain";

export function adapter(components: Components): Adapter<Scenario> {
  const [{ things: features, ...drawing }, { things: pieces, ...mustering }] = [
    terrain(components),
    forces(components),
  ];
  const self: Adapter<Scenario> = {
    blank() {
      const [first, second] = components.forces;
      const armyOf = (force: typeof first, id: string, home: Army["home"]) => ({
        id,
        name: force?.name ?? id,
        force: force?.id ?? "",
        home,
      });
      const sides = [armyOf(first, "blue", "west"), armyOf(second ?? first, "orange", "east")];
      const draft = { format: 1, game: "tomorrows-war", title: "New scenario", briefing: "", turns: 6 };
      return worded<Scenario>(self, { ...draft, size: [36, 24], initiative: "blue", sides, forces: [], goals: [] }, [
        ...sides.map(({ id }) => scoring(id, { count: "kills", side: id })),
        winning(HIGHER_SCORE),
      ]);
    },
    sides: sidesOf,
    board({ size }) {
      const { x, y } = onBoard(bounded(size));
      return { width: x, height: y, step: { x: INCH, y: INCH } };
    },
    cursor: (draft, point) => disc(onBoard(onTable(draft, point)), 5),
    things: (draft) => pieces(draft, features(draft)),
    ...drawing,
    ...mustering,
    names: { ...drawing.names, ...mustering.names },
    goalKinds,
    counted,
    clause,
    tabs: {
      Map: ["size", "terrain", "objectives", "civilians"],
      Forces: ["sides", "forces"],
      Victory: [],
      Briefing: ["turns", "initiative"],
    },
    hints: hints(components),
  };
  return self;
}
