/** The side that the rules themselves play, which is never among a scenario's sides. */
export const OPFOR = "opfor";

export const sideOf = (seat: string | null | undefined) => seat?.split("/")[0] ?? "";

export function sideName(sides: Record<string, string>, seat: string | null | undefined): string | undefined {
  return seat === OPFOR ? "OPFOR" : sides[sideOf(seat)];
}
