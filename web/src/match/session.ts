/** A game on the screen, and the playing-back of what happened. By itself it only watches. */
import type { Advice, Document, Event_Any_ as GameEvent, MatchInfo, Prompt } from "../api/schema";
import { recall, remember } from "../api/stored";
import { seatTitle } from "../frame/sides";
import { type GameModule, gameModule } from "../games/registry";

export const SPEEDS = { Slow: 1.7, Normal: 1, Fast: 0.4, Instant: 0 };
export type Speed = keyof typeof SPEEDS;

interface Refusal {
  reason: string;
  rule: string;
}

export interface Notice {
  text: string;
  rule?: string;
  /** A hint's steps, below the text. */
  advice?: Advice[];
  /** The hint's keys, for a board that marks them. */
  choices?: string[];
  override?: { label: string; run(): void };
  /** It stays until it is dismissed, and not just until the player does something else. */
  lasting?: boolean;
}

export abstract class Session {
  /** What is on the screen. It trails the server while events are animated. */
  shown: Document;
  log: GameEvent[];
  /** The event being animated. */
  current: GameEvent | null = null;
  notice: Notice | null = null;
  /** At one screen: the seat whose player must take over before its hand is shown. */
  handover: string | null = null;
  /** The number of the first event that happened while the player was away. */
  missedFrom: number | null = null;
  /** Events before this one are history, which a screen reader is not told again. */
  newsFrom: number;
  speed = recall<Speed>("speed", "Normal");
  paused = false;
  onChange = () => {};

  /** Where the screen will be once it has caught up. */
  protected latest: Document;
  protected events: GameEvent[];
  protected playing = false;
  protected closed = false;
  protected wake = () => {};
  protected readonly game: GameModule;
  private frames: { document: Document; upTo: number }[] = [];
  private queries = 0;
  private skipping = false;

  /** The document holds every event from the first. */
  constructor(
    readonly info: MatchInfo,
    document: Document,
  ) {
    this.game = gameModule(info.scenario.game);
    this.shown = this.latest = document;
    this.events = document.events;
    this.log = [...document.events];
    this.newsFrom = this.log.length;
  }

  start() {
    this.settle();
  }

  close() {
    this.closed = true;
  }

  get isBusy() {
    return this.playing;
  }

  /** Whether the animation stands still. */
  protected get isHeld() {
    return this.paused;
  }

  get isAsking() {
    return this.queries > 0;
  }

  /** Changes whenever there is something new to decide. */
  get moment() {
    return `${this.shown.seat} ${this.shown.version}`;
  }

  /** The log as those at the screen may read it, with each event's place in it. */
  get openLog() {
    const { isCovered } = this;
    return this.log.flatMap((event, number) => (isCovered && event.to ? [] : { event, number }));
  }

  /** The decision, once the screen has caught up with it. */
  get decision() {
    return this.isBusy || this.handover ? null : this.shown.decision;
  }

  /** Whether the seat's secrets are hidden, because another player can see the screen. */
  get isCovered() {
    return false;
  }

  get isHotSeat() {
    return false;
  }

  /** The side of all who play at this screen, if they share one. */
  get side(): string | undefined {
    return undefined;
  }

  /** Words that replace the prompt, and the seat whose colour they wear. */
  get headline(): (Partial<Prompt> & { seat?: string | null }) | undefined {
    return undefined;
  }

  /** What to call a seat. */
  nameOf(seat: string) {
    return seatTitle(this.info.scenario.sides, Object.keys(this.info.players), seat);
  }

  async play(_keys: string[]) {}

  async undo() {}

  async setOrders(_orders: object) {}

  async query<Answer>(query: object) {
    this.queries++;
    this.onChange();
    try {
      return await this.ask<Answer>(query);
    } finally {
      this.queries--;
      this.onChange();
    }
  }

  /** Put one of the game's own queries about the position that is shown. */
  protected abstract ask<Answer>(query: object): Promise<Answer>;

  tell(notice: Notice | null) {
    this.notice = notice;
    this.onChange();
  }

  refuse(refusal: Refusal | null | undefined) {
    if (refusal) this.tell({ text: refusal.reason, rule: refusal.rule });
  }

  /** Tell the player why a click does nothing. A query that fails has been overtaken by the game. */
  async explain(query: object) {
    const answer = await this.query<{ refusal?: Refusal | null }>(query).catch(() => undefined);
    this.refuse(answer?.refusal);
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

  /** Go to a document at once, dropping whatever was still to be animated. */
  protected show(document: Document) {
    this.take(document);
    this.frames = [];
    this.shown = document;
    this.log = [...this.events];
    this.newsFrom = this.log.length;
    this.current = null;
    this.wake();
  }

  /** Go to each document in turn by animating the events that the log still lacks. */
  protected queue(...documents: Document[]) {
    for (const document of documents) {
      this.take(document);
      this.frames.push({ document, upTo: this.events.length });
    }
    // An undo has cut the end off the record.
    const kept = this.log.findIndex((event, number) => event.text !== this.events[number]?.text);
    if (kept >= 0) this.log = this.log.slice(0, kept);
    this.newsFrom = Math.min(this.newsFrom, this.log.length);
    if (!this.playing) void this.playBack();
  }

  private take(document: Document) {
    this.latest = document;
    this.events = [...this.events.slice(0, document.events_from), ...document.events];
  }

  private async playBack() {
    this.playing = true;
    for (let frame = this.frames[0]; frame && !this.closed; frame = this.frames[0]) {
      const event = this.log.length < frame.upTo && this.events[this.log.length];
      if (event) await this.animate(event);
      else {
        this.shown = frame.document;
        this.frames.shift();
      }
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
      this.wake = () => !(this.isHeld && this.current) && resolve();
      setTimeout(this.wake, wait);
    });
  }

  /** The screen has caught up. */
  protected settle() {
    this.onChange();
  }
}
