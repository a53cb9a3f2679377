/** The side that the rules themselves play, which is never among a scenario's sides. */
export const OPFOR = "opfor";

export const sideOf = (seat: string | null | undefined) => seat?.split("/")[0] ?? "";

export function sideName(sides: Record<string, string>, seat: string | null | undefined): string | undefined {
  return seat === OPFOR ? "OPFOR" : sides[sideOf(seat)];
}

/** "Militia", or where `seats` has several on that side "Militia player 2". */
export function seatTitle(sides: Record<string, string>, seats: string[], seat: string) {
  const name = sideName(sides, seat) ?? seat;
  return seats.includes(`${sideOf(seat)}/2`) ? `${name} player ${seat.split("/")[1] ?? 1}` : name;
}
