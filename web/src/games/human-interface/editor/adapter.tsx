/** Human Interface in the scenario editor. */
import type { Adapter } from "../../../workshop/editor/adapter";
import { winning, worded } from "../../../workshop/editor/sentences";
import { SQUARE } from "../grid";
import { fittings } from "./fittings";
import { forces, sidesOf } from "./forces";
import { counted, goalKinds } from "./goals";
import { hints } from "./hints";
import { ground, Plan } from "./plan";
import type { Components, Scenario } from "./schema";

export function adapter(components: Components): Adapter<Scenario> {
  const plan = new Plan(components);
  const [fitted, mustered] = [fittings(components, plan), forces(components, plan)];
  const self: Adapter<Scenario> = {
    blank() {
      const draft = { format: 1, game: "human-interface", title: "New mission", briefing: "", turns: 8, areas: [] };
      const team = mustered.freshTeam([]);
      const leaving = winning(team.side, { of: { count: "exited", side: team.side }, at_least: 1 });
      return worded(self, { ...draft, forces: [team], goals: [] }, [leaving]);
    },
    sides: sidesOf,
    board(draft) {
      const { columns, rows } = plan.cells(draft);
      return { width: columns * SQUARE, height: rows * SQUARE, step: { x: SQUARE, y: SQUARE } };
    },
    Ground: ground(plan),
    cursor: (draft, point) => plan.cells(draft).outline([plan.cells(draft).under(point)]),
    things: (draft) => [...fitted.things(draft), ...mustered.things(draft)],
    brushes: fitted.brushes,
    muster: mustered.muster,
    goalKinds,
    counted: (measure, draft) => counted(components, measure, draft),
    tabs: {
      Map: ["areas", "doors", "gaps", "terminals", "objectives", "exits"],
      Forces: ["forces", "opfor", "neutrals"],
      Victory: ["specials", "rewards"],
      Briefing: ["turns", "cyber_from"],
    },
    hints: hints(components, plan, mustered.freshTeam),
    names: { ...fitted.names, ...mustered.names },
  };
  return self;
}
