import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Button } from "../frame/Button";
import { Dialog } from "../frame/Dialog";
import { Icon } from "../frame/Icon";
import { useKeys } from "../frame/keys";
import { Segments } from "../frame/Segments";
import { gameModule } from "../games/registry";
import { RulesButton } from "../rules/Rules";
import { FittingsContext } from "./fittings";
import { ANSWERING, commonKeys, type Keys, OF_A_TABLE } from "./help";
import { type Session, SPEEDS, type Speed } from "./session";
import { type UnitLine, Units } from "./Units";

interface Props {
  session: Session;
  orders: ComponentChildren;
  keys: Keys;
  units: (() => UnitLine[]) | undefined;
}

function KeyList({ keys }: { keys: Keys }) {
  return <dl>{keys.map(([key, does]) => [<dt key={key}>{key}</dt>, <dd key={does}>{does}</dd>])}</dl>;
}

export function Menu({ session, orders, keys, units }: Props) {
  const [listsUnits, setListsUnits] = useState(false);
  useKeys(({ key }) => {
    if (key.toLowerCase() !== "l" || !units) return false;
    setListsUnits(true);
    return true;
  });
  const [open, setOpen] = useState(false);
  const { info, shown } = session;
  const fittings = useContext(FittingsContext);
  const lacked = [...(gameModule(info.scenario.game).lacksKeys ?? []), ...(fittings.takesOrders ? [] : ANSWERING)];
  const common = commonKeys([
    "confirm",
    "cancel",
    info.paced ? "pause" : "skip",
    ...OF_A_TABLE.filter((key) => !lacked.includes(key) && (key !== "units" || units)),
    ...(fittings.keys ?? []),
  ]);
  // Neither the end screen nor a take-back, which brings a new key, should happen under the menu.
  useEffect(() => setOpen(false), [!!shown.result, shown.commitments.length]);
  return (
    <>
      <button type="button" class="link" aria-label="Menu" onClick={() => setOpen(true)}>
        <Icon name="icon-menu" size={20} />
      </button>
      {open && (
        <Dialog title={info.scenario.title} onClose={() => setOpen(false)}>
          <nav class="row">
            <a class="button" href="#/">
              Home
            </a>
            {fittings.menu}
            {units && <Button onClick={() => setListsUnits(true)}>Units</Button>}
            <RulesButton />
          </nav>
          <h3>Animation speed</h3>
          <Segments
            label="Animation speed"
            options={Object.keys(SPEEDS).map((speed) => [speed, speed])}
            value={session.speed}
            onChange={(speed) => session.setSpeed(speed as Speed)}
          />
          {fittings.takesOrders && orders && (
            <>
              <h3>Standing orders</h3>
              <div class="orders">{orders}</div>
            </>
          )}
          <h3>Briefing</h3>
          <p>{info.scenario.briefing}</p>
          <ul>
            {info.scenario.goals.map((goal) => (
              <li key={goal}>{goal}</li>
            ))}
          </ul>
          <details hidden={!info.scenario.options.length}>
            <summary>Options in this game</summary>
            <dl>
              {info.scenario.options.map((option) => [
                <dt key={option.name}>{option.title}</dt>,
                <dd key={option.title}>{option.values[info.options[option.name] ?? ""]}</dd>,
              ])}
            </dl>
          </details>
          <details>
            <summary>Keyboard</summary>
            <KeyList keys={common} />
            {keys.length > 0 && (
              <>
                <h3>In this game only</h3>
                <KeyList keys={keys} />
              </>
            )}
          </details>
          <details>
            <summary>Fair chance</summary>
            <p>Every draw follows from a secret key, fixed before play. Its SHA-256 hash:</p>
            <code>{shown.commitments.join(" ")}</code>
            <p>{shown.result ? "The key:" : "The key is shown here when the game ends."}</p>
            <code>{shown.keys.join(" ")}</code>
          </details>
        </Dialog>
      )}
      {listsUnits && units && <Units session={session} units={units()} onClose={() => setListsUnits(false)} />}
    </>
  );
}
