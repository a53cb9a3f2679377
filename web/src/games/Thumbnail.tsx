import type { Picture } from "../api/schema";
import { gameModule } from "./registry";

/** A still picture of a position in any game, in a box that the game's own styles reach. */
export function Thumbnail({
  kind,
  picture,
  cropped,
}: {
  kind: string;
  picture: Picture | undefined;
  cropped?: boolean;
}) {
  const game = picture?.scenario.game;
  const Drawing = game && gameModule(game).Thumbnail;
  return (
    <div class={`${kind} ${game ?? ""}`}>{picture && Drawing && <Drawing picture={picture} cropped={cropped} />}</div>
  );
}
