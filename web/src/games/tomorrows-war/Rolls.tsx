/** After the roll: the dice as they fell, with fire paired off. */
import { useState } from "preact/hooks";
import { Icon, letterOf } from "../../frame/Icon";
import { signed } from "../../frame/words";
import type { Session } from "../../match/session";
import { RuleLink } from "../../rules/Rules";
import { Die, type Verdict } from "./Dice";
import { Terms } from "./Previews";
import type { Cue, Scenery, Throw } from "./schema";
import { type GameEvent, tableOf } from "./types";

const MOST_ON_A_PAGE = 3;
type Letter = (side: string) => string | undefined;

/** Each page is a volley with the test before it and the checks after, or a run of other rolls. */
function pagesOf(log: GameEvent[]): GameEvent[][] {
  const pages: GameEvent[][] = [[]];
  for (const event of log) {
    const page = pages.at(-1) as GameEvent[];
    const { kind, throws = [] } = event.cue ?? {};
    const hasVolley = page.some((each) => each.cue?.kind === "volley");
    const isFull = kind === "roll" && page.length >= MOST_ON_A_PAGE;
    if (kind === "banner" || event.rule === "activation.declare" || isFull || (hasVolley && throws.length > 1))
      pages.push([]);
    if (throws.length) pages.at(-1)?.push(event);
  }
  return pages.filter((page) => page.length);
}

export function Rolls({ session }: { session: Session }) {
  const { log, scenery } = tableOf(session);
  const pages = pagesOf(log.filter((event) => !(session.isCovered && event.to)));
  const [turned, setTurned] = useState({ back: 0, count: 0 });
  const back = turned.count === pages.length ? turned.back : 0;
  const page = pages.at(-1 - back);
  if (!page) return null;
  const letter: Letter = (side) => letterOf(session.info.scenario.sides, side);
  const turn = (name: string, by: number) => (
    <button
      type="button"
      class={`link ${name.toLowerCase()}`}
      aria-label={`${name} dice`}
      disabled={back + by < 0 || back + by >= pages.length}
      onClick={() => setTurned({ back: back + by, count: pages.length })}
    >
      <Icon name="icon-next" size={16} />
    </button>
  );
  return (
    <section class={session.current || session.decision?.kind === "answer" ? "rolls live" : "rolls"}>
      <h3>
        Dice
        <span class="row">
          {turn("Earlier", 1)} {pages.length - back} of {pages.length} {turn("Later", -1)}
        </span>
      </h3>
      {page.map((event) => {
        const { cue, rule } = event;
        const throws = cue?.throws ?? [];
        const isPool = cue?.kind === "volley" || rule.startsWith("initiative.");
        return (
          <div key={log.indexOf(event)} class={event === session.current ? "roll fresh" : "roll"}>
            {cue?.kind === "volley" ? (
              <Volley cue={cue} letter={letter} />
            ) : (
              <Check throws={throws} letter={letter} isPool={isPool} />
            )}
            <p>
              {event.text} <RuleLink id={rule} />
            </p>
            <Sums scenery={scenery} throws={throws} isPool={isPool} />
          </div>
        );
      })}
    </section>
  );
}

/** The terms of an initiative roll add up to its dice; those of any other check modify each score. */
function Check({ throws, letter, isPool }: { throws: Throw[]; letter: Letter; isPool: boolean }) {
  return (
    <div class="throws">
      {throws.map(({ label, side, die, faces, terms = [] }, place) => (
        <span key={place} title={label}>
          {faces.map((face, number) => (
            <Die key={number} size={die} face={face} side={letter(side)} />
          ))}
          {!isPool && terms.length > 0 && <b>{signed(terms.reduce((sum, { value }) => sum + value, 0))}</b>}
        </span>
      ))}
    </div>
  );
}

function Sums({ scenery, throws, isPool }: { scenery: Scenery; throws: Throw[]; isPool: boolean }) {
  return throws.some(({ terms }) => terms?.length) ? (
    <details>
      <summary>Term by term</summary>
      <div class="preview-columns">
        {throws.map(({ terms = [] }, place) => (
          <div key={place} class="sum">
            <Terms scenery={scenery} terms={terms} isPool={isPool} />
          </div>
        ))}
      </div>
    </details>
  ) : null;
}

/** Attack dice above, each over the defence die that cancels it. Hits come first and dropped dice last. */
function Volley({ cue, letter }: { cue: Cue; letter: Letter }) {
  const [attack, defence] = (cue.throws ?? []) as [Throw, Throw];
  const cancels = new Map(cue.pairs);
  const ranked = ({ faces }: Throw) => faces.map((face, place) => ({ face, place })).sort((a, b) => b.face - a.face);
  const unmatched = ranked(attack).filter(({ place }) => !cancels.has(place));
  const [hits, dropped] = [unmatched.slice(0, cue.successes ?? 0), unmatched.slice(cue.successes ?? 0)];
  const spare = ranked(defence).filter(({ place }) => ![...cancels.values()].includes(place));
  const die = ({ die: size, side }: Throw, face: number | undefined, verdict: Verdict) =>
    face === undefined ? <i /> : <Die size={size} face={face} side={letter(side)} verdict={verdict} />;
  return (
    <div class="pairs">
      {hits.map(({ face, place }) => (
        <span key={place} class="hit">
          {die(attack, face, "hit")}
          <i>Hit</i>
        </span>
      ))}
      {ranked(attack).map(
        ({ face, place }) =>
          cancels.has(place) && (
            <span key={place} class="pair">
              {die(attack, face, "cancelled")}
              {die(defence, defence.faces[cancels.get(place) ?? 0], "plain")}
            </span>
          ),
      )}
      {(dropped.length > spare.length ? dropped : spare).map((_, place) => (
        <span key={place}>
          {die(attack, dropped[place]?.face, "dropped")}
          {die(defence, spare[place]?.face, "unused")}
        </span>
      ))}
    </div>
  );
}
