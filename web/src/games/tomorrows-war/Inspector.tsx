/** One unit's dice, figures, weapons and states. */
import { SideIcon } from "../../frame/Icon";
import { RuleLink } from "../../rules/Rules";
import { hullOf, VehicleArt } from "./Models";
import { FigureIcon } from "./Pieces";
import type { Figure, Piece, Scenery, View } from "./schema";
import { statesOf } from "./states";
import { letterOf, spelt, vehicleOf, weaponOf } from "./types";

const ATTRIBUTE_RULES: Record<string, string> = {
  stealthy: "hidden.deploy",
  "weapon-team": "fire.team",
  "positive-leader": "leader.quality",
  "negative-leader": "leader.quality",
  medic: "aid.roll",
  jammer: "grid.jam",
};

export function Inspector({ scenery, view, piece }: { scenery: Scenery; view: View; piece: Piece }) {
  const { components } = scenery;
  const vehicle = vehicleOf(scenery, piece);
  const infantry = components.infantry.find(({ id }) => id === piece.type);
  const type = vehicle ?? infantry;
  const force = components.forces.find(({ id }) => id === type?.force);
  const armour = components.body_armour.find(({ id }) => id === infantry?.armour);
  const letter = letterOf(scenery, piece.side);
  const nameOf = (weapon: string) => weaponOf(scenery, weapon)?.name;
  const weapons = vehicle
    ? [vehicle.main, ...(vehicle.support ?? [])]
    : [...new Set(piece.figures.map(({ weapon }) => weapon))];
  const describe = ({ weapon, leader, medic, down, wound }: Figure) =>
    [nameOf(weapon), leader && "leader", medic && "medic", down && "down", wound && `${wound} wound`]
      .filter(Boolean)
      .join(", ");
  const rating = (label: string, value: string | number | undefined, rule: string) => (
    <RuleLink key={label} id={rule}>
      <small>{label}</small> {value}
    </RuleLink>
  );
  const hull = vehicle && hullOf(vehicle);
  return (
    <section class="inspector">
      <header>
        <h2>
          <SideIcon letter={letter} /> {piece.name}
          <small>
            {vehicle ? `${spelt(vehicle.class)}, ${vehicle.moves === "noe" ? "NOE" : vehicle.moves}` : force?.name}
          </small>
        </h2>
        {hull && (
          <svg
            viewBox={`${hull.y - 4} ${hull.x - 4} ${hull.height + 22} ${hull.width + 8}`}
            height="32"
            aria-hidden="true"
          >
            <g transform="rotate(90)">
              <VehicleArt vehicle={vehicle} letter={letter} />
            </g>
          </svg>
        )}
        <span class="roster">
          {piece.figures.map((figure, place) => (
            <span key={place} title={describe(figure)}>
              <FigureIcon scenery={scenery} piece={piece} place={place} />
            </span>
          ))}
        </span>
      </header>
      <div class="ratings">
        {rating("TQ", `D${type?.quality}`, "dice.ratings")}
        {rating("Morale", `D${piece.morale}`, "morale.check")}
        {rating("TL", force?.tech, "tech.level")}
        {armour && rating("Armour", armour.dice ? `+${armour.dice}D` : "none", "defence.pool")}
        {vehicle && rating("Crew", piece.crew, "vehicle.half-crew")}
        {!!vehicle?.seats && rating("Seats", vehicle.seats, "transport.embark")}
        {Object.entries(vehicle?.armour ?? {}).map(([arc, { dice, die }]) =>
          rating(spelt(arc), `${dice}D${die}`, "vehicle.armour"),
        )}
      </div>
      <p>
        <span>{weapons.map(nameOf).join(", ")}</span>
        {vehicle?.point_defence && <RuleLink id="point-defence.roll">Point defence D{vehicle.point_defence}</RuleLink>}
        {force?.irregular && !vehicle && <RuleLink id="irregular.brittle">Irregular</RuleLink>}
        {type?.attributes?.map((each) => (
          <RuleLink key={each} id={ATTRIBUTE_RULES[each] ?? "sensor.spot-roll"}>
            {spelt(each)}
          </RuleLink>
        ))}
        {statesOf(scenery, view, piece).map(({ words, rule }) => (
          <RuleLink key={words} id={rule}>
            <mark>{words}</mark>
          </RuleLink>
        ))}
      </p>
    </section>
  );
}
