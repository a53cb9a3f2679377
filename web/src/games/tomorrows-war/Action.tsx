/** What is happening on the board: the declared order, a move under way, shots and their outcome. */
import { useLayoutEffect, useState } from "preact/hooks";
import { CasedLine } from "../../board/CasedLine";
import type { Point } from "../../board/Viewport";
import { type Session, SPEEDS } from "../../match/session";
import { Models, type Pose } from "./Models";
import { Note } from "./Overlays";
import { poseOf } from "./Pieces";
import { along, at, bearing, centreOf, distance, lengthOf, line } from "./plane";
import { moveTime } from "./playback";
import type { Cue, Move, Piece, Scenery, View } from "./schema";
import { handleOf, letterOf, onBoard, pieceOf, tableOf, weaponOf } from "./types";

/** Where to draw each unit, with the one that has just moved part-way along its tracks. */
export function useMotion(session: Session): (piece: Piece) => Pose {
  const { cue } = tableOf(session);
  const [frame, setFrame] = useState<{ cue: Cue; share: number }>();
  useLayoutEffect(() => {
    if (cue?.kind !== "move" || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [start, time] = [performance.now(), moveTime(cue) * SPEEDS[session.speed] * 0.9];
    let request = 0;
    const draw = () => {
      const share = Math.min((performance.now() - start) / time, 1);
      setFrame({ cue, share });
      if (share < 1) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  }, [cue]);
  return (piece) => {
    if (!frame || frame.cue !== cue || cue.piece?.id !== piece.id || !cue.tracks || frame.share === 1)
      return poseOf(piece);
    const tracks = cue.tracks.map((track) => track.map(onBoard));
    const place = (track: Point[], ahead = 0) => along(track, lengthOf(track) * frame.share + ahead);
    const [from, to] = [place(tracks[0] ?? []), place(tracks[0] ?? [], 8)];
    return {
      points: tracks.map((track) => place(track)),
      facing: distance(from, to) ? bearing(from, to) : piece.facing,
    };
  };
}

/** The activation in hand, and the reactions declared so far. */
export function Declared({ scenery, view }: { scenery: Scenery; view: View }) {
  const { activity } = view;
  if (!activity) return null;
  const actor = pieceOf(view, activity.unit);
  const placeOf = (id: string) => {
    const spot = handleOf(pieceOf(view, id));
    return spot && onBoard(spot);
  };
  const end = activity.move?.path.at(-1);
  const origin = end && !activity.fire_first ? onBoard(end) : placeOf(activity.unit);
  const shot = (key: string, from: Point | undefined, to: Point | undefined) =>
    from && to && <CasedLine key={key} points={[from, to]} tone="danger" />;
  const march = (piece: Piece | undefined, move: Move | null | undefined) =>
    piece &&
    move && (
      <g key={piece.id} class={`march side-${letterOf(scenery, piece.side)}`}>
        <path d={line(move.path.map(onBoard))} class="casing" />
        <path d={line(move.path.map(onBoard))} />
        <g opacity=".4">
          <Models
            scenery={scenery}
            piece={piece}
            pose={{ points: move.tracks.flatMap((track) => track.slice(-1).map(onBoard)), facing: move.facing }}
          />
        </g>
      </g>
    );
  return (
    <g class="inert">
      {march(actor, activity.move)}
      {activity.shots.map(({ weapon, target }) => shot(weapon, origin, placeOf(target)))}
      {activity.reactions.map(({ unit, move }) => march(pieceOf(view, unit), move))}
    </g>
  );
}

export function Effects({ session }: { session: Session }) {
  const { scenery, cue, log } = tableOf(session);
  if (!cue) return null;
  const aim = cue.kind === "volley" && !cue.target ? log.findLast((event) => event.cue?.kind === "aim")?.cue : cue;
  const [origin, target] = [aim?.origin && onBoard(aim.origin), aim?.target && onBoard(aim.target)];
  const isMissile = cue.kind === "aim" && !!weaponOf(scenery, cue.weapon)?.power;
  const middle = cue.piece?.spots.length ? centreOf(cue.piece.spots.map(onBoard)) : undefined;
  const hits = cue.successes ?? 0;
  return (
    <g key={log.length} class={`inert effect ${cue.kind}`}>
      {origin && target && (
        <g class={isMissile ? "trail" : "tracer"}>
          <path d={line([origin, target])} class="casing" />
          <path d={line([origin, target])} />
          {isMissile && (
            <path
              d="M10 0L2-4H-9l-3-3v14l3-3H2z"
              class="missile"
              style={{ offsetPath: `path("${line([origin, target])}")` }}
            />
          )}
        </g>
      )}
      {cue.kind === "volley" && target && (
        <>
          {hits > 0 && <circle r="34" class="impact" cx={target.x} cy={target.y} />}
          <Note point={target} lift={-40} text={hits ? `${hits} ${hits > 1 ? "hits" : "hit"}` : "No hit"} />
        </>
      )}
      {middle && (cue.kind === "harm" || cue.kind === "reveal") && (
        <g transform={at(middle)}>
          <circle r="46" class="impact" />
        </g>
      )}
      {middle && cue.note && cue.kind !== "aim" && cue.kind !== "banner" && (
        <Note point={middle} lift={-40} text={cue.note} />
      )}
    </g>
  );
}
