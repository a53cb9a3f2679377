/** A draft's boards, laid side by side: the names of their squares, and changes to them. */
import { box, type Cells, cellAt, columnOf, markers, rowOf, squares } from "../../../workshop/editor/cells";
import { type Loose, unused } from "../../../workshop/editor/data";
import { SQUARE } from "../grid";
import type { Board, Components, Scenario } from "./schema";

const letter = (place: number) => String.fromCharCode("A".charCodeAt(0) + place);
export const widthOf = (board: Board) => board.rows[0]?.length ?? 0;

function renamed(data: Loose, rename: (text: string) => string): Loose {
  if (typeof data === "string") return rename(data);
  if (data && typeof data === "object") for (const key of Object.keys(data)) data[key] = renamed(data[key], rename);
  return data;
}

export class Atlas {
  readonly mark = markers((draft: Scenario) => this.cells(draft), "square");

  constructor(private readonly components: Components) {}

  all = (draft?: Scenario) => [...this.components.boards, ...(draft?.maps ?? [])];

  unusedId(draft?: Scenario) {
    const taken = this.all(draft).map(({ id }) => id);
    return unused(taken, String);
  }

  /** Until there are any, as in a skirmish, one stands in. */
  laid(draft: Scenario): Board[] {
    const boards = (draft.boards ?? []).flatMap((id) => this.all(draft).findLast((each) => each.id === id) ?? []);
    return boards.some(widthOf) ? boards : this.components.boards.slice(0, 1);
  }

  /** Each column's board and its place on that. */
  columns = (draft: Scenario) =>
    this.laid(draft).flatMap((board) =>
      Array.from({ length: widthOf(board) }, (_, place) => ({ board, place, name: board.id + letter(place) })),
    );

  cells(draft: Scenario) {
    const names = this.columns(draft).map(({ name }) => name);
    const grid = squares(names.length, Math.max(...this.laid(draft).map(({ rows }) => rows.length)), SQUARE);
    const cellOf = (name: string) => {
      const [, column = "", row = 0] = /^(\d+[A-Z])(\d+)$/.exec(name.trim().toUpperCase()) ?? [];
      return names.includes(column) && +row >= 1 && +row <= grid.rows ? cellAt(names.indexOf(column) + 1, +row) : 0;
    };
    const read = (part: string) => {
      const [first = 0, last = first] = part.split(/[-–]/).map(cellOf);
      return first && last ? box(first, last) : [];
    };
    const name = (cell: number) => `${names[columnOf(cell) - 1]}${rowOf(cell)}`;
    return { ...grid, name, read: (parts: string[]) => parts.flatMap(read), dash: "-" } satisfies Cells;
  }

  /** The board to change for a square. A printed one is first copied under a new number, which renames its squares. */
  own(draft: Scenario, cell: number) {
    const column = this.columns(draft)[columnOf(cell) - 1];
    if (!column) return undefined;
    const { board, place } = column;
    const square = { place, row: rowOf(cell) - 1, name: letter(place) + rowOf(cell) };
    if (draft.maps?.includes(board)) return { ...square, board };
    const copy = { id: this.unusedId(draft), rows: [...board.rows], walls: [...(board.walls ?? [])] };
    const mentions = new RegExp(`\\b${board.id}(?=[A-Z]\\d)|(?<=\\bboard )${board.id}\\b`, "gi");
    renamed(draft, (text) => text.replace(mentions, copy.id));
    const boards = draft.boards?.includes(board.id) ? draft.boards : [board.id];
    draft.boards = boards.map((id) => (id === board.id ? copy.id : id));
    draft.maps = [...(draft.maps ?? []), copy];
    return { ...square, board: copy };
  }
}

/** Cuts it down, or extends it with clear ground. */
export function resize(board: Board, columns: number, rows: number) {
  board.rows = Array.from({ length: rows }, (_, row) => (board.rows[row] ?? "").padEnd(columns, ".").slice(0, columns));
  const isOn = (wall: string) => wall.toUpperCase().charAt(0) < letter(columns) && parseInt(wall.slice(1), 10) <= rows;
  if (board.walls) board.walls = board.walls.filter(isOn);
}
