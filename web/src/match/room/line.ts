/** A match's WebSocket, which mends itself. */
import { hasStatus, request, UNREACHED } from "../../api/request";
import type { Chat, Document, Point, Pointing, Presence, Room } from "../../api/schema";

export type Message = (Document & { type?: undefined }) | Room | Chat | Presence | Pointing;

interface Listener {
  onMessage(message: Message): void;
  /** The line has been down for long enough to mention, or is up again. */
  onOffline(isOffline: boolean): void;
  /** The token no longer opens the seat. */
  onRefused(): void;
}

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;
const UNMENTIONED_MS = 2500;
// The server says who is present every 20 seconds.
const SILENCE_MS = 50_000;
const PATIENCE_MS = 30_000;

const pause = (tries: number) =>
  new Promise((resolve) => setTimeout(resolve, Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS)));

/** Repeats a request through a restart of the server. It must be harmless to make twice. */
export async function persistently<T>(ask: (isRepeat: boolean) => Promise<T>): Promise<T> {
  const until = Date.now() + PATIENCE_MS;
  for (let tries = 0; ; tries++) {
    try {
      return await ask(tries > 0);
    } catch (error) {
      if (!hasStatus(error, UNREACHED) || Date.now() > until) throw error;
      await pause(tries);
    }
  }
}

export class Line {
  private socket: WebSocket | undefined;
  private closed = false;
  private tries = 0;
  private silence: number | undefined;
  private outage: number | undefined;

  constructor(
    private readonly id: string,
    private readonly token: string,
    since: number,
    private readonly listener: Listener,
  ) {
    this.connect(since);
  }

  send(point: Point) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(point));
  }

  close() {
    this.closed = true;
    clearTimeout(this.outage);
    this.hangUp();
  }

  private connect(since: number) {
    const address = `${location.origin.replace("http", "ws")}/api/matches/${this.id}/live?room=true&since=${since}`;
    this.socket = new WebSocket(address, ["holotable", this.token]);
    this.socket.onclose = () => void this.mend();
    this.socket.onmessage = ({ data }) => {
      clearTimeout(this.outage);
      this.outage = undefined;
      this.tries = 0;
      this.expectMore();
      this.listener.onOffline(false);
      this.listener.onMessage(JSON.parse(data));
    };
    this.expectMore();
  }

  private expectMore() {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.mend(), SILENCE_MS);
  }

  private hangUp() {
    clearTimeout(this.silence);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private async mend() {
    this.hangUp();
    this.outage ??= setTimeout(() => this.listener.onOffline(true), UNMENTIONED_MS);
    while (!this.closed) {
      await pause(this.tries++);
      // A socket does not say why it failed, so a plain request tells a lost seat from a lost server.
      const failure = await request(`/matches/${this.id}/room`, undefined, this.token).then(
        () => undefined,
        (error) => error,
      );
      if (this.closed) return;
      if (hasStatus(failure, 401, 403, 404)) return this.listener.onRefused();
      // The whole log, as some of it may have been undone meanwhile.
      if (!failure) return this.connect(0);
    }
  }
}
