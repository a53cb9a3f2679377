import { useGet } from "../api/request";
import type { RunInfo } from "../api/schema";
import { ago } from "../frame/times";

export function Runs() {
  const runs = useGet<RunInfo[]>("/lab/runs").value ?? [];
  if (!runs.length) return null;
  return (
    <section>
      <h3>Earlier runs</h3>
      <ul class="runs">
        {runs.map(({ id, title, state, done, total, started }) => (
          <li key={id}>
            <a href={`#/lab/run/${id}`}>{title}</a>
            <span>
              {state === "finished" ? `${total} games` : `${state}, ${done} of ${total}`} · {ago(started)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
