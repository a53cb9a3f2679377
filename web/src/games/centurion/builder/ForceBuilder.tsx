/** Buying a force: what is for sale in the board's place, and the platoons bought in the panel. */
import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { Check } from "../../../frame/Check";
import { Dialog } from "../../../frame/Dialog";
import { Icon } from "../../../frame/Icon";
import { Stepper } from "../../../frame/Stepper";
import type { Session } from "../../../match/session";
import { RuleLink } from "../../../rules/Rules";
import { SquadArt, VehicleArt } from "../board/CounterArt";
import { Armament } from "../panel/Sheets";
import type { Design } from "../schema";
import { blankSheet, RecordSheet } from "../sheet/RecordSheet";
import { Thumbnail } from "../Thumbnail";
import { tableOf } from "../types";
import { BoughtSupport, StallCard } from "./Stalls";
import { type Item, type Purchasing, SQUADS } from "./usePurchase";
import "./builder.css";

interface Props {
  session: Session;
  purchasing: Purchasing;
}

const MOST_CRATERS = 20;

function Picture({ design, side, size }: { design?: Design; side: string; size: number }) {
  return (
    <svg class="portrait" width={size} height={size} viewBox="-26 -30 52 52" aria-hidden="true">
      {design ? <VehicleArt design={design} side={side} /> : <SquadArt side={side} />}
    </svg>
  );
}

export function Catalogue({ session, purchasing }: Props) {
  const { view, scenery } = tableOf(session);
  const [studied, study] = useState<Design>();
  const side = view.side ?? "";
  const designs = purchasing.shop.vehicles
    .flatMap((id) => scenery.designs[id] ?? [])
    .sort((a, b) => a.points - b.points);
  const forts = purchasing.shop.installations.flatMap((id) => scenery.designs[id] ?? []);
  const garrison = purchasing.shop.garrison * scenery.components.prices.squad;
  const add = (name: string, points: number, buy: () => void) => (
    <button type="button" class="button" aria-label={`Add ${name}, ${points} points`} onClick={buy}>
      <Icon name="icon-plus" size={14} /> {points} points
    </button>
  );
  return (
    <div class="catalogue">
      {designs.map((design) => {
        const {
          id,
          name,
          role,
          thrust,
          drive,
          armor,
          shields,
          home_built,
          origin = "stand-in",
          origins = {},
        } = design.vehicle;
        return (
          <article key={id}>
            <header>
              <Picture design={design} side={side} size={52} />
              <h2>
                {name} {home_built && <mark title="Made in the vehicle designer">own design</mark>}
                {!home_built && [origin, ...Object.values(origins)].includes("stand-in") && (
                  <mark title="Some or all of its figures are this project’s own">stand-in</mark>
                )}
                <small>{role}</small>
              </h2>
            </header>
            <p>
              {drive === "ground" ? "MP" : "Thrust"} <b>{thrust}</b> · front armor <b>{armor.front}</b> · shield{" "}
              <b>{shields?.front ?? "none"}</b>
            </p>
            <Armament design={design} />
            <footer>
              <button type="button" class="link" onClick={() => study(design)}>
                Record sheet
              </button>
              {add(name, design.points, () => purchasing.add({ vehicle: id }))}
            </footer>
          </article>
        );
      })}
      <article>
        <header>
          <Picture side={side} size={52} />
          <h2>
            Infantry <small>Eight men, on foot</small>
          </h2>
        </header>
        <p>For a squad that rides, choose one beside a carrier in your force.</p>
        {Object.entries(SQUADS).map(([squad, name]) => (
          <footer key={squad}>
            {name} {add(name, scenery.components.prices.squad, () => purchasing.add({ squad }))}
          </footer>
        ))}
      </article>
      {purchasing.shop.stalls.map((stall) => (
        <StallCard key={stall.name} stall={stall} purchasing={purchasing} />
      ))}
      {forts.map((design) => (
        <article key={design.vehicle.id}>
          <header>
            <Picture design={design} side={side} size={52} />
            <h2>
              {design.vehicle.name} <small>On the objective, with {purchasing.shop.garrison} squads</small>
            </h2>
          </header>
          <Armament design={design} />
          <footer>
            <RuleLink id="install.body">Rules</RuleLink>
            {add(design.vehicle.name, design.points + garrison, () => purchasing.build(design.vehicle.id))}
          </footer>
        </article>
      ))}
      <article class="battlefield">
        <Thumbnail picture={session.info} />
      </article>
      {studied && (
        <Dialog title={studied.vehicle.name} onClose={() => study(undefined)}>
          <RecordSheet design={studied} sheet={blankSheet(studied)} parts={scenery.parts} />
          <Armament design={studied} />
        </Dialog>
      )}
    </div>
  );
}

