/** Words on the board. They keep their size whatever the zoom. */
import type { ComponentChildren } from "preact";
import type { Point } from "../../board/Viewport";
import { at } from "./plane";

const LETTER = 5.7;
const PADDING = 9;
const ROW = 16;
const WIDEST = 120;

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

/** Small labelled tabs, centred on a point and wrapped into rows that hang below it or stand above. */
export function Tags({ point, tags, above }: { point: Point; tags: Tag[]; above?: boolean }) {
  const rows: Tag[][] = [];
  for (const tag of tags) {
    const last = rows.at(-1);
    if (last && widthOf([...last, tag]) <= WIDEST) last.push(tag);
    else rows.push([tag]);
  }
  return (
    <Upright point={point}>
      {rows.flatMap((row, line) =>
        row.map((tag, place) => {
          const width = widthOf([tag]) - 1;
          const x = widthOf(row.slice(0, place)) - widthOf(row) / 2;
          const y = (above ? line - rows.length : line) * ROW;
          return (
            <g key={tag.words} class={`tag ${tag.tone ?? ""}`} transform={at({ x, y })}>
              <rect width={width} height={ROW - 1} />
              <text x={width / 2} y="11.500">
                {tag.words}
              </text>
            </g>
          );
        }),
      )}
    </Upright>
  );
}
