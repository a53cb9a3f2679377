/** The strip of controls for the decision in hand. It keeps its height, so that the board does not jump. */
import { Button } from "../../../frame/Button";
import { letterOf, SideIcon } from "../../../frame/Icon";
import type { Session } from "../../../match/session";
import { RuleLink } from "../../../rules/Rules";
import { counterOf, tableOf } from "../types";
import type { Controls } from "../useControls";
import { AimBar } from "./AimBar";
import { DriveBar } from "./DriveBar";
import { UnitHeading } from "./UnitHeading";
import { hotkeyOf, type Picking } from "./usePicking";
import { WeaponBar } from "./WeaponBar";

const LATEST = 4;

export function Bar({ session, controls }: { session: Session; controls: Controls }) {
  const { moving, declaring, picking, aiming } = controls;
  const hasOffers = picking && (picking.buttons.length > 0 || !!tableOf(session).aids?.note);
  return (
    <section class="bar" aria-label="Orders">
      {moving && <DriveBar session={session} moving={moving} />}
      {declaring && <WeaponBar session={session} declaring={declaring} onPreview={controls.preview} />}
      {aiming && <AimBar aiming={aiming} />}
      {hasOffers && <Offers session={session} picking={picking} />}
      {(!session.decision || (picking && !hasOffers)) && <Latest session={session} />}
    </section>
  );
}

function Offers({ session, picking }: { session: Session; picking: Picking }) {
  const { view, scenery, aids } = tableOf(session);
  const counter = counterOf(view, aids?.unit);
  return (
    <div class="offer-bar">
      {counter && <UnitHeading counter={counter} scenery={scenery} />}
      <div>
        {aids?.note && <p>{aids.note}</p>}
        <div class="chips">
          {picking.buttons.map((offer) => (
            <Button
              key={offer.label}
              hotkey={hotkeyOf(offer)}
              hinted={offer === picking.wanted}
              onClick={() => picking.play(offer)}
            >
              {offer.label}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}

function Latest({ session }: { session: Session }) {
  const first = Math.max(session.log.length - LATEST, 0);
  return (
    <ol class="latest">
      {session.log.slice(first).map((event, place) => (
        <li key={first + place}>
          <SideIcon letter={letterOf(session.info.scenario.sides, event.side)} />
          <span>{event.text}</span>
          <RuleLink id={event.rule} />
        </li>
      ))}
    </ol>
  );
}
