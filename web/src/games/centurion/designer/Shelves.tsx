/** Lists to choose from: what is in the library, and the stock vehicles. */
import { useEffect, useState } from "preact/hooks";
import type { Listed } from "../../../api/schema";
import { Button } from "../../../frame/Button";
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
  const [doomed, setDoomed] = useState<string>();
  useEffect(() => void shelf.list().then(setSaved, onFailure), []);
  const remove = async (listed: Listed) => {
    setSaved(await shelf.remove(listed));
    onRemoved?.(listed.id);
  };
  const deleting = (listed: Listed) =>
    doomed === listed.id ? (
      <Button onClick={() => remove(listed).catch(onFailure)}>Delete for good</Button>
    ) : (
      <button type="button" class="link" aria-label={`Delete ${listed.title}`} onClick={() => setDoomed(listed.id)}>
        Delete
      </button>
    );
  return (
    <>
      {saved.length > 0 && <h3>{heading}</h3>}
      {saved.map((listed) => (
        <div key={listed.id} class="saved-design">
          <button type="button" onClick={() => onPick(listed).catch(onFailure)}>
            <b>{listed.title}</b> <small>{listed.summary}</small>
          </button>
          {onRemoved && deleting(listed)}
        </div>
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
