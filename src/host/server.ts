import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type ServerOptions, type WebSocket } from 'ws';
import { LONGEST_MESSAGE, type Limits } from '../rooms/limits.ts';
import { ROOM_ID } from '../rooms/names.ts';
import { PROTOCOL_VERSION, type HostCard } from '../rooms/protocol.ts';
import type { RoomError } from '../rooms/room-error.ts';
import { serveConnection } from './connection.ts';
import { Guest } from './guest.ts';
import { admits, sharedUrlOf, urlsOf } from './origins.ts';
import { Rooms } from './rooms.ts';
import type { Store, Warn } from './store/store.ts';
import { Visitors } from './visitors.ts';

export interface Hosting {
  readonly store: Store;
  readonly limits: Limits;
  /** The address to share, if it is not the one that is listened on. */
  readonly url: string | undefined;
  /** The origins of other copies of the app that may use these rooms. */
  readonly origins: readonly string[];
  readonly proxies: readonly string[];
  /** Answers whatever is not about rooms. */
  readonly files: RequestListener;
  readonly warn: Warn;
}

const SWEEP_MS = 600_000;

/** A message that is a little too long is told so. One far longer is not read, and closes the connection with code 1009. */
const SOCKETS = { noServer: true, clientTracking: false, maxPayload: 2 * LONGEST_MESSAGE, closeTimeout: 2000 };

const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?')[0]!;

function turnAway(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

/** A server for the app and its rooms, which is not yet listening. Idle rooms have been deleted. */
export async function hostServer({ store, limits, url, origins, proxies, files, warn }: Hosting): Promise<Server> {
  const rooms = new Rooms(store, limits, warn);
  const visitors = new Visitors(limits, proxies);
  const sockets = new WebSocketServer(SOCKETS as ServerOptions);
  const allowed = [...origins, ...(url ? [new URL(url).origin] : [])];

  function cardFor(request: IncomingMessage): HostCard {
    const { address, port } = server.address() as AddressInfo;
    const shared = url ?? sharedUrlOf(request) ?? urlsOf(address, port)[0]!;
    // A browser names no origin when a page asks its own server.
    const { host, origin = `http://${host}` } = request.headers;
    const asker = {
      host,
      origin: allowed.find((each) => !request.headers.origin && new URL(each).host === host) ?? origin,
    };
    return { version: PROTOCOL_VERSION, url: shared, admits: admits(asker, allowed) };
  }

  function receive(socket: WebSocket, request: IncomingMessage, id: string): void {
    // It closes itself, and its fault is the client's.
    socket.on('error', () => undefined);
    try {
      const visitor = visitors.arrive(request);
      socket.on('close', () => visitors.leave(visitor));
      serveConnection(socket, id, visitor, { rooms, limits, warn });
    } catch (error) {
      // A page cannot read why a handshake failed, so it is let in to be told.
      new Guest(socket).dismiss(error as RoomError);
    }
  }

  const server = createServer((request, response) => {
    if (pathOf(request) !== '/rooms.json') return files(request, response);
    const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
    response.writeHead(200, { ...headers, 'Access-Control-Allow-Origin': '*' }).end(JSON.stringify(cardFor(request)));
  });
  server.on('upgrade', (request, socket, head) => {
    const id = /^\/rooms\/(.*)$/.exec(pathOf(request))?.[1] ?? '';
    socket.on('error', () => socket.destroy());
    if (!ROOM_ID.test(id)) turnAway(socket, '404 Not Found');
    else if (!admits(request.headers, allowed)) turnAway(socket, '403 Forbidden');
    else sockets.handleUpgrade(request, socket, head, (opened) => receive(opened, request, id));
  });
  server.once('listening', () => server.on('error', (error) => warn('A connection could not be taken', error)));

  const sweep = (): Promise<void> => {
    visitors.sweep();
    return rooms.sweep().catch((error: unknown) => warn('Idle rooms could not be deleted', error));
  };
  await sweep();
  setInterval(() => void sweep(), SWEEP_MS).unref();
  return server;
}
