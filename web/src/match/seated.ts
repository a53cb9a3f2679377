/** A match on the server, from the seats that this browser holds in it. */
import { ApiError, hasStatus, request } from "../api/request";
import type { Chat, Document, Hint, Room, Tickets } from "../api/schema";
import { keepTickets } from "../api/tickets";
import type { Point } from "../board/Viewport";
import { OPFOR, sideOf } from "../frame/sides";
import type { Admission } from "./room/admission";
import { Company } from "./room/company";
import { waitingLine } from "./room/headlines";
import { Line, type Message, persistently } from "./room/line";
import { Session } from "./session";

const SEEN_AFTER_MS = 1000;
const UNSEATED = "Your seat has been issued anew or handed to the computer. You are now watching.";

export class Seated extends Session {
  readonly tickets: Tickets;
  readonly company: Company;
  token: string;
  offline = false;
  /** What happened while the player was away is being animated. */
  isCatchingUp = false;
  /** A token has stopped working, so the match must be opened afresh. */
  onRefused = () => {};

  private readonly missed: Document[];
  private sending = false;
  private line: Line | undefined;
  private seenTimer: number | undefined;

  constructor({ tickets, token, info, document, room, missed, isUnseated }: Admission) {
    super(info, missed[0] ?? document);
    this.tickets = tickets;
    this.token = token;
    this.company = new Company(tickets, room, () => this.onChange());
    this.missed = missed.length ? [...missed.slice(1), document] : [];
    this.missedFrom = (missed.length && room.seen) || null;
    if (isUnseated) this.notice = { text: UNSEATED, lasting: true };
  }

  override start() {
    this.isCatchingUp = this.missed.length > 0;
    if (this.isCatchingUp) this.queue(...this.missed);
    else super.start();
    this.connect();
    document.addEventListener("visibilitychange", this.comeBack);
  }

  override close() {
    super.close();
    this.line?.close();
    document.removeEventListener("visibilitychange", this.comeBack);
  }

  override get isBusy() {
    return this.playing || this.sending;
  }

  /** What a friend does is kept for a player who is looking at another tab. */
  protected override get isHeld() {
    return this.paused || (document.hidden && this.company.isOnline && !!this.side);
  }

  /** At one screen, the hand is covered as soon as the other player is next, so that both can watch. */
  override get isCovered() {
    const next = this.latest.waiting_for;
    return !!next && this.isAnotherPlayerHere(next) && !!this.secretsFrom(next);
  }

  /** What the next player at this screen must not see, or show. */
  private secretsFrom(next: string): string | null {
    return this.game.secrets?.(this, next) ?? null;
  }

  private isAnotherPlayerHere(seat: string) {
    return this.isHotSeat && seat !== this.shown.seat && seat in this.tickets.tokens;
  }

  override get side() {
    const sides = new Set(Object.keys(this.tickets.tokens).map(sideOf));
    return sides.size === 1 ? [...sides][0] : undefined;
  }

  override get isHotSeat() {
    return Object.keys(this.tickets.tokens).length > 1;
  }

  /** Whether the server waits for somebody at this screen, even if the animation has yet to get there. */
  get isAwaited() {
    return (this.latest.waiting_for ?? "") in this.tickets.tokens;
  }

  override get headline(): Session["headline"] {
    const { handover } = this;
    if (this.offline) return { tag: "Offline", lead: "Reconnecting.", text: "The game is kept on the server." };
    if (this.isBusy) return undefined;
    if (!handover) return waitingLine(this);
    const text = `Secret ${this.secretsFrom(handover) ?? "things"} are covered.`;
    return { seat: handover, tag: this.nameOf(handover), lead: "Pass the screen.", text };
  }

  /** "You", "Computer", a person's name, or failing that the side's. */
  override nameOf(seat: string) {
    const sitter = this.company.seat(seat);
    if (seat !== OPFOR && sitter?.player !== "human") return "Computer";
    if (!this.isHotSeat && seat === this.shown.seat) return "You";
    return (!(seat in this.tickets.tokens) && sitter?.name) || super.nameOf(seat);
  }

  override play([choice, ...then]: string[]) {
    return this.send("choices", { version: this.shown.version, choice, then });
  }

  override undo() {
    return this.send("undo", { version: this.shown.version });
  }

  /** Leave choices for this seat's next decisions. */
  plan(choices: string[]) {
    return this.send("plan", { version: this.latest.version, choices }, "PUT");
  }

  /** Whether no person plays against this seat, and no lesson says what to do. */
  get mayAskHint() {
    const { seat, lesson } = this.shown;
    const rivals = this.company.room.seats.filter((each) => sideOf(each.seat) !== sideOf(seat ?? ""));
    return !!seat && !lesson?.play.length && rivals.every((each) => each.player !== "human");
  }

