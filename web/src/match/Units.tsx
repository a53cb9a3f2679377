/** The board as text. */
import { Dialog } from "../frame/Dialog";
import { letterOf, SideIcon } from "../frame/Icon";
import { sideName } from "../frame/sides";
import type { Session } from "./session";

export interface UnitLine {
  id: string;
  name: string;
  /** The side's id. */
  side: string;
  place: string;
  state: string;
}

export function Units({ session, units, onClose }: { session: Session; units: UnitLine[]; onClose(): void }) {
  const { sides } = session.info.scenario;
  return (
    <Dialog title="Units" wide onClose={onClose}>
      {session.isCovered ? (
        <p>They are covered until the next player takes the screen.</p>
      ) : (
        <table tabindex={0}>
          <thead>
            <tr>
              {["Unit", "Side", "Place", "State"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {units.map(({ id, name, side, place, state }) => (
              <tr key={id}>
                <th scope="row">
                  <SideIcon letter={letterOf(sides, side)} /> {name}
                </th>
                <td>{sideName(sides, side)}</td>
                <td>{place}</td>
                <td>{state || "ready"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
