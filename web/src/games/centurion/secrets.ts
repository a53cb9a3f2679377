import type { Session } from "../../match/session";
import { tableOf } from "./types";

const PLOTTED = ["artillery", "thor", "naval"];

/** What two players at one screen keep from each other. It hangs on public facts alone. */
export function secrets(session: Session, next: string): string | null {
  const { view, scenery } = tableOf(session);
  if (next.split("/")[0] === view.side) return null;
  if (view.stage === "purchase") return "purchases";
  const isSecret = ({ status }: { status: string }) => status === "hidden" || status === "unplaced";
  if (scenery.chapters.includes("hidden") && view.counters.some(isSecret)) return "hiding places";
  const isLaying = view.phase === "set-up" && Object.values(view.support).some((each) => each.minefields);
  if (isLaying || Object.values(view.secret_minefields).some(Boolean)) return "minefields";
  const hasGun = view.counters.some(({ type }) =>
    Object.values(scenery.designs[type]?.mounts ?? {}).some((mount) => mount.weapon.kind === "artillery"),
  );
  const hasMissions = Object.values(view.support).some(
    (each) => each.artillery?.length || each.thor?.length || each.ships?.length,
  );
  return (hasGun || hasMissions) && PLOTTED.some((each) => scenery.chapters.includes(each)) ? "fire missions" : null;
}
