import { checksumOf } from '../../../base/checksum.ts';
import type { Game } from '../../../games/definition.ts';
import { timesLeft } from '../../../match/clock.ts';
import { ELSEWHERE, isAtEndOfGame, movedTo, type Match, type RoomAddress } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { matchFromSight } from '../../../match/sight.ts';
import { startIfAny } from '../../../notation/position.ts';
import { startOfSight, type SittingView } from '../../../rooms/sitting-view.ts';
import { ADDRESS_VERSION } from '../address-parts.ts';
import { makeQuery } from '../query.ts';
import { writeRoom } from './room-params.ts';

/** A longer id holds a whole design, which the room can tell and a QR code cannot. */
const LONGEST_ID = 30;

/** An address that leads to a room and holds nothing else, but for a board to show meanwhile. */
export function addressOfRoom(room: RoomAddress, game?: Game): string {
  const id = game && game.definition.id.length <= LONGEST_ID && startIfAny(game) ? `/${game.definition.id}` : '';
  return `#/${game ? `play${id}` : 'follow'}?${makeQuery({ v: ADDRESS_VERSION, ...writeRoom(room) })}`;
}

/** The room's game as it stands, for the screen that showed `before`. The viewer is the only PERSON in it. */
export function matchInRoom(before: Match, game: Game, sitting: SittingView, skew: number): Match {
  const { sight, since, round, free } = sitting;
  const room = before.room!;
  const thread = checksumOf(`${room.id} ${round}`).toString(36);
  const isSame = before.sight !== undefined && before.thread === thread;
  const earlier = isSame ? before : startOfSight(game, sight);
  // In the next game the viewer has another side, and so another home.
  const turned = before.sight ? { ...before.view, camera: undefined, side: undefined } : before.view;
  return {
    ...matchFromSight(earlier, free.length > 0 ? { ...sight, toAct: [] } : sight, since && since + skew),
    view: isSame ? before.view : before.game.board === game.board ? turned : earlier.view,
    seats: sight.seats.map((seat, player) => (seat === PERSON && player !== sight.viewer ? ELSEWHERE : seat)),
    arrival: sight.moves.length > before.record.line.length && isSame ? 'move' : 'step',
    thread,
    room: { ...room, invitation: sight.viewer === undefined ? room.invitation : undefined },
  };
}

/** A watcher who is looking back through the moves is left there. A player is brought to whatever has just happened. */
export function keepingPlace(before: Match, now: Match): Match {
  const isLookingBack = before.sight && before.thread === now.thread && !isAtEndOfGame(before);
  const hasNews = before.record.line.length !== now.record.line.length || before.record.result !== now.record.result;
  const stays = isLookingBack && before.path[0]! < now.path[0]! && (now.sight!.viewer === undefined || !hasNews);
  return stays ? movedTo(now, before.path) : now;
}

/** A room's game as one of the user's own, to be kept or studied. */
export function ownCopyOf({ sight, ...shown }: Match): Match {
  const clock = shown.clock && { control: shown.clock.control, spent: shown.clock.spent };
  const match = movedTo({ ...shown, room: undefined, clock, seats: sight!.seats, seating: 'chosen' }, [
    shown.record.line.length,
  ]);
  const spent =
    sight!.clock && timesLeft(match)!.map((time, player) => Math.max(time - sight!.clock!.left[player]!, 0));
  return { ...match, clock: clock && spent && { ...clock, spent } };
}
