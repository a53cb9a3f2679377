/** A force being bought. The server prices it and says what is wrong with it. */
import { upTo } from "../../../frame/words";
import type { Session } from "../../../match/session";
import { useDraft } from "../../../match/useDraft";
import { useQuery } from "../../../match/useQuery";
import type { Answer, Shop } from "../schema";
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

function written({ platoons, extras }: Force) {
  const items = platoons.map((platoon) => platoon.map((item) => [item.vehicle, item.squad].filter(Boolean).join("+")));
  return [...items, extras].filter((part) => part.length).join("/");
}

function read(key: string, shop: Shop): Force {
  const extras = [
    "objective",
    "crater",
    ...shop.stalls.flatMap((each) => [each.word, ...Object.values(each.turns ?? {})]),
  ];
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
      .map((part) => part.filter((word) => !extras.includes(word)).map(item))
      .filter((part) => part.length),
    extras: parts.flat().filter((word) => extras.includes(word)),
  };
}

export type Purchasing = NonNullable<ReturnType<typeof usePurchase>>;

export function usePurchase(session: Session) {
  const { aids, moment, view } = tableOf(session);
  const shop = aids?.shop;
  const [force, setForce] = useDraft<Force>(moment && `${view.side}`, { platoons: [], extras: [] });
  const [open, setOpen] = useDraft(moment && `${view.side}`, 0);
  const { answer, isFresh } = useQuery<Answer>(
    session,
    moment,
    shop ? { ask: "purchase", text: written(force) } : undefined,
  );
  if (!shop) return undefined;

  const change = (number: number, items: Item[]) => {
    const platoons = Object.assign([...force.platoons], { [number]: items });
    setForce({ ...force, platoons: platoons.filter((platoon) => platoon.length) });
  };
  const count = (number: number, of: keyof Item) => force.platoons[number]?.filter((item) => item[of]).length ?? 0;
  const isFort = (number: number) =>
    force.platoons[number]?.some((item) => shop.installations.includes(item.vehicle ?? ""));
  const hasRoom = (number: number, item: Item) =>
    !isFort(number) && count(number, item.vehicle ? "vehicle" : "squad") < shop.platoon_size;
  return {
    shop,
    force,
    open: Math.min(open, force.platoons.length),
    bill: answer?.bill ?? undefined,
    key: isFresh ? answer?.bill?.key : undefined,
    setOpen,
    change,
    countOf: (word: string) => force.extras.filter((each) => each === word).length,
    setCount: (word: string, wanted: number) =>
      setForce({
        ...force,
        extras: [...force.extras.filter((each) => each !== word), ...upTo(wanted).map(() => word)],
      }),
    /** An installation is a platoon with its garrison. */
    build: (vehicle: string) =>
      change(force.platoons.length, [{ vehicle }, ...upTo(shop.garrison).map(() => ({ squad: "tvlg" }))]),
    load: (key: string) => setForce(read(key, shop)),
    clear: () => setForce({ platoons: [], extras: [] }),
    add(item: Item) {
      let number = Math.min(open, force.platoons.length);
      while (!hasRoom(number, item)) number++;
      setOpen(number);
      change(number, [...(force.platoons[number] ?? []), item]);
    },
  };
}
