/** The sight tool: shades what a square cannot see, and names what blocks a line. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CasedLine } from "../../board/CasedLine";
import type { Session } from "../../match/session";
import { useQuery } from "../../match/useQuery";
import { type Grid, NOWHERE, SQUARE, translate } from "./grid";
import { Blocked, centred, Label } from "./Overlays";
import { squareOf } from "./places";
import type { Answer } from "./schema";
import { figureOf, type Thing, tableOf } from "./types";
import type { Chooser } from "./useChooser";

export function useSight(session: Session, grid: Grid, chooser: Chooser) {
  const { view, aids } = tableOf(session);
  // Undefined while the tool is off, and NOWHERE until a square is picked.
  const [eye, setEye] = useState<number>();
  const close = () => setEye(undefined);
  // Playing on puts the tool away.
  useLayoutEffect(close, [chooser.picked.pinned, chooser.picked.tool, aids?.model]);
  const query = eye === undefined || eye === NOWHERE ? undefined : { ask: "sight", square: eye };
  const lines = useQuery<Answer>(session, `${session.moment} ${eye}`, query).answer?.sight ?? [];
  const tapped = useRef(NOWHERE);
  const pointed = squareOf(grid, view, chooser.hover?.at(-1));
  return {
    isOn: eye !== undefined,
    eye: eye ?? NOWHERE,
    lines,
    line: lines.find(({ square }) => square === pointed),
    close,
    toggle: () => setEye(eye === undefined ? (figureOf(view, aids?.model)?.square ?? NOWHERE) : undefined),
    /** A finger's first tap on a square only points at it. */
    click(things: Thing[], isMouse: boolean) {
      const square = squareOf(grid, view, things.at(-1));
      if (isMouse || !query || square === tapped.current) setEye(square);
      tapped.current = square;
    },
  };
}

export type Sight = ReturnType<typeof useSight>;

export function SightShade({ grid, sight }: { grid: Grid; sight: Sight }) {
  const hidden = sight.lines.flatMap(({ square, blocker }) => (blocker ? [square] : []));
  return <path d={grid.fill(hidden)} class="out-of-sight inert" />;
}

export function SightLine({ grid, sight: { eye, line } }: { grid: Grid; sight: Sight }) {
  if (eye === NOWHERE) return null;
  const from = grid.centre(eye);
  return (
    <g class="inert">
      <use href="#marker-target" {...centred(SQUARE + 8)} transform={translate(from)} />
      {line && (
        <>
          <CasedLine points={[from, grid.centre(line.square)]} tone={line.blocker ? "danger" : "accent"} />
          <Blocked grid={grid} squares={line.blocker ?? []} />
          <Label grid={grid} at={grid.centre(line.square)} from={from} text={line.text} />
        </>
      )}
    </g>
  );
}
