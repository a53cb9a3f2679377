/** Both forces by platoon; during declarations, one's own with its orders. */
import { Button } from "../../../frame/Button";
import { Icon, SideIcon } from "../../../frame/Icon";
import { capitalised, figure, percent } from "../../../frame/words";
import type { Session } from "../../../match/session";
import { Portrait } from "../board/CounterArt";
import type { Declaring } from "../orders/useDeclaring";
import type { Counter, Scenery } from "../schema";
import { counterOf, isInPlay, letterOf, tableOf } from "../types";
import type { Controls } from "../useControls";

export function Forces({ session, controls }: { session: Session; controls: Controls }) {
  const { view, scenery } = tableOf(session);
  if (controls.declaring) return <OrderList session={session} controls={controls} declaring={controls.declaring} />;
  const sides = Object.keys(session.info.scenario.sides);
  const gradeOf = (platoon: number) => {
    const grade = view.counters.find((each) => each.platoon === platoon)?.grade ?? "regular";
    return grade === "regular" ? "" : ` · ${capitalised(grade)}`;
  };
  const isShared = (side: string) => view.platoons.some((each) => each.side === side && each.player > 1);
  const owner = (side: string, player: number) =>
    side === view.side && player === view.player ? "yours" : session.nameOf(player > 1 ? `${side}/${player}` : side);
  return (
    <section class="forces">
      {sides.map((side) => (
        <div key={side}>
          <h3>
            <b>
              <SideIcon letter={letterOf(side)} /> {session.info.scenario.sides[side]}
            </b>
            <span>Leadership {figure(view.leaders[side]?.rating)}</span>
          </h3>
          {view.platoons.map(
            (platoon, number) =>
              platoon.side === side && (
                <div key={number} class={`platoon${view.moving === number ? " moving" : ""}`}>
                  <small>
                    {platoon.name}
                    {gradeOf(number)}
                    {platoon.delayed && ", held back"}
                    {isShared(side) && ` · ${owner(side, platoon.player)}`}
                  </small>
                  {view.counters
                    .filter((counter) => counter.platoon === number && !["merged", "absent"].includes(counter.status))
                    .map((counter) => (
                      <UnitChip key={counter.id} counter={counter} scenery={scenery} controls={controls} />
                    ))}
                </div>
              ),
          )}
        </div>
      ))}
    </section>
  );
}

/** The share of its armor boxes, or of its men, that a unit has left. */
function health({ sheet, men, dead, type }: Counter, scenery: Scenery) {
  const depths = Object.entries(scenery.designs[type]?.depth ?? {});
  if (!sheet) return men / (men + dead || 1);
  const rows = depths.flatMap(([section, depth]) => sheet.gone[section]?.slice(0, depth) ?? []);
  return 1 - rows.map((row) => row.toString(2).replaceAll("0", "")).join("").length / (10 * rows.length || 1);
}

function UnitChip({ counter, scenery, controls }: { counter: Counter; scenery: Scenery; controls: Controls }) {
  const isReady = controls.moving?.actors.includes(counter.id) || controls.picking?.units.includes(counter.id);
  const pick = () => controls.picking?.click({ hex: -1, unit: counter.id }) || controls.pickUnit(counter.id);
  return (
    <button
      type="button"
      class={`unit-chip${isReady ? " ready" : ""}${isInPlay(counter) ? "" : " out"}`}
      aria-label={counter.name}
      aria-pressed={counter.id === controls.selected}
      title={counter.name}
      data-status={counter.withdrawing ? "withdrawing" : counter.status}
      onClick={pick}
    >
      <Portrait counter={counter} scenery={scenery} size={30} />
      {counter.id}
      <i style={{ "--left": `${isInPlay(counter) ? health(counter, scenery) * 100 : 0}%` }} />
    </button>
  );
}

function OrderList({ session, controls, declaring }: { session: Session; controls: Controls; declaring: Declaring }) {
  const { view, scenery } = tableOf(session);
  const { order, actors, platoon, isPainting } = declaring;
  const [target] = order?.targets ?? [];
  return (
    <section class="declarations">
      <div class="chips">
        <Button hotkey="G" onClick={declaring.suggest}>
          Suggest all
        </Button>
        {declaring.may_repeat && <Button onClick={declaring.repeat}>Same as last turn</Button>}
        {declaring.orders.length > 0 && <Button onClick={declaring.holdAll}>Clear all</Button>}
      </div>
      {actors.map((id) => {
        const counter = counterOf(view, id);
        const own = declaring.orders.find((each) => each.unit === id);
        const isInHand = id === declaring.unit;
        return (
          counter && (
            <div key={id} class={`order${isInHand ? " in-hand" : ""}`}>
              <button type="button" aria-pressed={isInHand} data-order={id} onClick={() => controls.pickUnit(id)}>
                <Portrait counter={counter} scenery={scenery} size={28} />
                <b>{id}</b>
                {own && <Icon name="cen-arrow" size={14} />}
                {own && <b class={`side-${letterOf(counter.side)} enemy`}>{own.targets.join(" ")}</b>}
                <span>{own?.label ?? (isPainting ? "Does not paint" : "Holds fire")}</span>
                {own && (
                  <b title={isPainting ? "The chance to paint" : "The hits to expect"}>
                    {isPainting ? percent(own.hits) : `${own.hits.toFixed(1)} hits`}
                  </b>
                )}
              </button>
              {isInHand && order && target && (
                <div class="chips">
                  {platoon.length > 1 && (
                    <Button onClick={() => declaring.concentrate(platoon, target)}>Platoon at {target}</Button>
                  )}
                  {actors.length > platoon.length && (
                    <Button onClick={() => declaring.concentrate(actors, target)}>All at {target}</Button>
                  )}
                  <Button hotkey="X" onClick={declaring.hold}>
                    Hold
                  </Button>
                  {declaring.orders.length > 1 && <Button onClick={declaring.confirmOne}>Declare only {id} now</Button>}
                </div>
              )}
            </div>
          )
        );
      })}
    </section>
  );
}
