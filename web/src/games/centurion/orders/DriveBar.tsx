/** Under the board during a move: thrust, velocity, facing and braking, and what else the unit may do. */

import type { ComponentChildren } from "preact";
import { useRound } from "../../../board/steering";
import { Button } from "../../../frame/Button";
import { Icon } from "../../../frame/Icon";
import { useKeys } from "../../../frame/keys";
import { figure } from "../../../frame/words";
import { followsLesson } from "../../../match/Lesson";
import type { Session } from "../../../match/session";
import { COMPASS } from "../board/grid";
import type { Counter } from "../schema";
import { counterOf, tableOf } from "../types";
import { MODES } from "../words";
import { UnitHeading } from "./UnitHeading";
import type { Moving } from "./useMoving";

interface Notch {
  name: string;
  hotkey: string;
  /** Missing at the end of the range. */
  go: (() => void) | undefined;
  hinted?: boolean;
}

function Dial({
  label,
  less,
  more,
  children,
}: {
  label: string;
  less: Notch;
  more: Notch;
  children: ComponentChildren;
}) {
  useKeys((event) => {
    const notch = [less, more].find((each) => each.hotkey === event.key.toLowerCase());
    notch?.go?.();
    return !!notch;
  });
  const button = ({ name, hotkey, go, hinted }: Notch, icon: string) => (
    <button
      type="button"
      class={`button${hinted ? " hinted" : ""}`}
      aria-label={name}
      aria-keyshortcuts={hotkey}
      title={`${name} (${hotkey.toUpperCase()})`}
      disabled={!go}
      onClick={go}
    >
      <Icon name={icon} size={13} />
    </button>
  );
  const turns = less.hotkey === "q";
  return (
    <Gauge label={label} spare={turns}>
      {button(less, turns ? "cen-turn-left" : "icon-minus")}
      <span class={turns ? "wide" : ""}>{children}</span>
      {button(more, turns ? "cen-turn-right" : "icon-plus")}
    </Gauge>
  );
}

/** A spare one is left out on a phone, where the board shows the same. */
function Gauge({ label, spare, children }: { label: string; spare?: boolean; children: ComponentChildren }) {
  return (
    <div class={`gauge${spare ? " spare" : ""}`}>
      <small>{label}</small>
      <b>{children}</b>
    </div>
  );
}

type Mode = Counter["mode"];

function FlightModes({ moving, modes, now }: { moving: Moving; modes: Mode[]; now: Mode }) {
  const chosen = moving.mode ?? now;
  useRound("mode", modes, (mode) => mode === chosen, moving.fly);
  return (
    <select
      aria-label="Flight mode"
      title="Flight mode (F)"
      value={chosen}
      onChange={({ currentTarget }) => {
        moving.fly(currentTarget.value as Mode);
        currentTarget.blur();
      }}
    >
      {modes.map((mode) => (
        <option key={mode} value={mode}>
          {MODES[mode]} flight
        </option>
      ))}
    </select>
  );
}

