import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../frame/Button";
import { Dialog } from "../frame/Dialog";
import type { Session } from "./session";

export function EndScreen({ session, children }: { session: Session; children: ComponentChildren }) {
  const [open, setOpen] = useState(true);
  const { result } = session.shown;
  const { sides, game } = session.info.scenario;
  if (!result) return null;
  const side = result.winner && (sides[result.winner] ?? result.winner);
  const isAlone = session.shown.seat !== null && !session.isHotSeat;
  const verdict = result.winner === session.shown.seat ? "You win" : "You lose";
  return (
    <>
      <Button primary onClick={() => setOpen(true)}>
        Result
      </Button>
      {open && (
        <Dialog title="Game over" onClose={() => setOpen(false)}>
          <p class="verdict">{side ? `${isAlone ? `${verdict}: ` : ""}${side} victory` : "A draw"}</p>
          <p>{result.reason}</p>
          {children}
          <nav class="row">
            <a class="button primary" href={`#/new/${game}`}>
              New game
            </a>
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
