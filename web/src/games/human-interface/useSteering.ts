/** What the common keys mean on this board. */
import { useCursor, useRound } from "../../board/steering";
import type { Session } from "../../match/session";
import { type Grid, NOWHERE } from "./grid";
import { placeOf, squareOf, thingsAt } from "./places";
import { figureOf, idOf, type Thing, tableOf } from "./types";
import type { Chooser } from "./useChooser";

export function useSteering(session: Session, grid: Grid, chooser: Chooser, onClick: (things: Thing[]) => void) {
  const { view, aids } = tableOf(session);
  const { picked, hint, chosen } = chooser;
  const around = (it: Thing) => (idOf("door", it) ? [it] : thingsAt(grid, view, squareOf(grid, view, it)));
  const offered = [...new Set(chooser.offers.flatMap((offer) => offer.on))].filter((it) => placeOf(grid, view, it));

  const { cursor, point } = useCursor<Thing[]>({
    hover: chooser.hover,
    setHover: chooser.setHover,
    step(from, arrow) {
      const own = view.figures.find((figure) => figure.team === view.side);
      const starts = [squareOf(grid, view, from?.at(-1)), figureOf(view, aids?.model)?.square, own?.square];
      const start = starts.find((each) => each !== undefined && each !== NOWHERE) ?? grid.squares[0] ?? 0;
      return thingsAt(grid, view, grid.onward(start, arrow));
    },
    marked: offered.filter((it) => idOf("square", it)).map(around),
    hinted: hint && placeOf(grid, view, hint) ? around(hint) : undefined,
    isSame: (one, other) => one.at(-1) === other.at(-1),
    click: (things) => onClick(around(things.at(-1) ?? "")),
  });

  const pin = (it: Thing) => {
    chooser.pick({ tool: picked.tool, pinned: around(it), chosen: chooser.best(chooser.offersOn([it])) });
    point(around(it));
  };
  const isPinned = (it: Thing) => !!picked.pinned?.includes(it) && !!chosen?.on.includes(it);
  const isOwn = (it: Thing) => figureOf(view, idOf("model", it))?.team === view.side;
  const targets = offered.filter((it) => !idOf("square", it) && !isOwn(it));
  // Models come before doors and terminals.
  targets.sort((a, b) => Number(!idOf("model", a)) - Number(!idOf("model", b)));
  useRound("unit", offered.filter(isOwn), isPinned, pin);
  useRound("target", targets, isPinned, pin);
  useRound("way", chooser.variants, (offer) => offer === chosen, chooser.vary);
  return cursor;
}