export function DriveBar({ session, moving }: { session: Session; moving: Moving }) {
  const { view, scenery } = tableOf(session);
  const counter = counterOf(view, moving.unit);
  const { reach, course, arrival, velocity, hint } = moving;
  const endings = [...new Set(course?.arrivals.map((each) => each.label))].sort((a, b) => a.length - b.length);
  useRound("way", endings, (ending) => ending === arrival?.label, moving.end);
  if (!counter) return null;
  // A unit in hiding, or one that the rules drive, has only its orders.
  const isDriven = !reach || reach.ends.length > 0 || reach.velocities.length > 0;
  const isGrav = counter.kind === "grav" && isDriven;
  const next = <T,>(value: T | undefined, act: (value: T) => void) =>
    value === undefined ? undefined : () => act(value);
  const velocities = reach?.velocities ?? [];
  const slower = velocities.findLast((each) => each < (velocity ?? counter.velocity + 1));
  const faster = velocities.find((each) => each > (velocity ?? counter.velocity));
  const brakes = [...new Set(course?.arrivals.map((each) => each.brake))];
  const braking = (by: number) => brakes.find((each) => each === (arrival?.brake ?? 0) + by);
  const turning = (by: number) =>
    [1, 2, 3, 4, 5]
      .map((turns) => ((course?.facing ?? 0) + by * turns + 6) % 6)
      .find((each) => course?.facings.includes(each));
  const { lesson } = session.shown;
  // Hexsides clockwise to the facing that a lesson wants.
  const toTurn = course && hint?.startsWith("facing") ? (Number(hint.split(" ")[1]) - course.facing + 6) % 6 : 0;
  return (
    <>
      <div class="gauges">
        <UnitHeading counter={counter} scenery={scenery} />
        {isGrav && (
          <Dial
            label="Accelerate"
            less={{ name: "Accelerate less", hotkey: "[", go: next(slower, moving.accelerate) }}
            more={{ name: "Accelerate more", hotkey: "]", go: next(faster, moving.accelerate) }}
          >
            {velocity === undefined ? "any" : figure(velocity - counter.velocity)}
          </Dial>
        )}
        {isGrav && (
          <Gauge label="Velocity">
            {figure(counter.velocity)}
            {velocity !== undefined && velocity !== counter.velocity && ` to ${figure(velocity)}`}
          </Gauge>
        )}
        {isDriven && (
          <Gauge label={isGrav ? "VP spent" : "MP spent"} spare={isGrav}>
            {course ? `${course.spent} of ${course.points}` : "–"}
          </Gauge>
        )}
        {counter.sheet && isDriven && (
          <Dial
            label="End facing"
            less={{ name: "Face further left", hotkey: "q", go: next(turning(-1), moving.face), hinted: toTurn > 3 }}
            more={{
              name: "Face further right",
              hotkey: "e",
              go: next(turning(1), moving.face),
              hinted: toTurn > 0 && toTurn <= 3,
            }}
          >
            {course ? COMPASS[course.facing] : "–"}
          </Dial>
        )}
        {isGrav && (
          <Dial
            label={arrival ? `Brake after, to ${figure(arrival.velocity)}` : "Brake after"}
            less={{
              name: "Brake less",
              hotkey: ",",
              go: next(braking(-1), moving.brake),
              hinted: hint === "brake less",
            }}
            more={{
              name: "Brake more",
              hotkey: ".",
              go: next(braking(1), moving.brake),
              hinted: hint === "brake more",
            }}
          >
            {arrival?.brake ?? "–"}
          </Dial>
        )}
      </div>
      <div class="chips">
        {!!reach && reach.modes.length > 1 && <FlightModes moving={moving} modes={reach.modes} now={counter.mode} />}
        <small>
          {course
            ? "Then"
            : (!!reach?.offers.length || moving.actors.length > 1) &&
              (reach?.ends.length ? "Pick an end hex, or" : "Choose")}
        </small>
        {course ? (
          <>
            {endings.map((ending) => (
              <Button
                key={ending}
                pressed={ending === arrival?.label}
                hinted={hint === `ending ${ending}`}
                onClick={() => moving.end(ending)}
              >
                {ending}
              </Button>
            ))}
            {course.drops.length > 0 && (
              <select
                aria-label="Drop the squad"
                value={course.drop}
                onChange={({ currentTarget }) => {
                  moving.jump(currentTarget.value);
                  currentTarget.blur();
                }}
              >
                <option value="">Squad stays aboard</option>
                {course.drops.map((drop) => (
                  <option key={drop.id} value={drop.id}>
                    {drop.label}
                  </option>
                ))}
              </select>
            )}
            {course.may_exit && (
              <Button pressed={course.exits} onClick={moving.leave}>
                Leave the map
              </Button>
            )}
            {course.may_go_on && <Button onClick={moving.goOn}>Steer on from there</Button>}
          </>
        ) : (
          reach?.offers.map((offer) => (
            <Button
              key={offer.label}
              hinted={!!lesson?.play.length && followsLesson(lesson, offer.choices)}
              onClick={() => moving.play(offer)}
            >
              {offer.label}
            </Button>
          ))
        )}
        {!course && moving.actors.length > 1 && (
          <Button
            onClick={() =>
              moving.select(moving.actors[(moving.actors.indexOf(moving.unit) + 1) % moving.actors.length] as string)
            }
          >
            Another unit
          </Button>
        )}
      </div>
    </>
  );
}
