/** Rows of letters drawn on a grid: a damage template, a section of a diagram, a board. */
import { useRef, useState } from "preact/hooks";
import type { ColumnInfo } from "../../api/schema";
import { Stepper } from "../../frame/Stepper";
import "./painter.css";

/** What each letter means and how it is tinted. The first is the empty box. */
export type Letters = Map<string, { meaning: string; tint: string }>;
type Boxes = string[][];

const GOLDEN_ANGLE = 137.5;
const [WIDEST, DEEPEST] = [26, 40];

export function lettersOf({ letters, legend, tints }: ColumnInfo, cells: string[]): Letters {
  const pairs = [...(cells[legend ?? -1] ?? "").matchAll(/(\S)\s*=\s*([^,;]+)/g)];
  const meanings = legend === null ? Object.entries(letters) : pairs.map(([, letter, meaning]) => [letter, meaning]);
  return new Map(
    meanings.map(([letter = "", meaning = ""], place) => {
      const usual = place ? `hsl(${place * GOLDEN_ANGLE} 48% 74%)` : "var(--paper)";
      return [letter, { meaning, tint: tints[letter] ? `var(--${tints[letter]})` : usual }];
    }),
  );
}

const boxesOf = (text: string): Boxes => text.split(/\s+/).flatMap((row) => (row ? [[...row]] : []));

export function Miniature({ text, letters }: { text: string; letters: Letters }) {
  const boxes = boxesOf(text);
  const size = letters.size > 2 ? 12 : 7;
  return (
    <svg width={(boxes[0]?.length ?? 0) * size} height={boxes.length * size} role="img" aria-label={text}>
      {boxes.map((row, y) =>
        row.map((letter, x) => (
          <rect
            key={`${x} ${y}`}
            x={x * size}
            y={y * size}
            width={size - 1}
            height={size - 1}
            fill={letters.get(letter)?.tint ?? "var(--danger)"}
          />
        )),
      )}
    </svg>
  );
}

interface Props {
  text: string;
  letters: Letters;
  /** It keeps an odd width, and grows on both sides. */
  isCentred: boolean;
  onChange(text: string): void;
}

/** Click or drag to paint. By keys: the arrows move, and a letter or the space bar paints. */
export function Painter({ text, letters, isCentred, onChange }: Props) {
  const [empty = ".", filled = "#"] = letters.keys();
  const [brush, setBrush] = useState(filled);
  const [focus, setFocus] = useState([0, 0]);
  const stroke = useRef<{ letter: string; boxes: Boxes }>(undefined);
  const [, redraw] = useState({});
  const boxes = stroke.current?.boxes ?? boxesOf(text || empty);
  const width = Math.max(...boxes.map((row) => row.length));
  const isToggle = letters.size === 2;
  const commit = (next: Boxes) => onChange(next.map((row) => row.join("")).join(" "));
  const painted = (from: Boxes, y: number, x: number, letter: string) =>
    from.map((row, line) => row.map((old, place) => (line === y && place === x ? letter : old)));
  const brushAt = (y: number, x: number) => (isToggle && boxes[y]?.[x] === filled ? empty : brush);
  const resize = (rows: number, columns: number) => {
    const shift = isCentred ? Math.trunc((columns - width) / 2) : 0;
    commit(
      Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => boxes[y]?.[x - shift] ?? empty)),
    );
  };
  const widen = (columns: number) => resize(boxes.length, Math.max(1, isCentred ? 2 * columns - width : columns));
  const drag = ({ clientX, clientY }: PointerEvent, isFirst = false) => {
    const box = document.elementFromPoint(clientX, clientY)?.getAttribute("data-box");
    if (!box || !(isFirst || stroke.current)) return;
    const [y = 0, x = 0] = box.split(" ").map(Number);
    const letter = stroke.current?.letter ?? brushAt(y, x);
    stroke.current = { letter, boxes: painted(stroke.current?.boxes ?? boxes, y, x, letter) };
    redraw({});
  };
  const lift = () => {
    const done = stroke.current?.boxes;
    stroke.current = undefined;
    if (done) commit(done);
  };
  const press = (event: KeyboardEvent, y: number, x: number) => {
    const { key } = event;
    const isLetter = letters.has(key) && !event.ctrlKey && !event.metaKey;
    if (isLetter || key === " " || key === "Enter") commit(painted(boxes, y, x, isLetter ? key : brushAt(y, x)));
    else if (!key.startsWith("Arrow")) return;
    event.preventDefault();
    const onward = y * width + x + 1;
    const steps: Record<string, number[]> = {
      ArrowUp: [y - 1, x],
      ArrowDown: [y + 1, x],
      ArrowLeft: [y, x - 1],
      ArrowRight: [y, x + 1],
    };
    const to = isLetter ? [Math.floor(onward / width), onward % width] : steps[key];
    document.querySelector<HTMLElement>(`[data-box="${to?.join(" ")}"]`)?.focus();
  };
  const [focusY = 0, focusX = 0] = boxes[focus[0] ?? 0]?.[focus[1] ?? 0] ? focus : [];
  return (
    <div class="painter">
      <div
        class={isCentred ? "boxes centred" : "boxes"}
        style={{ gridTemplateColumns: `repeat(${width}, minmax(0, 32px))` }}
        onPointerDown={(event) => drag(event, true)}
        onPointerMove={(event) => drag(event)}
        onPointerUp={lift}
        onPointerLeave={lift}
      >
        {boxes.map((row, y) =>
          row.map((letter, x) => (
            <button
              type="button"
              key={`${y} ${x}`}
              data-box={`${y} ${x}`}
              style={{ background: letters.get(letter)?.tint, gridRow: y + 1 }}
              tabIndex={y === focusY && x === focusX ? 0 : -1}
              aria-label={`Row ${y + 1}, column ${x + 1}: ${letters.get(letter)?.meaning ?? letter}`}
              title={letters.get(letter)?.meaning}
              onFocus={() => setFocus([y, x])}
              onKeyDown={(event) => press(event, y, x)}
            >
              {isToggle || letter === empty ? "" : letter}
            </button>
          )),
        )}
      </div>
      <div class="row">
        <span>
          Rows <Stepper name="rows" value={boxes.length} most={DEEPEST} onChange={(rows) => resize(rows || 1, width)} />
        </span>
        <span>
          Columns <Stepper name="columns" value={width} most={WIDEST} onChange={widen} />
        </span>
      </div>
      {!isToggle && (
        <div class="chips">
          {[...letters].map(([letter, { meaning, tint }]) => (
            <button type="button" key={letter} aria-pressed={letter === brush} onClick={() => setBrush(letter)}>
              <b style={{ background: tint }}>{letter}</b> {meaning}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
