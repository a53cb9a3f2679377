import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "../frame/Button";
import { Dialog } from "../frame/Dialog";
import { sideName } from "../frame/sides";
import { FittingsContext } from "./fittings";
import type { Session } from "./session";

export function EndScreen({ session, children }: { session: Session; children: ComponentChildren }) {
  const [open, setOpen] = useState(true);
  const { ending } = useContext(FittingsContext);
  const { result } = session.shown;
  const { sides } = session.info.scenario;
  if (!result) return null;
  const side = sideName(sides, result.winner);
  const verdict = session.side ? (result.winner === session.side ? "You win: " : "You lose: ") : "";
  return (
    <>
      <Button primary onClick={() => setOpen(true)}>
        Result
      </Button>
      {open && (
        <Dialog title="Game over" onClose={() => setOpen(false)}>
          <p class="verdict">{side ? `${verdict}${side} victory` : "A draw"}</p>
          <p>{result.reason}</p>
          {children}
          <nav class="row">
            {ending}
            <Button onClick={() => setOpen(false)}>Look at the board</Button>
            <a class="button" href="#/">
              Home
            </a>
          </nav>
        </Dialog>
      )}
    </>
  );
}
