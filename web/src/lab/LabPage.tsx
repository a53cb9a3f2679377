import "./lab.css";
import { HostOnly } from "../lobby/Host";
import { Bench } from "./Bench";
import { handedOver } from "./handoff";
import { RunPage, TypicalGame } from "./RunPage";

/** `#/lab`, `#/lab/own` for what a page has handed over, `#/lab/run/<id>` and `#/lab/run/<id>/<game>`. */
export function LabPage({ path: [place, id, game] }: { path: (string | undefined)[] }) {
  if (place === "run" && id) return game ? <TypicalGame run={id} game={game} /> : <RunPage key={id} id={id} />;
  return (
    <HostOnly what="use the Balance lab">
      <Bench key={place} subject={place === "own" ? handedOver() : null} />
    </HostOnly>
  );
}
