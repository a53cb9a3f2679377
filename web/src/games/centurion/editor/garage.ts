/** The vehicles that a scenario may field: the stock ones, the user's saved designs, and those that it already holds. */
import type { Listed } from "../../../api/schema";
import { named, unused } from "../../../workshop/editor/data";
import { ask, designs } from "../designer/useDrawingBoard";
import type { Components, Scenario, Vehicle } from "./schema";

export const SQUADS = { "tvlg-squad": "TVLG squad", "mortar-squad": "Mortar squad" };
const MOST_OFFERED = 20;
const FROM_LIBRARY = "design-";

/** The id names the revision, so that changing a design changes no scenario. */
async function built({ id, revision, title }: Listed): Promise<Vehicle[]> {
  const { appraisal } = await ask({ ask: "appraisal", blueprint: (await designs.open(id)).document });
  if (!appraisal || appraisal.breaches.length) return [];
  const letter = title.toUpperCase().match(/[A-Z]/)?.[0] ?? "X";
  return [{ ...appraisal.design.vehicle, id: `${FROM_LIBRARY}${id.slice(0, 8)}-${revision}`, letter }];
}

/** The newest. One that no longer builds is left for the designer to explain. */
export async function savedVehicles() {
  const listed = (await designs.list()).slice(0, MOST_OFFERED);
  return (await Promise.all(listed.map((each) => built(each).catch(() => [])))).flat();
}

export class Garage {
  constructor(
    private readonly components: Components,
    private readonly saved: Vehicle[],
  ) {}

  vehicles({ designs: own = [] }: Scenario): Vehicle[] {
    const others = this.saved.filter(({ id }) => own.every((each) => each.id !== id));
    return [...this.components.vehicles, ...own, ...others];
  }

  find = (draft: Scenario, type: string) => this.vehicles(draft).find(({ id }) => id === type);

  /** Of every kind of unit. A design often keeps the name of what it was made from, and is then numbered. */
  names(draft: Scenario) {
    const names: Record<string, string> = {};
    for (const { id, name } of this.vehicles(draft))
      names[id] = unused(Object.values(names), (number) => (number > 1 ? `${name} (${number})` : name));
    return { ...names, ...SQUADS, ...named(this.components.installations) };
  }

  noteOn({ id, role }: Vehicle) {
    if (this.saved.some((each) => each.id === id)) return "Your design";
    return this.components.vehicles.some((each) => each.id === id) ? role : "This scenario’s";
  }

  /** A scenario holds a copy of each saved design that it names, so that its file is all that a friend needs. */
  settle(draft: Scenario) {
    const { designs: own = [], ...rest } = draft;
    const text = JSON.stringify(rest);
    const isNamed = ({ id }: Vehicle) => text.includes(`"${id}"`);
    const kept = own.filter((each) => isNamed(each) || draft.budget || !each.id.startsWith(FROM_LIBRARY));
    const added = this.saved.filter((each) => isNamed(each) && own.every(({ id }) => id !== each.id));
    if (kept.length + added.length) draft.designs = [...kept, ...structuredClone(added)];
    else delete draft.designs;
  }
}
