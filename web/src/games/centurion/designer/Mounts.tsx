import { useState } from "preact/hooks";
import { Dialog } from "../../../frame/Dialog";
import { Icon } from "../../../frame/Icon";
import { PLACES } from "../panel/Sheets";
import { Card, type Editing, grouped, weaponName } from "./parts";
import type { Weapon, Yard } from "./schema";

export function Mounts({ yard, plan, appraisal, edit }: Editing) {
  const [adding, setAdding] = useState<[place: string, name: string]>();
  const held = (place: string) => plan.weapons[place] ?? [];
  const fit = (place: string, weapons: string[]) => edit({ weapons: { ...plan.weapons, [place]: weapons } });
  const note = `${Object.values(plan.weapons).flat().length} of ${yard.slots} slots`;
  return (
    <Card title="Weapons" rule="build.slots" note={note} fields={["weapons"]} appraisal={appraisal}>
      {Object.entries(PLACES).map(([place, name]) => (
        <div key={place} class="mount">
          <b>{name}</b>
          <div>
            {held(place).map((id, slot) => {
              const weapon = yard.weapons.find((each) => each.id === id);
              const words = weapon ? weaponName(weapon) : id;
              return (
                <button
                  key={slot}
                  type="button"
                  class="fitted"
                  aria-label={`Remove ${words} from ${name}`}
                  onClick={({ currentTarget }) => {
                    // This button may go, and Enter with the focus nowhere would start a game.
                    const add = currentTarget.parentElement?.querySelector<HTMLElement>(".button");
                    fit(place, held(place).toSpliced(slot, 1));
                    requestAnimationFrame(() => add?.focus());
                  }}
                >
                  {words} <Icon name="icon-close" size={14} />
                </button>
              );
            })}
            <button
              type="button"
              class="button"
              aria-label={`Add to ${name}`}
              disabled={held(place).length >= yard.longest_mount}
              onClick={() => setAdding([place, name])}
            >
              <Icon name="icon-plus" size={14} /> Add
            </button>
          </div>
        </div>
      ))}
      {adding && (
        <Dialog title={`Add to ${adding[1]}`} wide onClose={() => setAdding(undefined)}>
          <WeaponsTable
            yard={yard}
            onPick={({ id }) => {
              fit(adding[0], [...held(adding[0]), id]);
              setAdding(undefined);
            }}
          />
        </Dialog>
      )}
    </Card>
  );
}

/** A laser's depth, or the boxes in each of a weapon's templates. */
function damageOf({ templates }: Yard, { damage, template, shells = {} }: Weapon) {
  const boxes = (id?: string) =>
    templates
      .find((each) => each.id === id)
      ?.rows.join("")
      .replaceAll(".", "").length;
  const counts = [template, ...Object.values(shells)].flatMap((id) => boxes(id) ?? []);
  return damage ? `${damage} deep` : counts.length ? `${[...new Set(counts)].join(" or ")} boxes` : "special";
}

function WeaponsTable({ yard, onPick }: { yard: Yard; onPick(weapon: Weapon): void }) {
  return (
    <table class="weapons-table">
      <thead>
        <tr>
          {["Weapon", "Damage", "Range", "Power", "Tons", "Talents"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {yard.weapons.map((weapon) => (
          <tr key={weapon.id}>
            <td>
              <button type="button" class="link" onClick={() => onPick(weapon)}>
                {weaponName(weapon)}
              </button>{" "}
              {(weapon.origin ?? "stand-in") === "stand-in" && <mark>stand-in</mark>}
            </td>
            <td>{damageOf(yard, weapon)}</td>
            <td>{weapon.range ?? "–"}</td>
            <td>{weapon.power ?? 0}</td>
            <td>{weapon.tons}</td>
            <td>{grouped(weapon.cost ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
