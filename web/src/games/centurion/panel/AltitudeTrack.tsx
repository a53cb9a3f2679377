/** The stand-in for the space map: a row for each altitude, with the craft and missiles in it. */
import { RuleLink } from "../../../rules/Rules";
import { CraftArt } from "../board/Aircraft";
import type { Craft, Missile, View } from "../schema";

/** Each band's name, with its first and last row. */
const BANDS: [string, number, number][] = [
  ["Orbit", 10, 19],
  ["Interface", 20, 20],
  ["Atmosphere", 21, 25],
  ["Battlefield", 26, 26],
];
const LOW_ORBIT = 19;

interface Props {
  view: View;
  /** Those that can be picked, and the one that an event is about. */
  ready: string[];
  active?: string;
  onPick(id: string): void;
}

export function AltitudeTrack({ view, ready, active, onPick }: Props) {
  const aloft: (Craft | Missile)[] = [...view.craft.filter((each) => each.status === "aloft"), ...view.missiles];
  const highest = Math.min(LOW_ORBIT, ...aloft.map((each) => each.row ?? LOW_ORBIT));
  return (
    <section class="altitude" aria-label="Altitude track">
      <h3>
        Altitude track
        <RuleLink id="house.altitude-track">
          <mark>stand-in</mark> for the space map
        </RuleLink>
      </h3>
      {BANDS.map(([name, first, last]) => (
        <div key={name} class={`band ${name.toLowerCase()}`}>
          <b>{name}</b>
          {Array.from(
            { length: last - Math.max(first, highest) + 1 },
            (_, place) => Math.max(first, highest) + place,
          ).map((row) => (
            <div key={row} data-row={row}>
              <small>{row}</small>
              {aloft
                .filter((each) => each.row === row)
                .map((each) => (
                  <button
                    key={each.id}
                    type="button"
                    class={ready.includes(each.id) ? "ready" : ""}
                    aria-pressed={each.id === active}
                    onClick={() => onPick(each.id)}
                  >
                    <svg width="24" height="24" viewBox="-12 -12 24 24" aria-hidden="true">
                      <CraftArt of={each} size={22} />
                    </svg>
                    {each.name}
                    {each.target && <small>at {each.target}</small>}
                    {view.painted_craft.includes(each.id) && <small>painted</small>}
                  </button>
                ))}
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}
