/** A force being bought. The server prices it and says what is wrong with it. */
import type { Session } from "../../../match/session";
import { useDraft, useQuery } from "../orders/useDraft";
import { tableOf } from "../types";

/** A vehicle, with or without a squad; or a squad on foot. */
export interface Item {
  vehicle?: string;
  squad?: string;
}

interface Force {
  platoons: Item[][];
  extras: string[];
}

export const SQUADS: Record<string, string> = { tvlg: "TVLG squad", mortar: "Mortar squad" };
const EXTRAS = ["objective", "crater"];

function written({ platoons, extras }: Force) {
  const items = platoons.map((platoon) => platoon.map((item) => [item.vehicle, item.squad].filter(Boolean).join("+")));
  return [...items, extras].filter((part) => part.length).join("/");
}

function read(key: string): Force {
  const parts = key
    .replace("buy ", "")
    .split("/")
    .map((part) => part.split(","));
  const item = (word: string): Item => {
    const [first = "", squad] = word.split("+");
    return first in SQUADS ? { squad: first } : { vehicle: first, squad };
  };
  return {
    platoons: parts
      .map((part) => part.filter((word) => !EXTRAS.includes(word)).map(item))
      .filter((part) => part.length),
    extras: parts.flat().filter((word) => EXTRAS.includes(word)),
  };
}

export type Purchasing = NonNullable<ReturnType<typeof usePurchase>>;

export function usePurchase(session: Session) {
  const { aids, moment, view } = tableOf(session);
  const shop = aids?.shop;
  const [force, setForce] = useDraft<Force>(moment && `${view.side}`, { platoons: [], extras: [] });
  const [open, setOpen] = useDraft(moment && `${view.side}`, 0);
  const { answer, isFresh } = useQuery(session, moment, shop ? { ask: "purchase", text: written(force) } : undefined);
  if (!shop) return undefined;

  const change = (number: number, items: Item[]) => {
    const platoons = Object.assign([...force.platoons], { [number]: items });
    setForce({ ...force, platoons: platoons.filter((platoon) => platoon.length) });
  };
  const count = (number: number, of: keyof Item) => force.platoons[number]?.filter((item) => item[of]).length ?? 0;
  const hasRoom = (number: number, item: Item) => count(number, item.vehicle ? "vehicle" : "squad") < shop.platoon_size;
  return {
    shop,
    force,
    open: Math.min(open, force.platoons.length),
    bill: answer?.bill ?? undefined,
    key: isFresh ? answer?.bill?.key : undefined,
    setOpen,
    change,
    setExtras: (extras: string[]) => setForce({ ...force, extras }),
    load: (key: string) => setForce(read(key)),
    clear: () => setForce({ platoons: [], extras: [] }),
    add(item: Item) {
      let number = Math.min(open, force.platoons.length);
      while (!hasRoom(number, item)) number++;
      setOpen(number);
      change(number, [...(force.platoons[number] ?? []), item]);
    },
  };
}
