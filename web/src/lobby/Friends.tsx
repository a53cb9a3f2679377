/** The part of the new-game form that is for playing with people elsewhere. */
import type { ScenarioInfo } from "../api/schema";
import { Check } from "../frame/Check";
import { letterOf, SideIcon } from "../frame/Icon";
import { Segments } from "../frame/Segments";
import { seatTitle } from "../frame/sides";
import { span } from "../frame/times";
import { DAY, PRESET } from "../match/room/words";
import { LocalLinks } from "./LocalLinks";
import { type Choices, Pick } from "./Pick";
import { ProfileFields } from "./Profile";
import type { SeatingForm } from "./useSeating";

const PEOPLE: Choices = [
  ["human", "You"],
  ["invite", "A friend, by link"],
  ["open", "Open to any visitor"],
];
const CLOCKS: Choices = [
  [0, "No clock"],
  ...[15, 30, 60, 120, 300].map((seconds): Choices[0] => [seconds, `${span(seconds)} a decision`]),
];
const DEADLINES: Choices = [
  ...[1, 2, 3, 5, 7, 14, 30].map((days): Choices[0] => [days, `${span(days * DAY)} to answer`]),
  [0, "No deadline"],
];

export function Friends({ scenario, bots, seating }: { scenario: ScenarioInfo; bots: string[]; seating: SeatingForm }) {
  const { seats, isByMail, change } = seating;
  const players: Choices = [...PEOPLE, ...bots.map((bot): Choices[0] => [bot, `Computer (${bot})`])];
  const give = (seat: string, player: string) => {
    // You move to the other seat, and whoever was to have it gets yours.
    const left = player === "human" && Object.keys(seats).find((each) => seats[each] === "human");
    change({ taken: { ...seats, ...(left && { [left]: seats[seat] as string }), [seat]: player } });
  };
  return (
    <>
      <LocalLinks />
      <ProfileFields profile={seating.profile} />
      <h3>Seats</h3>
      {Object.entries(seats).map(([seat, player]) => (
        <Pick key={seat} choices={players} value={player} onChange={(player) => give(seat, player)}>
          <SideIcon letter={letterOf(scenario.sides, seat)} /> {seatTitle(scenario.sides, Object.keys(seats), seat)}
        </Pick>
      ))}
      <h3>Pace</h3>
      <Segments
        label="Pace"
        options={[
          ["live", "Live"],
          ["mail", "By mail"],
        ]}
        value={isByMail ? "mail" : "live"}
        onChange={(pace) => change({ isByMail: pace === "mail", preset: pace === "mail" })}
      />
      {isByMail ? (
        <Pick choices={DEADLINES} value={seating.deadline} onChange={(days) => change({ deadline: Number(days) })}>
          Deadline
        </Pick>
      ) : (
        <Pick choices={CLOCKS} value={seating.clock} onChange={(seconds) => change({ clock: Number(seconds) })}>
          Clock
        </Pick>
      )}
      <div>
        <Check checked={seating.preset} onChange={(preset) => change({ preset })}>
          Propose the by-mail preset, which all must agree to
        </Check>
        {seating.preset && <p class="fine-print">{PRESET}</p>}
      </div>
    </>
  );
}
