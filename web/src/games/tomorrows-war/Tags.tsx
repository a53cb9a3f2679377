/** Words on the board. They keep their size whatever the zoom. */
import type { ComponentChildren } from "preact";
import type { Point } from "../../board/Viewport";
import { at } from "./plane";

const LETTER = 5.35;
const PADDING = 10;
const ROW = 16;
const WIDEST = 125;

export function Upright({ point, children }: { point: Point; children: ComponentChildren }) {
  return (
    <g transform={at(point)} class="inert">
      <g class="upright">{children}</g>
    </g>
  );
}

export interface Tag {
  words: string;
  tone?: string;
}

const widthOf = (tags: Tag[]) => tags.reduce((sum, { words }) => sum + words.length * LETTER + PADDING + 1, 0);

function rowsOf(tags: Tag[]): Tag[][] {
  const rows: Tag[][] = [];
  for (const tag of tags) {
    const last = rows.at(-1);
    if (last && widthOf([...last, tag]) <= WIDEST) last.push(tag);
    else rows.push([tag]);
  }
  return rows;
}

/** In pixels. */
export const sizeOf = (tags: Tag[]) => ({
  x: Math.max(...rowsOf(tags).map(widthOf)),
  y: rowsOf(tags).length * ROW,
});

/** Small labelled tabs, wrapped into rows and centred on a point. */
export function Tags({ point, tags }: { point: Point; tags: Tag[] }) {
  const rows = rowsOf(tags);
  return (
    <Upright point={point}>
      {rows.flatMap((row, line) =>
        row.map((tag, place) => {
          const width = widthOf([tag]) - 1;
          const corner = { x: widthOf(row.slice(0, place)) - widthOf(row) / 2, y: (line - rows.length / 2) * ROW };
          return (
            <g key={tag.words} class={`tag ${tag.tone ?? ""}`} transform={at(corner)}>
              <rect width={width} height={ROW - 1} />
              <text x={width / 2} y="11.5">
                {tag.words}
              </text>
            </g>
          );
        }),
      )}
    </Upright>
  );
}
