/** One match as this browser sees it: the connection, and the playing-back of what happened. */
import { ApiError, request } from "../api/request";
import type { Document, Event_Any_ as GameEvent, MatchInfo, Tickets } from "../api/schema";
import { keepTickets, recall, remember, ticketsFor } from "../api/stored";
import { OPFOR, sideName, sideOf } from "../frame/sides";
import { type GameModule, gameModule } from "../games/registry";

export const SPEEDS = { Slow: 1.7, Normal: 1, Fast: 0.4, Instant: 0 };
export type Speed = keyof typeof SPEEDS;
const RECONNECT_MS = 1000;
const NOTICE_MS = 7000;

export interface Notice {
  text: string;
  rule?: string;
  override?: { label: string; run(): void };
}

export class Session {
  /** What is on the screen. It trails the server while events are animated. */
  shown: Document;
  log: GameEvent[];
  /** The event being animated. */
  current: GameEvent | null = null;
  notice: Notice | null = null;
  /** At one screen: the seat whose player must take over before its hand is shown. */
  handover: string | null = null;
  speed = recall<Speed>("speed", "Normal");
  paused = false;
  offline = false;
  onChange = () => {};

  private latest: Document;
  private events: GameEvent[];
  private frames: { document: Document; upTo: number }[] = [];
  private sending = false;
  private queries = 0;
  private playing = false;
  private skipping = false;
  private closed = false;
  private wake = () => {};
  private socket: WebSocket | undefined;
  private readonly game: GameModule;

  static async open(id: string): Promise<Session> {
    const tickets = await ticketsFor(id);
    const seats = Object.values(tickets.tokens);
    const token = (seats.length === 1 && seats[0]) || tickets.spectator;
    const [info, document] = await Promise.all([
      request<MatchInfo>(`/matches/${id}/info`, undefined, token),
      request<Document>(`/matches/${id}?since=0`, undefined, token),
    ]);
    return new Session(tickets, token, info, document);
  }

  private constructor(
    private readonly tickets: Tickets,
    private token: string,
    readonly info: MatchInfo,
    document: Document,
  ) {
    this.game = gameModule(info.scenario.game);
    this.shown = this.latest = document;
    this.events = document.events;
    this.log = [...document.events];
  }

  start() {
    this.connect();
    this.settle();
  }

  close() {
    this.closed = true;
    this.socket?.close();
  }

  get isBusy() {
    return this.playing || this.sending;
  }

  get isAsking() {
    return this.queries > 0;
  }

  /** The decision, once the screen has caught up with it. */
  get decision() {
    return this.isBusy || this.handover ? null : this.shown.decision;
  }

  /** At one screen, the hand is covered as soon as the other player is next, so that both can watch. */
  get isCovered() {
    const next = this.latest.waiting_for;
    return !!next && this.isAnotherPlayerHere(next) && !!this.secretsFrom(next);
  }

  /** What the next player at this screen must not see, or show. */
  secretsFrom(next: string) {
    return this.game.secrets?.(this, next) ?? null;
  }

  private isAnotherPlayerHere(seat: string) {
    return this.isHotSeat && seat !== this.shown.seat && seat in this.tickets.tokens;
  }

  /** The side of all who play at this screen, if they share one. */
  get side() {
    const sides = new Set(Object.keys(this.tickets.tokens).map(sideOf));
    return sides.size === 1 ? [...sides][0] : undefined;
  }

  get isHotSeat() {
    return Object.keys(this.tickets.tokens).length > 1;
  }

  /** "You", "Computer", or between people the side's name. */
  nameOf(seat: string) {
    const { players, scenario } = this.info;
    const name = sideName(scenario.sides, seat) ?? seat;
    if (seat === OPFOR) return name;
    if (players[seat] !== "human") return "Computer";
    if (!this.isHotSeat && seat === this.shown.seat) return "You";
    return `${sideOf(seat)}/2` in players ? `${name} player ${seat.split("/")[1] ?? 1}` : name;
  }

  play([choice, ...then]: string[]) {
    return this.send("choices", { version: this.shown.version, choice, then });
  }

  undo() {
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

  setOrders(orders: object) {
    return this.send("orders", orders, "PUT");
  }

  async query<Answer>(query: object) {
    this.queries++;
    this.onChange();
    try {
      return await request<Answer>(`/matches/${this.tickets.id}/query`, query, this.token);
    } finally {
      this.queries--;
      this.onChange();
    }
  }

  tell(notice: Notice | null) {
    this.notice = notice;
    this.onChange();
    if (notice && !notice.override) setTimeout(() => this.notice === notice && this.tell(null), NOTICE_MS);
  }

  setSpeed(speed: Speed) {
    this.speed = speed;
    remember("speed", speed);
    this.onChange();
  }

  setPaused(paused: boolean) {
    this.paused = paused;
    this.wake();
    if (!this.playing) this.settle();
    this.onChange();
  }

  skip() {
    this.skipping = true;
    this.wake();
  }

  /** The next player has the screen: show their seat. */
  async takeOver() {
    const token = this.tickets.tokens[this.handover ?? ""];
    if (!token || this.sending) return;
    await this.attempt(async () => {
      const document = await request<Document>(`/matches/${this.tickets.id}?since=0`, undefined, token);
      this.token = token;
      this.shown = this.latest = document;
      this.events = document.events;
      this.log = [...document.events];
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
    if (document.seat !== this.latest.seat || document.version <= this.latest.version) return;
    this.latest = document;
    this.events = [...this.events.slice(0, document.events_from), ...document.events];
    this.frames.push({ document, upTo: this.events.length });
    if (!this.playing) void this.playBack();
  }

  private async playBack() {
    this.playing = true;
    for (let frame = this.frames.shift(); frame && !this.closed; frame = this.frames.shift()) {
      // After an undo the log is longer than the record.
      this.log = this.log.slice(0, frame.upTo);
      for (const event of this.events.slice(this.log.length, frame.upTo)) await this.animate(event);
      this.shown = frame.document;
    }
    this.playing = this.skipping = false;
    this.current = null;
    this.settle();
  }

  private async animate(event: GameEvent) {
    this.log = [...this.log, event];
    this.shown = { ...this.shown, view: this.game.afterEvent(this.shown.view, event) };
    const wait = this.skipping ? 0 : this.game.duration(event, this.shown.seat) * SPEEDS[this.speed];
    if (!wait) return;
    this.current = event;
    this.onChange();
    await new Promise<void>((resolve) => {
      this.wake = () => !this.paused && resolve();
      setTimeout(this.wake, wait);
    });
  }

  /** The screen has caught up: hand over, or let a watched game go on. */
  private settle() {
    const next = this.shown.waiting_for;
    this.handover = next && this.isAnotherPlayerHere(next) ? next : null;
    // After a failure the player is asked, so that it is not tried for ever.
    if (this.handover && !this.secretsFrom(this.handover) && !this.notice && !this.closed) void this.takeOver();
    if (this.info.paced && next && !this.paused && !this.closed) void this.send("advance", {});
    this.onChange();
  }
}
