/** The scenario editor's door. All the rest is fetched only when someone comes here. */
import { useAnswer } from "../../api/request";
import { unloaded } from "../../frame/onDemand";
import { Waiting } from "../controls";

/** `path` is what follows `#/workshop/edit/`. */
export function EditorPage({ path }: { path: string[] }) {
  const { value, error } = useAnswer("editor", () => import("./Entrance").catch(unloaded));
  return value ? <value.Entrance path={path} /> : <Waiting title="Scenario editor" error={error} />;
}
