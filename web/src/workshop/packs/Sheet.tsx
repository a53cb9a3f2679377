/** A table that works as a spreadsheet does: type over a cell, move by keys, paste a block. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ColumnInfo, PackView } from "../../api/schema";
import { lettersOf, Miniature } from "./Painter";
import { blockOf, completed, hasHeader } from "./pasting";
import type { PackWork, Place } from "./work";
import "./sheet.css";

interface Props {
  work: PackWork;
  view: PackView;
  at: Place;
  /** Changes whenever the cell should take the focus. */
  visit: number;
  onMove(place: Place): void;
  onPastedSheet(text: string): void;
}

export function Sheet({ work, view: { shown, faults }, at, visit, onMove, onPastedSheet }: Props) {
  const { columns } = shown;
  const lines = shown.is_one_row ? work.lines : [...work.lines, columns.map(() => "")];
  const label = Math.max(
    0,
    columns.findIndex(({ title }) => title === "Name"),
  );
  // Where a run of Tabs began: Enter goes on from under it.
  const margin = useRef<number>(undefined);
  const move = (down: number, across: number, by?: "Tab" | "Enter") => {
    const index = at[0] * columns.length + at[1] + across;
    const left = (by === "Enter" ? margin.current : undefined) ?? at[1] + across;
    const [y, x] = by === "Tab" ? [Math.floor(index / columns.length), index % columns.length] : [at[0] + down, left];
    margin.current = by === "Tab" ? (margin.current ?? at[1]) : undefined;
    const isThere = !!columns[x] && (shown.is_one_row ? y === 0 : y >= 0 && work.hasLine(y - 1));
    if (isThere) onMove([y, x]);
    return isThere;
  };
  const paste = (text: string) => {
    const block = blockOf(text);
    if (hasHeader(block, columns)) onPastedSheet(text);
    else work.write(at, block);
  };
  const cell = (cells: string[], y: number, column: ColumnInfo, x: number) => {
    const fault = faults.find((each) => each.table === shown.name && each.line === y && (each.column ?? label) === x);
    const isStandIn = shown.lines[y]?.stand_ins.includes(x);
    const text = cells[x] ?? "";
    const face = column.shape === "grid" && text ? <Miniature text={text} letters={lettersOf(column, cells)} /> : text;
    const isHere = y === at[0] && x === at[1];
    return (
      <td
        key={x}
        class={[x === label && "label", isStandIn && "stand-in", fault && "faulty"].filter(Boolean).join(" ")}
        title={fault?.cause ?? (isStandIn ? "A stand-in, not the publisher’s value" : undefined)}
        onMouseDown={(event) => {
          if (isHere) return;
          event.preventDefault();
          (document.activeElement as HTMLElement | null)?.blur();
          margin.current = undefined;
          onMove([y, x]);
        }}
      >
        {isHere ? (
          <Cursor
            text={text}
            visit={visit}
            name={`${column.title} of ${cells[label] || "a new row"}`}
            isFaulty={!!fault}
            onEnter={(typed) => work.write(at, [[completed(typed, column)]])}
            onMove={move}
            onPaste={paste}
          >
            {face}
          </Cursor>
        ) : (
          <span>{face || (y === work.lines.length && x === label && <i>Add a row</i>)}</span>
        )}
      </td>
    );
  };
  return (
    <div class="pack-sheet">
      <table aria-label="Values">
        <thead>
          <tr>
            {columns.map(({ title, help, takes }, x) => (
              <th key={title} scope="col" class={x === label ? "label" : ""} title={`${help} ${takes}`}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((cells, y) => (
            <tr key={y} class={y === at[0] ? "current" : ""}>
              {columns.map((column, x) => cell(cells, y, column, x))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface CursorProps {
  text: string;
  name: string;
  visit: number;
  isFaulty: boolean;
  children: ComponentChildren;
  onEnter(text: string): void;
  /** Whether there was a cell to move to. */
  onMove(down: number, across: number, by?: "Tab" | "Enter"): boolean;
  onPaste(text: string): void;
}

const STEPS: Record<string, Place> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The cell in hand. Its text is selected, so typing replaces it; F2 or a click puts the caret in it. */
function Cursor({ text, name, visit, isFaulty, children, onEnter, onMove, onPaste }: CursorProps) {
  const input = useRef<HTMLInputElement>(null);
  const typed = useRef<string>(undefined);
  const [mode, setMode] = useState<"whole" | "typing" | "caret">("whole");
  useLayoutEffect(() => {
    if (!visit) return;
    input.current?.focus({ preventScroll: true });
    input.current?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [visit]);
  useLayoutEffect(() => {
    if (!input.current || typed.current !== undefined || (mode === "caret" && input.current.value === text)) return;
    input.current.value = text;
    if (document.activeElement === input.current) input.current.select();
  });
  const finish = (entered = typed.current) => {
    typed.current = undefined;
    setMode("whole");
    if (entered !== undefined) onEnter(entered);
  };
  const handle = ({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent) => {
    const [step, way, hasCommand] = [STEPS[key], shiftKey ? -1 : 1, ctrlKey || metaKey];
    if (key === "Enter" || key === "Tab") {
      finish(typed.current ?? (hasCommand ? text : undefined));
      return key === "Tab" || hasCommand ? onMove(0, way, "Tab") : onMove(way, 0, "Enter") || true;
    }
    if (step && !(mode === "caret" && step[1])) {
      finish();
      return onMove(...step) || true;
    }
    if (key === "F2") {
      setMode("caret");
      input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
    } else if (key === "Escape" && mode === "whole") document.querySelector<HTMLElement>(".pack-panel")?.focus();
    else if (key === "Escape") {
      typed.current = undefined;
      setMode("whole");
    } else {
      // The page's own Ctrl+S follows, and must find what is typed here.
      if (key === "s" && hasCommand) finish();
      return false;
    }
    return true;
  };
  return (
    <span class={mode}>
      {children}
      <input
        ref={input}
        aria-label={name}
        aria-invalid={isFaulty}
        data-own-undo={mode === "whole" ? undefined : ""}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={() => setMode("caret")}
        onInput={({ currentTarget }) => {
          typed.current = currentTarget.value;
          if (mode === "whole") setMode("typing");
        }}
        onBlur={() => finish()}
        onKeyDown={(event) => !event.isComposing && handle(event) && event.preventDefault()}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text/plain") ?? "";
          if (!/[\t\n]/.test(pasted)) return;
          event.preventDefault();
          typed.current = undefined;
          setMode("whole");
          onPaste(pasted);
        }}
      />
    </span>
  );
}
