import { fileName, saveAs } from "../api/transfer";
import { Dialog } from "../frame/Dialog";
import { Problem } from "../frame/Problem";
import { useAttempt } from "../frame/useAttempt";
import { fetchRecord } from "./records";
import type { Replaying } from "./replaying";

export function Export({ session, onClose }: { session: Replaying; onClose(): void }) {
  const { reel, tickets, isOver, info } = session;
  const name = fileName(info.scenario.title, `${isOver ? "record" : "account"}.json`);
  const { error, attempt } = useAttempt();
  const save = () => attempt(async () => saveAs(name, await fetchRecord(tickets.id, reel.token)));
  const [first] = reel.timeline.commitments;
  return (
    <Dialog title="Export" onClose={onClose}>
      {isOver ? (
        <>
          <p>
            The record holds every choice, draw and secret. Any Holotable opens it from its home page. This checks its
            dice against the hash that was shown at the start:
          </p>
          <code class="command">
            holotable check {name} --hash {first}
          </code>
        </>
      ) : (
        <>
          <p>
            While the game runs, the file is an account of what this view has seen: the log and the position, with no
            other secret and no key. It also keeps this hash, to check the dice against when the game is over:
          </p>
          <code class="command">{first}</code>
        </>
      )}
      <Problem error={error} />
      <button type="button" class="button primary" onClick={save}>
        {isOver ? "Save the record" : "Save the account"}
      </button>
    </Dialog>
  );
}
