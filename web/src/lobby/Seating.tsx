import type { ScenarioInfo } from "../api/schema";
import { Check } from "../frame/Check";
import { Segments } from "../frame/Segments";
import { capitalised } from "../frame/words";
import { gameModule } from "../games/registry";
import { Friends } from "./Friends";
import { Options } from "./Options";
import type { SeatingForm } from "./useSeating";

const LEVELS: Record<string, string> = {
  recruit: "Plays to win, but rashly. Start here after the tutorial.",
  regular: "Weighs every choice by its exact odds.",
  veteran: "Sees what the regular overlooks, and tries its plans out before it commits.",
  random: "Takes any legal choice, for trying out the rules.",
};

/** The new-game page's form. */
export function Seating({ scenario, bots, seating }: { scenario: ScenarioInfo; bots: string[]; seating: SeatingForm }) {
  const { mode, isOneSided, change } = seating;
  const isAgainstComputer = mode === "computer" && !isOneSided;
  return (
    <section class="form">
      <h3>{isOneSided ? "Against OPFOR, run by the table" : "Opponent"}</h3>
      <Segments
        label="Opponent"
        options={seating.modes}
        value={mode}
        onChange={(mode) => change({ mode, quick: mode !== "hot-seat" })}
      />
      {(mode === "watch" || isAgainstComputer) && (
        <Segments
          label="Computer level"
          options={bots.map((bot) => [bot, capitalised(bot)])}
          value={seating.bot}
          onChange={(bot) => change({ bot })}
        />
      )}
      {(mode === "watch" || isAgainstComputer) && LEVELS[seating.bot] && <p class="level">{LEVELS[seating.bot]}</p>}
      {isAgainstComputer && (
        <>
          <h3>Your side</h3>
          <Segments
            label="Your side"
            options={Object.entries(scenario.sides)}
            value={seating.side}
            onChange={(side) => change({ side })}
          />
        </>
      )}
      {(mode === "computer" || mode === "hot-seat") && (
        <Check checked={seating.quick} onChange={(quick) => change({ quick })}>
          Skip prompts with nothing to play
          {mode === "hot-seat" &&
            gameModule(scenario.game).secrets &&
            ": far fewer handovers, but a skipped prompt tells the other player what you do not hold"}
        </Check>
      )}
      <Options offered={seating.offered} chosen={seating.options} onChange={(options) => change({ options })}>
        {mode === "friends" && <Friends scenario={scenario} bots={bots} seating={seating} />}
      </Options>
    </section>
  );
}
