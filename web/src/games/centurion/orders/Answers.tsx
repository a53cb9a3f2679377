/** The prompt bar's buttons, and its sentence once the player has picked something. */
import type { Prompt } from "../../../api/schema";
import { Button } from "../../../frame/Button";
import { percent } from "../../../frame/words";
import type { Session } from "../../../match/session";
import { nameOf, tableOf } from "../types";
import type { Controls } from "../useControls";
import type { Aiming } from "./useAiming";
import type { Declaring } from "./useDeclaring";
import type { Moving } from "./useMoving";
import { hotkeyOf } from "./usePicking";

export function Answers({ session, controls }: { session: Session; controls: Controls }) {
  const { moving, declaring, picking, aiming } = controls;
  if (aiming) return <AimAnswer aiming={aiming} />;
  if (moving) return <MoveAnswer moving={moving} />;
  if (declaring) return <DeclareAnswer session={session} declaring={declaring} />;
  if (!picking) return null;
  const passing = tableOf(session).aids?.passing;
  return (
    <>
      {passing && <Hush session={session} enemy={passing} />}
      {[...picking.beside, ...(picking.main ? [picking.main] : [])].map((offer) => (
        <Button
          key={offer.label}
          primary={offer === picking.main}
          hotkey={hotkeyOf(offer)}
          hinted={offer === picking.wanted}
          onClick={() => picking.play(offer)}
        >
          {offer.label}
        </Button>
      ))}
    </>
  );
}

/** Lets the rest of one enemy's move, or run, go by without asking. */
function Hush({ session, enemy }: { session: Session; enemy: string }) {
  const { view, orders } = tableOf(session);
  return (
    <Button hotkey="M" onClick={() => session.setOrders({ ...orders, hushed: `${view.turn} ${enemy}` })}>
      Decline for this move
    </Button>
  );
}

function AimAnswer({ aiming }: { aiming: Aiming }) {
  const { fall, isFixed, offers } = aiming;
  const out = offers.at(-1);
  return (
    <>
      {out && (
        <Button primary={!isFixed} hotkey="D" onClick={() => aiming.play(out)}>
          {out.label}
        </Button>
      )}
      {(isFixed || !out) && (
        <Button
          primary
          disabled={!isFixed ? "Click a hex first." : (fall?.refusal?.reason ?? false)}
          onClick={aiming.confirm}
        >
          {(isFixed && fall?.label) || "Pick a hex"}
        </Button>
      )}
    </>
  );
}

function MoveAnswer({ moving }: { moving: Moving }) {
  const { course, arrival, offer } = moving;
  if (!course && !offer) {
    return (
      <Button primary hotkey="G" onClick={moving.suggest}>
        Suggest a move
      </Button>
    );
  }
  let words = offer?.label ?? "Move";
  if (course?.exits) words = course.circles ? "Circle off the map" : "Leave the map for good";
  else if (arrival?.damage) words = `Move and take ${arrival.damage} damage`;
  else if (course?.crash) words = `Move, with ${percent(course.crash)} crash risk`;
  return (
    <Button primary hinted={moving.hint === "confirm"} onClick={moving.confirm}>
      {words}
    </Button>
  );
}

function DeclareAnswer({ session, declaring }: { session: Session; declaring: Declaring }) {
  const { orders, isPainting } = declaring;
  const isOpportunity = session.decision?.kind === "opportunity";
  const units = orders.length === 1 ? orders[0]?.unit : `${orders.length} units`;
  return (
    <>
      {isOpportunity && <Hush session={session} enemy={declaring.targets[0] ?? ""} />}
      {isOpportunity && orders.length > 0 && (
        <Button hotkey="D" onClick={() => session.play(["decline"])}>
          Not yet
        </Button>
      )}
      <Button
        primary
        hotkey={orders.length ? undefined : "D"}
        hinted={declaring.hint === "confirm"}
        onClick={declaring.confirm}
      >
        {orders.length ? `${isPainting ? "Paint" : "Fire"} with ${units}` : isPainting ? "Paint nothing" : "Hold fire"}
      </Button>
    </>
  );
}

export function guidance(session: Session, { moving, declaring, sight }: Controls): Partial<Prompt> | undefined {
  const { view } = tableOf(session);
  if (sight.isOn) {
    const text = sight.isFixed
      ? "point at a hex to see what blocks it. Q and E turn the arc."
      : "point at a hex to look from it, and click to stay there.";
    return { lead: "Sight:", text, rule: "los.block" };
  }
  if (declaring && session.decision?.kind !== "opportunity")
    return {
      text: `as listed, or pick ${declaring.order ? "another" : "a"} target for ${nameOf(view, declaring.unit)}.`,
    };
  if (!moving) return undefined;
  const name = nameOf(view, moving.unit);
  if (moving.course) return { lead: "Confirm the route", text: `for ${name}, or pick another end hex and facing.` };
  if (moving.offer && moving.reach?.ends.length)
    return { lead: `Suggested for ${name}:`, text: "no move. Confirm, or pick an end hex." };
  const others = moving.actors.length > 1 ? ", or pick another unit" : "";
  if (moving.reach && !moving.reach.ends.length) return { lead: "Choose an order", text: `for ${name}${others}.` };
  return { lead: "Pick an end hex", text: `for ${name}${others}.` };
}
