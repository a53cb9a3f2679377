/** What the battle has added to the ground: cleared ways, minefields, blasted hexes, shields and smoke. */
import type { View } from "../schema";
import { letterOf } from "../types";
import { noise } from "./curves";
import { area, at, between, centre, type Grid, hexagon, hexName, toward, written } from "./grid";

const waysOf = (ways: View["paths"]) =>
  Object.entries(ways)
    .flatMap(([hex, neighbours]) => {
      const middle = centre(Number(hex));
      return neighbours.map((each) => `M${written(middle)}L${written(between(middle, centre(each)))}`);
    })
    .join("");

/** Under the counters. */
export function Works({ grid, view }: { grid: Grid; view: View }) {
  const shielded = view.buildings.filter((each) => each.shield).map((each) => each.hex);
  return (
    <g class="works inert">
      <path d={waysOf(view.paths)} class="swath edge" />
      <path d={waysOf(view.paths)} class="swath" />
      <path d={area(Object.keys(view.blasted).map(Number), 25)} class="blasted" />
      {view.minefields.map(({ hex, side, is_secret }) => (
        <g
          key={`${hex} ${side} ${is_secret}`}
          class={`minefield side-${letterOf(side)}${is_secret ? " secret" : ""}`}
          data-mines={hexName(hex)}
        >
          <path d={hexagon(centre(hex), 24)} />
          {[0, 120, 240].map((angle) => {
            const { x, y } = toward(centre(hex), angle + (side === "tog" ? 60 : 0), 13);
            return <use key={angle} href="#cen-mine" x={x - 6.5} y={y - 6.5} width="13" height="13" />;
          })}
        </g>
      ))}
      <path d={waysOf(view.lanes)} class="lane edge" />
      <path d={waysOf(view.lanes)} class="lane" />
      <path d={grid.outline(shielded)} class="dome casing" />
      <path d={grid.outline(shielded)} class="dome" />
      {view.smoke.map((hex) => (
        <g key={hex} transform={`${at(centre(hex))} rotate(${noise(hex) * 360})`} data-smoke={hexName(hex)}>
          <use href="#cen-smoke" x="-31" y="-31" width="62" height="62" class="smoke" />
        </g>
      ))}
    </g>
  );
}
