/** Lists to choose from: what is in the library, and the stock vehicles. */
import { useEffect, useState } from "preact/hooks";
import type { Listed } from "../../../api/schema";
import { Delete } from "../../../workshop/controls";
import { Likeness } from "./parts";
import type { Design } from "./schema";
import "./shelves.css";

interface SavedProps {
  heading: string;
  shelf: { list(): Promise<Listed[]>; remove(listed: Listed): Promise<Listed[]> };
  onPick(listed: Listed): Promise<unknown>;
  /** Without it, nothing can be deleted. */
  onRemoved?(id: string): void;
  onFailure(error: Error): void;
}

export function Saved({ heading, shelf, onPick, onRemoved, onFailure }: SavedProps) {
  const [saved, setSaved] = useState<Listed[]>([]);
  useEffect(() => void shelf.list().then(setSaved, onFailure), []);
  const remove = async (listed: Listed) => {
    setSaved(await shelf.remove(listed));
    onRemoved?.(listed.id);
  };
  return (
    <>
      {saved.length > 0 && <h3>{heading}</h3>}
      {saved.map((listed) => (
        <article key={listed.id} class="saved-design" aria-label={listed.title}>
          <button type="button" onClick={() => onPick(listed).catch(onFailure)}>
            <b>{listed.title}</b> <small>{listed.summary}</small>
          </button>
          {onRemoved && <Delete title={listed.title} onConfirm={() => remove(listed).catch(onFailure)} />}
        </article>
      ))}
    </>
  );
}

export function StockButton({ design, onClick }: { design: Design; onClick(): void }) {
  const { name, role, origin = "stand-in", origins = {} } = design.vehicle;
  return (
    <button type="button" onClick={onClick}>
      <Likeness design={design} size={44} />
      <span>
        <b>{name}</b> {[origin, ...Object.values(origins)].includes("stand-in") && <mark>stand-in</mark>}
        <small>
          {role} · {design.points} points
        </small>
      </span>
    </button>
  );
}
