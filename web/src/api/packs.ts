/** The component packs that this browser plays with. */
import { type Head, library } from "./desk";
import { recall, remember } from "./stored";

export type Pack = Head & { tables?: object; removed?: object };

export const packShelf = (game: string) => library<Pack>(game, "pack");

/** The ids of the packs that new games use. A later one overrides an earlier one. */
export const packsInUse = (game: string) => recall<string[]>(`packs.${game}`, []);

export function setInUse(game: string, id: string, isUsed: boolean) {
  remember(`packs.${game}`, [...packsInUse(game).filter((each) => each !== id), ...(isUsed ? [id] : [])]);
}

export async function chosenPacks(game: string): Promise<Pack[]> {
  const shelf = packShelf(game);
  const saved = packsInUse(game).length ? await shelf.list() : [];
  const ids = packsInUse(game).filter((id) => saved.some((each) => each.id === id));
  return Promise.all(ids.map(async (id) => (await shelf.open(id)).document));
}
