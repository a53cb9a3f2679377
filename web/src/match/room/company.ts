/** The people at a match: who sits where, who is here, what they said and where they point. */
import type { Chat, Line, Pointing, Presence, Room, Tickets } from "../../api/schema";
import { recall, remember } from "../../api/stored";

const POINTED_MS = 4000;

export class Company {
  presence: Presence | undefined;
  lines: Line[] = [];
  /** Each seat's latest, for a few seconds. */
  pointings: (Pointing & { id: number })[] = [];
  /** Whom this player's words and pointing reach. */
  toSide = false;
  /** Which of the table's own windows is open. */
  window: "chat" | "players" | null = null;

  private pointed = 0;
  /** How many seconds the server's clock is ahead of this device's. */
  private skew = 0;

  constructor(
    private readonly tickets: Tickets,
    public room: Room,
    private readonly onChange: () => void,
  ) {
    this.enter(room);
    // Whoever made the match is first shown the links to hand out.
    const isCreator = room.seats.some(({ seat, is_guest }) => seat in tickets.tokens && !is_guest);
    if (this.vacancies.some(({ seat }) => isCreator || tickets.invitations?.[seat])) this.window = "players";
  }

  hear(message: Room | Chat | Presence | Pointing) {
    if (message.type === "room") this.enter(message);
    else if (message.type === "presence") this.presence = message;
    else if (message.type === "chat") this.lines = [...this.lines.slice(0, message.lines_from), ...message.lines];
    else this.mark(message);
  }

  private enter(room: Room) {
    // A reply may arrive after the socket has brought something newer.
    if ((room.now ?? 0) < (this.room.now ?? 0)) return;
    const wasFilling = this.vacancies.length > 0;
    this.room = room;
    this.skew = (room.now ?? 0) - Date.now() / 1000;
    if (wasFilling && !this.vacancies.length && this.window === "players") this.window = null;
  }

  private mark(pointing: Pointing) {
    const id = ++this.pointed;
    this.pointings = [...this.pointings.filter(({ seat }) => seat !== pointing.seat), { ...pointing, id }];
    setTimeout(() => {
      this.pointings = this.pointings.filter((each) => each.id !== id);
      this.onChange();
    }, POINTED_MS);
  }

  open(window: Company["window"]) {
    this.window = window;
    this.onChange();
  }

  setToSide(toSide: boolean) {
    this.toSide = toSide;
    this.onChange();
  }

  /** By the server's clock. */
  get now() {
    return Date.now() / 1000 + this.skew;
  }

  seat(name: string | null) {
    return this.room.seats.find(({ seat }) => seat === name);
  }

  get vacancies() {
    return this.room.seats.filter(({ vacancy }) => vacancy);
  }

  /** Whether anybody at another screen has, or may have, a part in the match. */
  get isOnline() {
    const { seats, terms } = this.room;
    const hasGuests = seats.some((each) => each.is_guest || each.vacancy);
    return hasGuests || !!(terms.clock_seconds || terms.deadline_days) || this.lines.some(({ seat }) => seat);
  }

  /** When the last line that this browser has shown was written. */
  get readUntil() {
    return recall(`read.${this.tickets.id}`, 0);
  }

  markRead() {
    remember(`read.${this.tickets.id}`, this.lines.at(-1)?.at ?? 0);
  }
}
