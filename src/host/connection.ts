import type { RawData, WebSocket } from 'ws';
import { costOf, LEAST_MESSAGE, LONGEST_MESSAGE, TOO_LARGE, type Limits } from '../rooms/limits.ts';
import { readRequest, type Request, type RequestOf } from '../rooms/protocol.ts';
import { RESTARTED, RoomError } from '../rooms/room-error.ts';
import { Guest } from './guest.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { invitationOf, keyOf } from './keys.ts';
import type { Warn } from './store/store.ts';
import { now } from './time.ts';
import { TokenBucket } from './token-bucket.ts';
import type { Visitor } from './visitors.ts';

/** The time in which a client must say hello, and then answer each ping. */
const PATIENCE_MS = 30_000;

export interface Services {
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly warn: Warn;
}

/** Serves one connection to a room, for as long as it lasts. Nothing that it sends can end more than itself. */
export function serveConnection(
  socket: WebSocket,
  id: string,
  visitor: Visitor,
  { rooms, limits, warn }: Services,
): void {
  const { 'messages-a-second': rate, 'address-kilobytes-a-second': kilobytes } = limits;
  const messages = new TokenBucket(2 * rate + costOf(LONGEST_MESSAGE), rate);
  const guest = new Guest(socket);
  let room: Room | undefined;
  let queue = Promise.resolve();
  let isAlive = false;

  async function greet({ token, plan }: RequestOf<'hello'>): Promise<void> {
    guest.key = token && keyOf(token);
    const found = await rooms.find(id, visitor, plan && token ? { plan, token } : undefined);
    const isOpener = token !== undefined && guest.key === found.opening.key;
    if (plan && !isOpener) throw new RoomError('not-allowed', 'Somebody else has a room of that name.');
    if (isOpener && found.opening.plan.kind === 'game')
      guest.send({ type: 'invitation', invitation: invitationOf(token) });
    room = found.room;
    await room.admit(guest);
  }

  async function answer(request: Request): Promise<void> {
    if (!guest.isHere) return;
    if (!room && request.type === 'hello') return greet(request);
    if (!room || request.type === 'hello') throw new RoomError('malformed', 'A connection begins with one "hello".');
    if (request.type === 'ping') return guest.send({ type: 'pong', now: now() });
    try {
      await room.handle(guest, request);
      if ('id' in request) guest.send({ type: 'done', id: request.id });
    } catch (error) {
      if (!('id' in request && error instanceof RoomError && error.code === 'not-allowed')) throw error;
      guest.send({ type: 'refused', id: request.id, code: error.code, reason: error.message });
    }
  }

  function fail(error: unknown): void {
    if (!(error instanceof RoomError)) warn(`A connection to room ${id} has failed`, error);
    guest.dismiss(error instanceof RoomError ? error : RESTARTED);
  }

  function mayHear(bytes: number): boolean {
    if (!guest.isHere) return false;
    if (bytes > LONGEST_MESSAGE) fail(new RoomError('too-large', TOO_LARGE));
    else if (!messages.take(costOf(bytes)))
      fail(new RoomError('too-fast', `A connection may send ${rate} messages a second.`));
    else if (!visitor.traffic.take(Math.max(bytes, LEAST_MESSAGE)))
      fail(new RoomError('too-fast', `One address may send ${kilobytes} kB a second.`));
    return guest.isHere;
  }

  const heartbeat = setInterval(() => {
    if (!isAlive) return socket.terminate();
    isAlive = false;
    socket.ping();
  }, PATIENCE_MS);

  socket
    .on('message', (data: RawData) => {
      const bytes = data as Buffer;
      if (!mayHear(bytes.length)) return;
      isAlive = true;
      queue = queue.then(() => answer(readRequest(bytes.toString()))).catch(fail);
    })
    .on('ping', (data) => mayHear(data.length))
    .on('pong', (data) => (isAlive = mayHear(data.length)))
    .on('close', () => {
      clearInterval(heartbeat);
      room?.leave(guest);
    });
}
