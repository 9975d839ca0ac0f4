import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { counted } from '../base/words.ts';
import { LONGEST_MESSAGE, type Limits } from '../rooms/limits.ts';
import { RoomError } from '../rooms/room-error.ts';
import { TokenBucket } from './token-bucket.ts';

/** What one address is using. */
export interface Visitor {
  connections: number;
  games: number;
  compiling: Promise<void>;
  readonly arrivals: TokenBucket;
  readonly openings: TokenBucket;
  /** The bytes of all its connections’ messages, which the one main thread has to read. */
  readonly traffic: TokenBucket;
}

/** An address may make all its connections afresh in this time. */
const RECONNECTING_SECONDS = 5;

/** Whoever has one IPv6 address has the whole of its /64. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Counts the connections, of each address and in all. */
export class Visitors {
  readonly #limits: Limits;
  readonly #isProxy: (address: string, hop: number) => boolean;
  readonly #visitors = new Map<string, Visitor>();
  #connections = 0;

  /** Only `proxies` are believed when they say whom they speak for. */
  constructor(limits: Limits, proxies: readonly string[]) {
    this.#limits = limits;
    this.#isProxy = proxyAddr.compile([...proxies]);
  }

  /** Throws a `RoomError` if there is no room for another connection. */
  arrive(request: IncomingMessage): Visitor {
    const { connections, 'address-connections': most } = this.#limits;
    const visitor = this.#visitorAt(networkOf(proxyAddr(request, this.#isProxy) ?? ''));
    if (this.#connections >= connections)
      throw new RoomError('busy', `This server is full: it takes ${counted(connections, 'connection')}.`);
    if (visitor.connections >= most)
      throw new RoomError('busy', `One address may have ${counted(most, 'connection')} to this server.`);
    if (!visitor.arrivals.take()) throw new RoomError('too-fast', 'This address is connecting too often.');
    this.#connections++;
    visitor.connections++;
    return visitor;
  }

  leave(visitor: Visitor): void {
    this.#connections--;
    visitor.connections--;
  }

  /** Forgets the addresses that have nothing to be counted. */
  sweep(): void {
    for (const [network, { connections, games, arrivals, openings }] of this.#visitors)
      if (connections + games === 0 && arrivals.isFull && openings.isFull) this.#visitors.delete(network);
  }

  #visitorAt(network: string): Visitor {
    const { 'address-connections': most, 'address-rooms-hourly': hourly } = this.#limits;
    const bytes = 1000 * this.#limits['address-kilobytes-a-second'];
    const visitor = this.#visitors.get(network) ?? {
      connections: 0,
      games: 0,
      compiling: Promise.resolve(),
      arrivals: new TokenBucket(2 * most + 10, most / RECONNECTING_SECONDS),
      openings: new TokenBucket(hourly, hourly / 3600),
      traffic: new TokenBucket(bytes + LONGEST_MESSAGE, bytes),
    };
    this.#visitors.set(network, visitor);
    return visitor;
  }
}
