/** A match on the server, from the seats that this browser holds in it. */
import { ApiError, request } from "../api/request";
import type { Document, MatchInfo, Tickets } from "../api/schema";
import { keepTickets, ticketsFor } from "../api/stored";
import { OPFOR, sideOf } from "../frame/sides";
import { Session } from "./session";

const RECONNECT_MS = 1000;

export class Seated extends Session {
  offline = false;

  private sending = false;
  private socket: WebSocket | undefined;

  static async open(id: string): Promise<Seated> {
    const tickets = await ticketsFor(id);
    const seats = Object.values(tickets.tokens);
    const token = (seats.length === 1 && seats[0]) || tickets.spectator;
    const [info, document] = await Promise.all([
      request<MatchInfo>(`/matches/${id}/info`, undefined, token),
      request<Document>(`/matches/${id}?since=0`, undefined, token),
    ]);
    return new Seated(tickets, token, info, document);
  }

  private constructor(
    readonly tickets: Tickets,
    private token: string,
    info: MatchInfo,
    document: Document,
  ) {
    super(info, document);
  }

  override start() {
    this.connect();
    super.start();
  }

  override close() {
    super.close();
    this.socket?.close();
  }

  override get isBusy() {
    return this.playing || this.sending;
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

  override get headline() {
    const { handover } = this;
    if (this.offline) return { tag: "Offline", lead: "Reconnecting.", text: "The game is kept on the server." };
    if (!handover || this.isBusy) return undefined;
    const text = `Secret ${this.secretsFrom(handover) ?? "things"} are covered.`;
    return { seat: handover, tag: this.nameOf(handover), lead: "Pass the screen.", text };
  }

  /** "You", "Computer", or between people the side's name. */
  override nameOf(seat: string) {
    if (seat !== OPFOR && this.info.players[seat] !== "human") return "Computer";
    return !this.isHotSeat && seat === this.shown.seat ? "You" : super.nameOf(seat);
  }

  override play([choice, ...then]: string[]) {
    return this.send("choices", { version: this.shown.version, choice, then });
  }

  override undo() {
    return this.send("undo", { version: this.shown.version });
  }

  resign() {
    return this.send("resign", {});
  }

  /** Go to the next battle of the campaign, with every seat that this browser holds. */
  goOn() {
    const { id, tokens, spectator } = this.tickets;
    return this.attempt(async () => {
      let next: Tickets | undefined;
      for (const token of [spectator, ...Object.values(tokens)]) {
        const given = await request<Tickets>(`/matches/${id}/sequel`, {}, token);
        next = { ...given, tokens: { ...next?.tokens, ...given.tokens } };
      }
      if (next) location.hash = `#/match/${keepTickets(next).id}`;
    });
  }

  override setOrders(orders: object) {
    return this.send("orders", orders, "PUT");
  }

  protected ask<Answer>(query: object) {
    return request<Answer>(`/matches/${this.tickets.id}/query`, query, this.token);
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

  private send(route: string, body: object, method = "POST") {
    if (this.sending) return Promise.resolve();
    const path = `/matches/${this.tickets.id}/${route}?since=${this.events.length}`;
    const token = this.token;
    return this.attempt(async () => this.receive(await request<Document>(path, body, token, method)));
  }

  private async attempt(work: () => Promise<void>) {
    this.sending = true;
    this.tell(null);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.paused = this.info.paced;
      this.tell({ text: error.message, rule: error.rule });
    } finally {
      this.sending = false;
      if (!this.playing) this.settle();
    }
  }

  private connect() {
    const old = this.socket;
    const address = `${location.origin.replace("http", "ws")}/api/matches/${this.tickets.id}/live`;
    const socket = new WebSocket(address, ["holotable", this.token]);
    this.socket = socket;
    old?.close();
    socket.onmessage = (message) => {
      if (socket !== this.socket) return;
      this.offline = false;
      this.receive(JSON.parse(message.data));
      this.onChange();
    };
    socket.onclose = () => {
      if (socket !== this.socket || this.closed) return;
      this.offline = true;
      this.onChange();
      setTimeout(() => socket === this.socket && !this.closed && this.connect(), RECONNECT_MS);
    };
  }

  private receive(document: Document) {
    if (document.seat === this.latest.seat && document.version > this.latest.version) this.queue(document);
  }

  /** Hand over, or let a watched game go on. */
  protected override settle() {
    const next = this.shown.waiting_for;
    this.handover = next && this.isAnotherPlayerHere(next) ? next : null;
    // After a failure the player is asked, so that it is not tried for ever.
    if (this.handover && !this.secretsFrom(this.handover) && !this.notice && !this.closed) void this.takeOver();
    if (this.info.paced && next && !this.paused && !this.closed) void this.send("advance", {});
    super.settle();
  }
}