  async askHint() {
    const { version } = this.shown;
    const thinking = { text: "The computer is thinking…", lasting: true };
    this.tell(thinking);
    try {
      const { choices, advice } = await this.call<Hint>("hint", { version });
      if (this.notice !== thinking) return;
      const run = () => (this.shown.version === version ? this.play(choices) : this.tell(null));
      this.tell({ text: "In your place the computer would:", advice, choices, override: { label: "Play it", run } });
    } catch (error) {
      if (this.notice === thinking) this.report(error);
    }
  }

  resign() {
    return this.send("resign", {});
  }

  override setOrders(orders: object) {
    return this.send("orders", orders, "PUT");
  }

  /** Go to the next battle of the campaign, with every seat that this browser holds. */
  goOn() {
    const { id, tokens, spectator } = this.tickets;
    return this.attempt(async () => {
      let next: Tickets | undefined;
      for (const token of [spectator, ...Object.values(tokens)])
        next = keepTickets(await request<Tickets>(`/matches/${id}/sequel`, {}, token));
      if (next) location.hash = `#/match/${next.id}`;
    });
  }

  /** A request about the people rather than the game. Gives whether it was granted. */
  async arrange(route: string, body: object, method = "POST") {
    try {
      this.hear(await this.call<Room | Chat>(route, body, method));
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  point({ x, y }: Point) {
    this.line?.send({ type: "point", x, y, to_side: this.company.toSide });
  }

  /** The next player has the screen: show their seat. */
  async takeOver() {
    const token = this.tickets.tokens[this.handover ?? ""];
    if (!token || this.sending) return;
    await this.attempt(async () => {
      this.show(await request<Document>(`/matches/${this.tickets.id}?since=0`, undefined, token));
      this.token = token;
      this.handover = null;
      this.connect();
    });
  }

  protected ask<Answer>(query: object) {
    return persistently(() => this.call<Answer>("query", query));
  }

  private call<Reply>(route: string, body: object, method = "POST") {
    return request<Reply>(`/matches/${this.tickets.id}/${route}`, body, this.token, method);
  }

  private send(route: string, body: object, method = "POST") {
    if (this.sending) return Promise.resolve();
    const path = `${route}?since=${this.events.length}`;
    const once = async (isRepeat: boolean) => {
      try {
        this.hear(await this.call<Document>(path, body, method));
      } catch (error) {
        // The first try was stored, and only its reply was lost.
        if (!(isRepeat && hasStatus(error, 409))) throw error;
      }
    };
    return this.attempt(() => persistently(once));
  }

  private async attempt(work: () => Promise<void>) {
    this.sending = true;
    this.tell(null);
    try {
      await work();
    } catch (error) {
      this.paused = this.info.paced;
      this.report(error);
    } finally {
      this.sending = false;
      if (!this.playing) this.settle();
    }
  }

  private report(error: unknown) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 401) return this.onRefused();
    // A refusal by the rules passes. A failure of the store or of the rules' code has to be read, and perhaps copied.
    this.tell({ text: error.message, rule: error.rule, lasting: !error.rule && error.status !== 409 });
  }

  private connect() {
    this.line?.close();
    if (this.closed) return;
    this.line = new Line(this.tickets.id, this.token, this.events.length, {
      onMessage: (message) => this.hear(message),
      onRefused: () => this.onRefused(),
      onOffline: (isOffline) => {
        this.offline = isOffline;
        this.onChange();
      },
    });
  }

  private hear(message: Message) {
    if (message.type) this.company.hear(message);
    else if (message.seat === this.latest.seat && message.version > this.latest.version) this.queue(message);
    this.onChange();
  }

  private readonly comeBack = () => {
    if (document.hidden || !this.company.isOnline) return;
    this.isCatchingUp = !!this.current;
    this.wake();
    this.noteSeen();
    this.onChange();
  };

  /** Tell the server how far the player has watched, for the next "since you left". */
  private noteSeen() {
    clearTimeout(this.seenTimer);
    const events = this.log.length;
    if (document.hidden || !this.shown.seat || !this.company.isOnline || events <= this.company.room.seen) return;
    // If it fails, a little is merely shown again.
    this.seenTimer = setTimeout(() => this.call("seen", { events }, "PUT").catch(() => {}), SEEN_AFTER_MS);
  }

  /** Hand over, or let a watched game go on. */
  protected override settle() {
    const next = this.shown.waiting_for;
    this.isCatchingUp = false;
    this.noteSeen();
    this.handover = next && this.isAnotherPlayerHere(next) ? next : null;
    // After a failure the player is asked, so that it is not tried for ever.
    if (this.handover && !this.secretsFrom(this.handover) && !this.notice && !this.closed) void this.takeOver();
    if (this.info.paced && next && !this.paused && !this.closed) void this.send("advance", {});
    super.settle();
  }
}
