/** Links that carry a secret. It stands after the #, which no server or referrer is sent, and leaves on arrival. */
import { heldTickets, keepTickets } from "./tickets";

export const invitationLink = (id: string, code: string) => `#/join/${id}/${code}`;
export const spectatorLink = (id: string, token: string) => `#/watch/${id}/${token}`;
export const personalLink = (key: string) => `#/me/${key}`;

// A chat program or a sentence may have stuck punctuation to the end.
const WITH_SECRET = /^(#\/(?:host|me|(?:join|watch)\/[\w-]+))\/([\w-]+)/;

/** The present address, once any secret in it has been put away. */
export function arrive(): string {
  const [, page, secret] = WITH_SECRET.exec(location.hash) ?? [];
  if (!page || !secret) return location.hash;
  const [, kind, id = ""] = page.split("/");
  if (kind !== "watch") sessionStorage.setItem(`holotable.${page}`, secret);
  else if (!Object.keys(heldTickets(id)?.tokens ?? {}).length)
    keepTickets({ id, tokens: {}, spectator: secret, invitations: {} });
  history.replaceState(null, "", kind === "watch" ? `#/match/${id}` : page);
  return location.hash;
}

/** The secret with which this tab came to a page. It outlasts a reload, until it is spent. */
export const broughtTo = (page: string) => sessionStorage.getItem(`holotable.${page}`) ?? undefined;
export const spend = (page: string) => sessionStorage.removeItem(`holotable.${page}`);
