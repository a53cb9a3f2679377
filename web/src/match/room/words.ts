/** How seats and terms are put, at the table and in the lobby alike. */
import type { SeatInfo, Terms } from "../../api/schema";
import { span } from "../../frame/times";

export const DAY = 86_400;
export const PRESET =
  "It sets sensible standing orders, which each player can change, and skips prompts with nothing to play. " +
  "Play changes hands far less often, but a skipped prompt tells the other side what you do not hold.";
export const HANDING_OVER =
  "It plays on from here, knowing only what that seat knows. The host can invite a person back.";

export function sitter({ player, vacancy, name }: SeatInfo, isMine: boolean) {
  if (vacancy) return vacancy === "open" ? "Open seat" : "Invited";
  if (player !== "human") return "Computer";
  return isMine ? "You" : name || "A player";
}

export function watching(count: number, isOneOfThem: boolean) {
  if (!isOneOfThem) return `${count} watching`;
  return count > 1 ? `You and ${count - 1} more are watching` : "You are watching";
}

export function pace({ clock_seconds, deadline_days }: Terms) {
  const limits = [
    clock_seconds && `Live, with ${span(clock_seconds)} for each decision; then the table gives a safe answer.`,
    deadline_days && `By mail, with ${span(deadline_days * DAY)} to answer; then the other side may claim the game.`,
  ];
  return limits.filter(Boolean).join(" ") || "No time limit.";
}
