/** A run: its progress, and then its report. */
import { useEffect, useState } from "preact/hooks";
import { hasStatus, request, useAnswer } from "../api/request";
import type { RunInfo, Tickets } from "../api/schema";
import { keepTickets } from "../api/tickets";
import { Button } from "../frame/Button";
import { Problem } from "../frame/Problem";
import { Sheet } from "../frame/Sheet";
import { TopBar } from "../frame/TopBar";
import { useAttempt } from "../frame/useAttempt";

const POLL_MS = 700;

export function RunPage({ id }: { id: string }) {
  const path = `/lab/runs/${id}`;
  const [{ run, failure }, setSeen] = useState<{ run?: RunInfo; failure?: Error }>({});
  const { error, attempt } = useAttempt();
  const isSettled = run?.state === "finished" || hasStatus(failure, 404);
  useEffect(() => {
    if (isSettled) return;
    const look = () =>
      request<RunInfo>(path).then(
        (run) => setSeen({ run }),
        (failure) => setSeen({ run, failure }),
      );
    const timer = setTimeout(look, run || failure ? POLL_MS : 0);
    return () => clearTimeout(timer);
  }, [run, failure]);
  const order = (what: string) => attempt(async () => setSeen({ run: await request(`${path}/${what}`, {}) }));

  return (
    <div class="lab-run">
      <TopBar title="Balance lab" subtitle={run?.title}>
        {run?.state === "finished" && (
          <a href={`/api${path}/report?whole=true`} download="balance-report.html">
            Save the report
          </a>
        )}
        <a href="#/lab">New run</a>
      </TopBar>
      <Problem error={error ?? failure} />
      {run?.state === "finished" && <iframe title="Report" src={`/api${path}/report`} />}
      {run && run.state !== "finished" && (
        <main>
          <h2>{run.title}</h2>
          <progress aria-label="Games played" value={run.done} max={run.total} />
          <p role="status">
            {run.done} of {run.total} games played.{" "}
            {run.state === "stopped"
              ? "It has stopped, and can go on from there."
              : run.done === run.total
                ? "Drawing the report…"
                : "You can leave this page and come back."}
          </p>
          {run.state === "stopped" ? (
            <Button primary onClick={() => order("resume")}>
              Go on
            </Button>
          ) : (
            <Button onClick={() => order("stop")}>Stop</Button>
          )}
        </main>
      )}
    </div>
  );
}

/** Stores one of a report's games as a match, and goes on to its replay. */
export function TypicalGame({ run, game }: { run: string; game: string }) {
  const { error } = useAnswer(`${run}/${game}`, async () => {
    const tickets = await request<Tickets>(`/lab/runs/${run}/games/${game}`, {});
    location.replace(`#/replay/${keepTickets(tickets).id}`);
  });
  return (
    <Sheet title={`Opening game ${game}…`}>
      <Problem error={error} />
    </Sheet>
  );
}
