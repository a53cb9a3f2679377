/** A game's tools on the server, and the library of their documents. */
import { request } from "./request";
import type { Filed, Listed } from "./schema";
import { recall, remember } from "./stored";
import { readUpload } from "./transfer";

export type Stored<T> = Omit<Filed, "document"> & { document: T };
type Edition = Pick<Listed, "id" | "revision">;

export const askTool = <T>(game: string, tool: string, query: object) =>
  request<T>(`/games/${game}/tools/${tool}`, query);

export function library<T extends object>(game: string, kind: string) {
  const shelf = `/games/${game}/library/${kind}`;
  const at = ({ id, revision }: Edition) => `${shelf}/${id}?revision=${revision}`;
  const token = () => recall<string | undefined>("library", undefined);
  return {
    list: () => request<Listed[]>(shelf, undefined, token()),
    open: (id: string) => request<Stored<T>>(`${shelf}/${id}`, undefined, token()),
    /** As a new document, or over one as it was last seen: if that has changed since, an ApiError of status 409. */
    async save(document: T, over?: Edition) {
      if (over) return request<Stored<T>>(at(over), document, token(), "PUT");
      const stored = await request<Stored<T>>(shelf, document, token());
      remember("library", stored.token);
      return stored;
    },
    /** Gives what is left. */
    remove: (edition: Edition) => request<Listed[]>(at(edition), {}, token(), "DELETE"),
    /** The document in a file, checked and not stored. */
    read: async (file: File) => request<T>(`/games/${game}/files/${kind}`, await readUpload(file)),
  };
}
