/** The records of a vehicle, a squad and a building, each with what its damage means. */
import { upTo } from "../../../frame/words";
import { RuleLink } from "../../../rules/Rules";
import type { BuildingView, Counter, Design, Scenery, View } from "../schema";
import { RecordSheet, type Strike } from "../sheet/RecordSheet";
import { counted } from "../words";

export const PLACES = { turret: "Turret", "hull-1": "Hull 1", "hull-2": "Hull 2" };
const FULL_SQUAD = 8;

interface Props {
  counter: Counter;
  design: Design;
  scenery: Scenery;
  strike?: Strike;
  onColumn?(column: number): void;
  /** Without the list of weapons. */
  brief?: boolean;
}

export function VehicleSheet({ counter, design, scenery, strike, onColumn, brief }: Props) {
  const { sheet } = counter;
  if (!sheet) return null;
  const isPreview = !!strike && !strike.motion;
  const key = (tone: string, words: string, rule: string) => (
    <li>
      <i class={tone} /> <RuleLink id={rule}>{words}</RuleLink>
    </li>
  );
  return (
    <section class="vehicle-sheet">
      <RecordSheet design={design} sheet={sheet} parts={scenery.parts} strike={strike} onColumn={onColumn}>
        <ul class="sheet-legend">
          {key("armor", "Armor", "core.armor-grid")}
          {key("hole", "Gone, and in force", "damage.one-box")}
          {key(
            "pending",
            `Pending until all fire ends${sheet.pending.length ? `: ${sheet.pending.length}` : ""}`,
            "turn.simultaneous",
          )}
          {isPreview && strike.widowed.length
            ? key("doomed", `Would be widowed: ${strike.widowed.length}`, "damage.widow")
            : key(
                "doomed",
                `Widowed, soon to fall${sheet.doomed.length ? `: ${sheet.doomed.length}` : ""}`,
                "damage.widow",
              )}
          {!!strike?.marked.length &&
            key("struck", `This ${isPreview ? "round" : "hit"}: ${strike.marked.length}`, "damage.column")}
        </ul>
        <ComponentsLost sheet={sheet} scenery={scenery} />
      </RecordSheet>
      {!brief && <Armament design={design} counter={counter} />}
    </section>
  );
}

export function ComponentsLost({ sheet, scenery }: { sheet: NonNullable<Counter["sheet"]>; scenery: Scenery }) {
  const crew = [...sheet.dead.map((role) => [role, "dead"]), ...sheet.unconscious.map((role) => [role, "unconscious"])];
  const lost = Object.keys(sheet.lost).map((part) => {
    const [name, rule] = scenery.parts[part] ?? [part, ""];
    const state = crew.find(([role]) => role === part)?.[1];
    return <RuleLink key={part} id={rule}>{`${name}${state ? ` ${state}` : ""}`}</RuleLink>;
  });
  return (
    <p class={`components-lost${lost.length ? " some" : ""}`}>
      {lost.length ? <>Hit: {lost}</> : "No component lost."}
    </p>
  );
}

/** A design's weapons by mount; with a counter, what is left of them. */
export function Armament({ design, counter }: { design: Design; counter?: Counter }) {
  const mounts = Object.values(design.mounts);
  const stores = [
    counter && design.vehicle.digger && `${counter.charges} digging charges`,
    counter?.inside && `${counter.inside} inside`,
    counter?.outside && `${counter.outside} riding outside`,
    !!counter?.grenades && counted(counter.grenades, "smoke grenade"),
    counter?.officer && "the fire control officer",
    counter?.is_centurion && "the Centurion",
  ].filter(Boolean);
  return (
    <dl class="armament">
      {Object.entries(PLACES).map(([place, name]) => {
        const here = mounts.filter((mount) => mount.place === place);
        return (
          here.length > 0 && (
            <div key={place}>
              <dt>{name}</dt>
              <dd>
                {here.map(({ key, weapon }) => {
                  const left = counter?.missiles[key];
                  const isOut = left === 0 || (counter?.sheet && !counter.sheet.working.includes(key));
                  const words = weapon.missiles ? `${weapon.name} (${left ?? weapon.missiles})` : weapon.name;
                  return isOut ? <s key={key}>{words}</s> : <span key={key}>{words}</span>;
                })}
              </dd>
            </div>
          )
        );
      })}
      {stores.length > 0 && (
        <div>
          <dt>Carries</dt>
          <dd>{stores.join(", ")}</dd>
        </div>
      )}
    </dl>
  );
}

export function SquadSheet({ counter }: { counter: Counter }) {
  const { men, dying, mortars, missiles, storey } = counter;
  const facts = [
    counter.kind === "crew" && ["An escaped crew: it cannot fight", "inf.crew"],
    counter.kind === "squad" && ["Small arms", "inf.small-arms"],
    !!missiles.tvlg && [`${missiles.tvlg} TVLGs`, "inf.tvlg"],
    mortars > 0 && [`${mortars} mortars`, "inf.mortar"],
    dying > 0 && [`${dying} casualties pending until all fire ends`, "turn.simultaneous"],
    storey > 0 && [`On level ${storey} of the building`, "building.shelter"],
    counter.hull_down && ["In a crater", "crater.capacity"],
    counter.concealed && ["Concealed", "inf.conceal"],
    counter.status === "hidden" && ["Hidden until it moves or fights, or is found", "hidden.reveal"],
    counter.withdrawing && ["It has broken, and is withdrawing", "morale.withdraw"],
    counter.broken && ["Scored as a kill", "victory.kills"],
  ].filter(Boolean) as [string, string][];
  return (
    <section class="squad-sheet">
      <div class="men" role="img" aria-label={`${men} men`}>
        {upTo(counter.kind === "crew" ? men + counter.dead : FULL_SQUAD).map((man) => (
          <i key={man} class={man > men ? "gone" : man > men - dying ? "pending" : ""}>
            {man}
          </i>
        ))}
      </div>
      <ul>
        {facts.map(([words, rule]) => (
          <li key={rule}>
            <RuleLink id={rule}>{words}</RuleLink>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BuildingSheet({ building, view }: { building: BuildingView; view: View }) {
  const levels = building.gone.map((gone, below) => ({ gone: BigInt(gone), level: below + 1 })).reverse();
  const inside = (level: number) => view.counters.filter((each) => each.hex === building.hex && each.storey === level);
  return (
    <section class="building-sheet">
      {levels.map(({ gone, level }) => (
        <p key={level}>
          <span>Level {level}</span>
          {upTo(building.armor).map((box) => (
            <i key={box} class={(gone >> BigInt(box - 1)) & 1n ? "gone" : box > building.armor - 5 ? "shelter" : ""} />
          ))}
          <b>
            {inside(level)
              .map((each) => each.id)
              .join(" ")}
          </b>
        </p>
      ))}
      {building.shield > 0 && (
        <p>
          <RuleLink id="install.shield">Under an installation’s shield of {building.shield}.</RuleLink>
        </p>
      )}
      <RuleLink id={levels.length ? "building.shelter" : "building.collapse"}>
        {levels.length ? "A hit on a level’s last 5 boxes reaches the squads inside." : "It has fallen."}
      </RuleLink>
    </section>
  );
}
