/** The scenario editor's door. All the rest is fetched only when someone comes here. */
import { useAnswer } from "../../api/request";
import { unloaded } from "../../frame/onDemand";
import { TopBar } from "../../frame/TopBar";

/** `path` is what follows `#/workshop/edit/`. */
export function EditorPage({ path }: { path: string[] }) {
  const { value, error } = useAnswer("editor", () => import("./Entrance").catch(unloaded));
  return value ? <value.Entrance path={path} /> : <Waiting error={error} />;
}

export function Waiting({ error }: { error?: Error }) {
  return (
    <div class="page">
      <TopBar title="Scenario editor" />
      {error && (
        <main>
          <p class="problem" role="alert" style={{ whiteSpace: "pre-line" }}>
            {error.message} <a href="#/workshop">Back to the workshop</a>
          </p>
        </main>
      )}
    </div>
  );
}