export function Bought({ session, purchasing }: Props) {
  const { scenery, aids } = tableOf(session);
  const { force, bill, shop } = purchasing;
  const { prices } = scenery.components;
  return (
    <>
      <section class="bill">
        <p class="headline">
          <b>{bill?.spent ?? 0}</b> of {shop.points} points <RuleLink id="points.budget" />
        </p>
        <progress value={bill?.spent ?? 0} max={shop.points} aria-label="Points spent" />
        {bill?.refusal && force.platoons.length > 0 ? (
          <p class="refusal">
            {bill.refusal.reason} <RuleLink id={bill.refusal.rule} />
          </p>
        ) : (
          <p>
            {shop.most_unspent
              ? `Each point left unspent scores one, up to ${shop.most_unspent}.`
              : "Points left unspent score nothing here."}
          </p>
        )}
      </section>
      <section>
        <h3>
          Ready-made forces
          <button type="button" class="link" onClick={purchasing.clear}>
            Start again
          </button>
        </h3>
        <div class="chips wrapped">
          {aids?.offers.map((offer) => (
            <Button key={offer.label} onClick={() => purchasing.load(offer.choices[0] ?? "")}>
              {offer.label}
            </Button>
          ))}
        </div>
      </section>
      {shop.may_defend && (
        <section class="row">
          <Check
            checked={purchasing.countOf("objective") > 0}
            onChange={(isOn) => purchasing.setCount("objective", Number(isOn))}
          >
            Start on the objective ({prices.objective})
          </Check>
          <span class="spacer" />
          Craters ({prices.crater} each)
          <Stepper
            name="craters"
            value={purchasing.countOf("crater")}
            most={MOST_CRATERS}
            onChange={(count) => purchasing.setCount("crater", count)}
          />
        </section>
      )}
      <section class="bought">
        <BoughtSupport purchasing={purchasing} />
        {[...force.platoons, []].map((items, number) => (
          <Platoon key={number} session={session} purchasing={purchasing} items={items} number={number} />
        ))}
      </section>
    </>
  );
}

function Platoon({ session, purchasing, items, number }: Props & { items: Item[]; number: number }) {
  const { view, scenery } = tableOf(session);
  const isOpen = number === purchasing.open;
  return (
    <div class={isOpen ? "open" : ""}>
      <h3>
        {items.length ? `Platoon ${number + 1}` : "New platoon"}
        <button type="button" class="link" disabled={isOpen} onClick={() => purchasing.setOpen(number)}>
          {isOpen ? "Additions go here" : "Add here"}
        </button>
      </h3>
      {items.map((item, place) => {
        const design = scenery.designs[item.vehicle ?? ""];
        const name = design?.vehicle.name ?? SQUADS[item.squad ?? ""];
        return (
          <p key={place}>
            <Picture design={design} side={view.side ?? ""} size={30} />
            <b>{name}</b>
            {design?.vehicle.carries_squad && (
              <select
                aria-label={`Squad in ${name}`}
                value={item.squad ?? ""}
                onChange={({ currentTarget }) =>
                  purchasing.change(number, items.with(place, { ...item, squad: currentTarget.value || undefined }))
                }
              >
                <option value="">No squad</option>
                {Object.entries(SQUADS).map(([squad, words]) => (
                  <option key={squad} value={squad}>
                    {words} (+{scenery.components.prices.squad})
                  </option>
                ))}
                {purchasing.shop.officers.includes(design.vehicle.id) && (
                  <option value="officer">Fire control officer</option>
                )}
              </select>
            )}
            <span>{design?.points ?? scenery.components.prices.squad}</span>
            <button
              type="button"
              class="link"
              aria-label={`Remove ${name}`}
              onClick={() => purchasing.change(number, items.toSpliced(place, 1))}
            >
              <Icon name="icon-close" size={16} />
            </button>
          </p>
        );
      })}
    </div>
  );
}
