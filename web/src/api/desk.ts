/** A game's tools on the server, and the library of their documents. */
import { request } from "./request";
import type { Entry, Filed, Listed } from "./schema";
import { readUpload } from "./transfer";

export type Stored<T> = Omit<Filed, "document"> & { document: T };
/** What every document begins with. */
export type Head = { format: number; game: string; kind: string; title: string };
/** A scenario in the library: its TOML file. */
export type ScenarioFile = Head & { text: string };
type Edition = Pick<Listed, "id" | "revision">;

export const askTool = <T>(game: string, tool: string, query: object) =>
  request<T>(`/games/${game}/tools/${tool}`, query);

/** The documents of every game and kind, newest first. */
export const wholeLibrary = () => request<Entry[]>("/library");

/** Checks and stores whatever the file holds. */
export const importFile = async (file: File) => request<Stored<Head>>("/library", await readUpload(file));

export const scenarioFile = (game: string, title: string, text: string): ScenarioFile => ({
  format: 1,
  game,
  kind: "scenario",
  title,
  text,
});

export function library<T extends object>(game: string, kind: string) {
  const shelf = `/games/${game}/library/${kind}`;
  const at = ({ id, revision }: Edition) => `${shelf}/${id}?revision=${revision}`;
  return {
    list: () => request<Listed[]>(shelf),
    open: (id: string) => request<Stored<T>>(`${shelf}/${id}`),
    /** As a new document, or over one as it was last seen: if that has changed since, an ApiError of status 409. */
    save: (document: T, over?: Edition) =>
      request<Stored<T>>(over ? at(over) : shelf, document, undefined, over ? "PUT" : "POST"),
    /** Gives what is left. */
    remove: (edition: Edition) => request<Listed[]>(at(edition), {}, undefined, "DELETE"),
    /** The document in a file, checked and not stored. */
    read: async (file: File) => request<T>(`/games/${game}/files/${kind}`, await readUpload(file)),
  };
}
