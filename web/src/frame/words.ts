import type { Chapter } from "../api/schema";

export const capitalised = (word: string) => word.replace(/[a-z]/, (letter) => letter.toUpperCase());

export const percent = (chance: number) => {
  // An exact half rounds up, in whatever order the server added its parts.
  const rounded = Math.round(chance * 100 + 1e-9);
  return rounded === 100 && chance < 1 - 1e-9 ? ">99%" : rounded === 0 && chance > 1e-9 ? "<1%" : `${rounded}%`;
};
export const figure = (value: number | null | undefined) => `${value ?? "–"}`.replace("-", "−");
export const signed = (value: number) => (value > 0 ? `+${value}` : figure(value));
/** 1 to `last`. */
export const upTo = (last: number) => Array.from({ length: last }, (_, place) => place + 1);

/** A scenario's title, with its place in a campaign. */
export const titleOf = ({ title, campaign }: { title: string; campaign: Chapter | null }) =>
  campaign ? `${campaign.title} ${campaign.number} of ${campaign.of}: ${title}` : title;

/** Those of some facts that hold, as one line. */
export const facts = (...all: unknown[]) => all.filter(Boolean).join(", ");
