import Socket from 'partysocket/ws';
import { randomId } from '../../../base/random-id.ts';
import { LONGEST_MESSAGE, TOO_LARGE } from '../../../rooms/limits.ts';
import { patched } from '../../../rooms/patch.ts';
import { PROTOCOL_VERSION, type Company, type Reply, type Request, type RequestOf } from '../../../rooms/protocol.ts';
import { RoomError, TRANSIENT, type RoomErrorCode } from '../../../rooms/room-error.ts';
import type { TalkView } from '../../../rooms/scene.ts';
import type { SittingView } from '../../../rooms/sitting-view.ts';

export interface LineState {
  /** It is `open` once the whole state has come. One that is `lost` keeps trying, and one that is `refused` does not. */
  readonly status: 'connecting' | 'open' | 'lost' | 'refused';
  /** The server's words for that, if it gave any. */
  readonly reason?: string | undefined;
  readonly code?: RoomErrorCode | undefined;
  readonly view?: SittingView | TalkView | undefined;
  /** What to add to a time of the server's, to have it by `performance.now`. */
  readonly skew: number;
  readonly company?: Company | undefined;
  readonly invitation?: string | undefined;
}

export const CONNECTING: LineState = { status: 'connecting', skew: 0 };

/** What is wrong with a line, if anything. */
export function troubleWith({ status, reason }: LineState): string | undefined {
  if (status === 'lost') return `${reason ?? 'The connection is lost.'} Trying again…`;
  return status === 'refused' ? reason : undefined;
}

export type Greeting = Pick<RequestOf<'hello'>, 'token' | 'plan'>;

type Asked = Omit<RequestOf<'sit'>, 'id'> | Omit<RequestOf<'do'>, 'id'>;

interface Waiting {
  readonly request: Request;
  readonly resolve: () => void;
  readonly reject: (error: RoomError) => void;
}

/** A line that has been quiet for this long is asked for a sign of life, and then has this long to give one. */
const QUIET_MS = 15_000;
const PATIENCE_MS = 5000;

/** The first answer may have to wait for a game to be compiled. */
const GREETING_MS = 45_000;

/** Less than this between two readings of the server's clock is only the network's delay. */
const DRIFT_MS = 500;

export const socketUrl = (server: string, room: string): string =>
  new URL(`rooms/${room}`, server).href.replace(/^http/, 'ws');

/** A connection to a room that mends itself. What has been asked is sent again until it is answered, and is done once. */
export class Line {
  #state = CONNECTING;
  readonly #socket: Socket;
  readonly #onChange: (state: LineState) => void;
  readonly #waiting = new Map<string, Waiting>();
  #watch: ReturnType<typeof setTimeout> | undefined;
  #isProbing = false;
  #refusal: RoomError | undefined;

  /** `WebSocket` is for where there is no global one. */
  constructor(url: string, greeting: Greeting, onChange: (state: LineState) => void, WebSocket?: unknown) {
    this.#onChange = onChange;
    // A roomful of phones should not all come back in the same instant.
    const delays = { minReconnectionDelay: 300 + 500 * Math.random(), maxReconnectionDelay: 5000 };
    this.#socket = new Socket(url, [], { WebSocket, maxEnqueuedMessages: 0, connectionTimeout: 10_000, ...delays });
    this.#socket.onopen = () => {
      this.#awaitWord(GREETING_MS);
      this.#write({ type: 'hello', version: PROTOCOL_VERSION, ...greeting });
    };
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => this.#hear(JSON.parse(data) as Reply);
    this.#socket.onclose = () => {
      clearTimeout(this.#watch);
      if (this.#state.status !== 'refused') this.#change({ status: 'lost' });
    };
  }

  get state(): LineState {
    return this.#state;
  }

  /** Resolves when the server has it on disk. Rejects with a `RoomError` if it is refused. */
  ask(asked: Asked): Promise<void> {
    if (this.#refusal) return Promise.reject(this.#refusal);
    const id = randomId() + randomId();
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { request: { ...asked, id }, resolve, reject });
      this.tell({ ...asked, id });
      if (this.#state.status === 'open') this.probe();
    });
  }

  /** It is dropped if the line is not open. */
  tell(request: Request): void {
    if (this.#state.status === 'open') this.#write(request);
  }

  /** Finds out whether the line is still there, as it may not be when a phone wakes. */
  probe(): void {
    if (!this.#socket.shouldReconnect) return;
    if (this.#state.status === 'lost' && this.#socket.readyState !== Socket.OPEN) return this.#socket.reconnect();
    if (this.#state.status !== 'open' || this.#isProbing) return;
    // A request that is waiting will be answered, which is sign enough.
    if (this.#waiting.size === 0) this.#write({ type: 'ping' });
    this.#isProbing = true;
    this.#awaitWord(PATIENCE_MS);
  }

  close(): void {
    clearTimeout(this.#watch);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #awaitWord(milliseconds: number): void {
    clearTimeout(this.#watch);
    this.#watch = setTimeout(() => this.#socket.reconnect(), milliseconds);
  }

  #write(request: Request): void {
    const text = JSON.stringify(request);
    if (new TextEncoder().encode(text).length <= LONGEST_MESSAGE) this.#socket.send(text);
    else this.#refuse(new RoomError('too-large', `This is too large for a room. ${TOO_LARGE}`));
  }

  #change(changes: Partial<LineState>): void {
    this.#state = { ...this.#state, ...changes };
    this.#onChange(this.#state);
  }

  #refuse(error: RoomError): void {
    if (TRANSIENT.includes(error.code)) return this.#change({ status: 'lost', reason: error.message });
    this.#refusal = error;
    this.close();
    this.#change({ status: 'refused', reason: error.message, code: error.code });
    for (const { reject } of this.#waiting.values()) reject(error);
  }

  #skewAt(serverTime: number): number {
    const skew = Math.round(performance.now()) - serverTime;
    return Math.abs(skew - this.#state.skew) > DRIFT_MS ? skew : this.#state.skew;
  }

  #hear(reply: Reply): void {
    this.#isProbing = false;
    clearTimeout(this.#watch);
    this.#watch = setTimeout(() => this.probe(), QUIET_MS);
    switch (reply.type) {
      case 'state': {
        const view = patched(this.#state.view, reply.patch) as LineState['view'];
        if (this.#state.status !== 'open') for (const { request } of this.#waiting.values()) this.#write(request);
        return this.#change({ status: 'open', reason: undefined, view, skew: this.#skewAt(reply.now) });
      }
      case 'pong':
        return this.#change({ skew: this.#skewAt(reply.now) });
      case 'company':
        return this.#change({ company: reply });
      case 'invitation':
        return this.#change({ invitation: reply.invitation });
      case 'done':
        return this.#answered(reply.id)?.resolve();
      case 'refused': {
        const error = new RoomError(reply.code, reply.reason);
        return reply.id === undefined ? this.#refuse(error) : this.#answered(reply.id)?.reject(error);
      }
    }
  }

  #answered(id: string): Waiting | undefined {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    return waiting;
  }
}
