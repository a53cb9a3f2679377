/** The move being drawn up: its cost, who sees it, where it ends, and the ways to change it. */
import { Button } from "../../frame/Button";
import { Icon } from "../../frame/Icon";
import { capitalised, percent } from "../../frame/words";
import type { Session } from "../../match/session";
import { RuleLink } from "../../rules/Rules";
import type { Risk, View } from "./schema";
import { inches, pieceOf, tableOf, vehicleOf } from "./types";
import type { Order } from "./useOrder";

const TURN = 15;

export function MovePanel({ session, order }: { session: Session; order: Order }) {
  const { view, scenery } = tableOf(session);
  const { piece, course, route, refusal } = order;
  const vehicle = piece && vehicleOf(scenery, piece);
  const canMove = order.reach.length > 0;
  if (!piece || !(course?.pace || refusal || (vehicle && (course || canMove)))) return null;
  const facing = course?.facing ?? piece.facing;
  const problem = refusal ?? course?.short;
  return (
    <section class="move">
      {course?.pace && (
        <h3>
          Move
          <b>
            {!vehicle && <small>farthest figure </small>}
            {inches(course.cost)},{" "}
            <RuleLink id={vehicle ? "vehicle.speed" : "move.infantry"}>{capitalised(course.pace)}</RuleLink>
          </b>
        </h3>
      )}
      {problem && (
        <p class="refusal">
          {problem.reason} <RuleLink id={problem.rule} />
        </p>
      )}
      {!!course?.risks.length && <Risks view={view} risks={course.risks} harm={vehicle ? "Damages" : "Hits"} />}
      {course?.standing && <p>{course.standing}</p>}
      <div class="other-answers">
        {vehicle?.moves === "flier" && canMove && (
          <Button hotkey="A" pressed={order.noe} onClick={() => order.setNoe(!order.noe)}>
            Fly nap-of-earth
          </Button>
        )}
        {vehicle && (course || canMove) && (
          <>
            <Button hotkey="Q" onClick={() => order.face(facing - TURN)}>
              Turn left
            </Button>
            <Button hotkey="E" onClick={() => order.face(facing + TURN)}>
              Turn right
            </Button>
          </>
        )}
        {course?.pace && route?.waypoints.length === 1 && (
          <Button
            hotkey="B"
            pressed={!!route.sneak}
            onClick={() => order.reroute({ waypoints: route.waypoints, sneak: !route.sneak })}
          >
            Least-seen way
          </Button>
        )}
        {course?.pace && route && !vehicle && (
          <Button hotkey="F" pressed={order.isAdjusting} onClick={() => order.setAdjusting(!order.isAdjusting)}>
            Adjust figures
          </Button>
        )}
      </div>
      {(order.isAdjusting || (route?.waypoints.length ?? 0) > 1) && (
        <p class="desk-only">
          The I key picks the next {order.isAdjusting ? "figure" : "waypoint"} for the arrows to move.
        </p>
      )}
    </section>
  );
}

function Risks({ view, risks, harm }: { view: View; risks: Risk[]; harm: string }) {
  return (
    <table class="risks">
      <thead>
        <tr>
          <th>
            <Icon name="icon-sight" size={15} /> Seen by
          </th>
          <th>For</th>
          <th>Fires first</th>
          <th>{harm}</th>
        </tr>
      </thead>
      <tbody>
        {risks.map((risk) => (
          <tr key={risk.unit}>
            <td>{pieceOf(view, risk.unit)?.name}</td>
            <td>{risk.length ? inches(risk.length) : "the start"}</td>
            {risk.note ? (
              <td colSpan={2}>{risk.note}</td>
            ) : (
              [risk.first, risk.harm].map((chance, place) => (
                <td key={place}>{chance === null ? "–" : percent(chance)}</td>
              ))
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
