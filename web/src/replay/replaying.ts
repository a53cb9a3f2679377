/** A match looked back over: one frame on the screen, and the means to reach any other. */
import { request } from "../api/request";
import type { Document, MatchInfo, Still, Tickets, Timeline } from "../api/schema";
import { ticketsFor } from "../api/tickets";
import { Session } from "../match/session";

/** Besides these, a vantage is a seat's name. */
export const EVERYTHING = "all";
export const WATCHING = "spectator";

/** One point of view, with the frames fetched so far. */
class Reel {
  private readonly views = new Map<number, unknown>();

  static async load(tickets: Tickets, vantage: string) {
    const token = tickets.tokens[vantage] ?? tickets.spectator;
    const ask = <T>(route: string, body?: object) =>
      request<T>(`/matches/${tickets.id}/replay${route}?as=${encodeURIComponent(vantage)}`, body, token);
    return new Reel(vantage, token, await ask<Timeline>(""), ask);
  }

  private constructor(
    readonly vantage: string,
    readonly token: string,
    readonly timeline: Timeline,
    readonly ask: <T>(route: string, body?: object) => Promise<T>,
  ) {
    this.views.set(this.last, timeline.last_view);
  }

  get last() {
    return this.timeline.frames.length - 1;
  }

  /** `base` gives what no frame changes. */
  async document(frame: number, base: Document): Promise<Document> {
    if (!this.views.has(frame)) this.views.set(frame, (await this.ask<Still>(`/${frame}`)).view);
    const { seat, events, frames, result } = this.timeline;
    return {
      ...base,
      version: frame,
      seat,
      view: this.views.get(frame),
      decision: null,
      waiting_for: null,
      lesson: null,
      result: frame === this.last ? result : null,
      events_from: 0,
      events: events.slice(0, frames[frame]),
    };
  }

  /** The turn that a frame is in, and the frames that it spans. */
  turnOf(frame: number) {
    const { bookmarks } = this.timeline;
    const place = bookmarks.findLastIndex((bookmark) => bookmark.frame <= frame);
    const { label = "", frame: from = 0 } = bookmarks[place] ?? {};
    return { label, from, to: bookmarks[place + 1]?.frame ?? this.last };
  }

  /** Another point of view may have other frames: this is the one as far through the same turn. */
  counterpart(other: Reel, frame: number) {
    if (frame === other.last) return this.last;
    const { label, from, to } = other.turnOf(frame);
    const own = this.turnOf(this.timeline.bookmarks.find((bookmark) => bookmark.label === label)?.frame ?? 0);
    return own.from + Math.round(((frame - from) / (to - from)) * (own.to - own.from));
  }
}

export class Replaying extends Session {
  /** The frame that was last asked for. The screen may not have reached it yet. */
  frame = 0;
  isRunning = false;
  private isSeeking = false;

  static async open(id: string) {
    const tickets = await ticketsFor(id);
    const get = <T>(route: string) => request<T>(`/matches/${id}${route}`, undefined, tickets.spectator);
    const [info, base] = await Promise.all([get<MatchInfo>("/info"), get<Document>("")]);
    const [seat, ...others] = Object.keys(tickets.tokens);
    // At one screen, no player's secrets are shown until they ask.
    const reel = await Reel.load(tickets, base.result ? EVERYTHING : seat && !others.length ? seat : WATCHING);
    return new Replaying(tickets, reel, base, info, await reel.document(0, base));
  }

  private constructor(
    readonly tickets: Tickets,
    public reel: Reel,
    private readonly base: Document,
    info: MatchInfo,
    first: Document,
  ) {
    super(info, first);
  }

  get isOver() {
    return !!this.reel.timeline.result;
  }

  override get isBusy() {
    return this.playing || this.isSeeking;
  }

  override get headline() {
    if (this.current || this.shown.result) return undefined;
    const text = this.frame === this.reel.last ? "This is where the game stands." : this.log.at(-1)?.text;
    return { tag: "Replay", lead: this.frame ? "" : "The start.", text: text ?? "Press Play, or drag the slider." };
  }

  /** However fast the slider moves, one frame is fetched at a time, and then the latest. */
  async seek(frame: number) {
    this.isRunning = false;
    this.frame = Math.max(0, Math.min(frame, this.reel.last));
    if (this.isSeeking) return;
    this.isSeeking = true;
    await this.trying(async () => {
      for (;;) {
        const { reel, frame: wanted } = this;
        this.show(await reel.document(wanted, this.base));
        if (reel === this.reel && wanted === this.frame) return;
        this.onChange();
      }
    });
    this.isSeeking = false;
    this.settle();
  }

  /** To the start of the next turn, or back to the start of this one. */
  seekTurn(direction: 1 | -1) {
    return this.seek(
      direction > 0 ? this.reel.turnOf(this.frame).to : this.reel.turnOf(Math.max(this.frame - 1, 0)).from,
    );
  }

  async run() {
    if (this.frame === this.reel.last) await this.seek(0);
    this.isRunning = true;
    if (this.isBusy) this.onChange();
    else this.settle();
  }

  async lookAs(vantage: string) {
    await this.trying(async () => {
      const before = this.reel;
      this.reel = await Reel.load(this.tickets, vantage);
      await this.seek(this.reel.counterpart(before, this.frame));
    });
  }

  protected ask<Answer>(query: object) {
    return this.reel.ask<Answer>(`/${this.shown.version}/query`, query);
  }

  protected override settle() {
    this.isRunning &&= this.frame < this.reel.last && !this.closed;
    if (this.isRunning && !this.isBusy) void this.trying(() => this.advance());
    this.onChange();
  }

  private async advance() {
    const { reel, frame } = this;
    const next = await reel.document(frame + 1, this.base);
    if (!this.isRunning || this.isBusy || this.reel !== reel || this.frame !== frame) return;
    this.frame++;
    this.queue(next);
  }

  private async trying(work: () => Promise<void>) {
    await work().catch((error: Error) => {
      this.isRunning = false;
      this.tell({ text: error.message });
    });
  }
}
