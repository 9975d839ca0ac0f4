import { loadGame } from '../games/registry.ts';
import { deadlineOf } from '../match/clock.ts';
import { positionOf } from '../match/match.ts';
import { PERSON } from '../match/person.ts';
import { playersToAct, seedOf } from '../match/seats.ts';
import { afterEntry, needsCurrentCount } from '../rooms/deeds.ts';
import { damagedAt, readEntry, type Entry, type Opening } from '../rooms/entries.ts';
import type { GameTicket } from '../rooms/fields.ts';
import { patchBetween } from '../rooms/patch.ts';
import type { GamePlan } from '../rooms/protocol.ts';
import { forbid, RoomError } from '../rooms/room-error.ts';
import { chairsByPlayer, isFree, openSitting, type Sitting } from '../rooms/sitting.ts';
import { viewOf, type SittingView } from '../rooms/sitting-view.ts';
import type { ComputerTask } from './thinking.ts';

// What a game's thread does. It holds the sittings in which that game is being played.

interface LiveSitting {
  sitting: Sitting;
  /** What each chair was last told, and then what the watchers were. */
  views: readonly SittingView[];
  /** The deeds that have been done, by their chairs and ids. */
  readonly done: Set<string>;
}

/** What the rest of the server needs to know of a sitting. */
export interface SittingStatus {
  /** The hash of each chair's token. */
  readonly keys: readonly (string | undefined)[];
  /** When the next flag falls. */
  readonly deadline: number | undefined;
  /** What a computer has to answer. */
  readonly due: { readonly chair: number; readonly count: number; readonly task: ComputerTask } | undefined;
}

export interface Change extends SittingStatus {
  /** For each chair, and then for the watchers, the patch to their view as JSON. */
  readonly patches: readonly (string | undefined)[];
}

const sittings = new Map<string, LiveSitting>();

const viewsOf = (sitting: Sitting): SittingView[] =>
  [...sitting.chairs.keys(), undefined].map((chair) => viewOf(sitting, chair));

const nameOfDeed = (entry: Entry): string | undefined =>
  entry.type === 'do' ? `${entry.chair} ${entry.id}` : undefined;

function statusOf({ sitting, views }: LiveSitting): SittingStatus {
  const { match, chairs, count, plan } = sitting;
  const player = chairs.some(isFree) ? undefined : playersToAct(match).find((each) => match.seats[each] !== PERSON);
  const chair = chairsByPlayer(sitting)[player ?? -1];
  return {
    keys: chairs.map(({ key }) => key),
    deadline: deadlineOf(match),
    due:
      chair === undefined
        ? undefined
        : { chair, count, task: { game: plan.game, sight: views[chair]!.sight, seed: seedOf(match) } },
  };
}

function take(room: LiveSitting, entry: Entry): void {
  const deed = nameOfDeed(entry);
  const left = positionOf(room.sitting.match);
  room.sitting = afterEntry(room.sitting, entry);
  if (deed) room.done.add(deed);
  // A sitting holds every position of its game, but needs the moves of only the last.
  if (positionOf(room.sitting.match) !== left) for (const position of [left, left.previous]) position?.shed();
}

export const SITTING_JOBS = {
  compile({ id, options }: GameTicket): void {
    loadGame(id, options);
  },

  open(id: string, plan: GamePlan, opening: Opening): void {
    const sitting = openSitting(loadGame(plan.game.id, plan.game.options), plan, opening);
    sittings.set(id, { sitting, views: [], done: new Set() });
  },

  /** Goes through some of a room's stored lines, the first of which has that number in its file. */
  replay(id: string, lines: readonly string[], first: number): void {
    for (const [index, line] of lines.entries()) {
      try {
        take(sittings.get(id)!, readEntry(line, first + index));
      } catch (error) {
        throw error instanceof RoomError ? damagedAt(first + index) : error;
      }
    }
  },

  /** Ends the replay. */
  begin(id: string): SittingStatus {
    const room = sittings.get(id)!;
    room.views = viewsOf(room.sitting);
    return statusOf(room);
  },

  /** `count` is that of the view in which a deed was chosen. One that has been done already changes nothing. */
  enter(id: string, entry: Entry, count?: number): Change | undefined {
    const room = sittings.get(id)!;
    if (room.done.has(nameOfDeed(entry) ?? '')) return undefined;
    if (entry.type === 'do' && needsCurrentCount(entry.deed) && count !== room.sitting.count)
      forbid('The game had moved on before that arrived.');
    take(room, entry);
    const before = room.views;
    room.views = viewsOf(room.sitting);
    const patches = room.views.map((view, index) => patchBetween(before[index], view));
    return { ...statusOf(room), patches: patches.map((patch) => patch && JSON.stringify(patch)) };
  },

  /** The patch that gives a chair, or a watcher, their whole view. */
  view: (id: string, chair: number | undefined): string =>
    JSON.stringify({ to: sittings.get(id)!.views.at(chair ?? -1) }),

  close(id: string): void {
    sittings.delete(id);
  },
};
