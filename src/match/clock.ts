import { minBy } from '../base/collections.ts';
import { clamp } from '../base/numbers.ts';
import { timeIn, withTime } from '../notation/comment.ts';
import { withComment } from '../notation/record-edits.ts';
import { commentAt, entriesTo, type Placed } from '../notation/record.ts';
import { forfeited } from './forfeit.ts';
import { hasSameEnd, isAtEndOfGame, positionOf, type Match } from './match.ts';
import { PERSON } from './person.ts';
import { playersToAct, type Observation } from './seats.ts';
import { controlOf } from './time-control.ts';

// Nothing here asks what time it is. Each event says, so the same events always give the same match.

/** When an event happens. One that does not say takes no time. */
export interface Moment {
  /** In milliseconds, from any fixed start. */
  readonly time?: number | undefined;
  /** The players who cannot see the board from now on. */
  readonly away?: readonly number[] | undefined;
}

/** The time that each player's latest move on the way to a place left, if it says. */
function recordedTimes(placed: Placed): (number | undefined)[] {
  const times: (number | undefined)[] = placed.record.game.players.map(() => undefined);
  let position = positionOf(placed);
  for (const { comment } of entriesTo(placed.record.line, placed.path).toReversed()) {
    position = position.previous!;
    times[position.standing.turn] ??= timeIn(comment);
    if (!times.includes(undefined)) break;
  }
  return times;
}

/** Each player's milliseconds at the place on the board, as last counted. A game played elsewhere has them if its moves do. */
export function timesLeft(match: Match): number[] | undefined {
  const { clock, record, sight } = match;
  if (sight?.clock && isAtEndOfGame(match)) return [...sight.clock.left];
  const control = clock?.control ?? controlOf(record);
  if (!control || (!clock && timeIn(record.line[0]?.comment) === undefined)) return undefined;
  const spent = (isAtEndOfGame(match) && clock?.spent) || [];
  return recordedTimes(match).map((time, player) => Math.max((time ?? 1000 * control.base) - (spent[player] ?? 0), 0));
}

/** Whether the clocks have anything to time: the first move has been made, and the board shows the last. */
export const isOnTheClock = (match: Match): boolean =>
  match.clock !== undefined &&
  (match.record.line.length > 0 || Boolean(match.sight?.veil?.calls.some(({ type }) => type === 'moved'))) &&
  !match.review &&
  isAtEndOfGame(match) &&
  playersToAct(match).length > 0;

export const timeOf = (match: Match, player: number): Observation['time'] =>
  match.clock && isAtEndOfGame(match)
    ? { left: timesLeft(match)![player]!, increment: 1000 * match.clock.control.increment }
    : undefined;

/** The players whose time is going. */
export function runningFor(match: Match): number[] {
  const { since, away } = match.clock ?? {};
  if (since === undefined || !isOnTheClock(match)) return [];
  return (match.sight?.clock?.running ?? playersToAct(match)).filter((player) => !away?.includes(player));
}

/** When the next flag will fall, if nothing else happens first. */
export function deadlineOf(match: Match): number | undefined {
  const [running, times] = [runningFor(match), timesLeft(match)];
  const first = minBy(running, (player) => times![player]!);
  return first === undefined ? undefined : match.clock!.since! + times![first]!;
}

/** A timer fires at once if it is set for much longer. */
const LONGEST_DELAY_MS = 2 ** 30;

/** What to set a timer for. It fires early if the deadline is weeks away, and must then be set again. */
export const delayUntil = (deadline: number, now: number): number => clamp(deadline - now, 0, LONGEST_DELAY_MS);

/** The match when some time has come, which may be after a flag has fallen. */
export function caughtUpTo(match: Match, { time, away }: Moment): Match {
  const { clock } = match;
  if (!clock || time === undefined) return match;
  if (clock.since === undefined) return { ...match, clock: { ...clock, away } };
  const [running, deadline = time] = [runningFor(match), deadlineOf(match)];
  const passed = Math.max(Math.min(time, deadline) - clock.since, 0);
  const spent = clock.spent.map((before, player) => (running.includes(player) ? before + passed : before));
  const counted = { ...match, clock: { ...clock, spent, since: Math.max(time, clock.since), away } };
  const fallen = running.filter((player) => timesLeft(counted)![player] === 0);
  return fallen.length > 0 ? forfeited(counted, fallen) : counted;
}

/** Starts the clocks at some time, or with none stops them. */
export const goingFrom = (match: Match, since: number | undefined): Match =>
  match.clock ? { ...match, clock: { ...match.clock, since } } : match;

/** The record with the times that its last move, or the two of a synchronous turn, have left. */
function stamped(before: Match, after: Match): Match['record'] {
  const times = timesLeft(before)!;
  let { record } = after;
  for (let count = before.path[0]! + 1; count <= after.path[0]!; count++) {
    const mover = positionOf({ record, path: [count - 1] }).setup.turn;
    const [placed, left] = [{ record, path: [count] }, times[mover]! + 1000 * before.clock!.control.increment];
    record = withComment(placed, withTime(commentAt(placed), left));
  }
  return record;
}

/** Whether a person has taken part of a turn: a step, a question to the umpire, or the naming of a group. */
const hasPersonStepped = (before: Match, { seats, secrets, questions, named }: Match): boolean =>
  ((questions.length > before.questions.length || (named !== undefined && before.named === undefined)) &&
    seats[positionOf(before).standing.turn] === PERSON) ||
  secrets.some((steps, player) => seats[player] === PERSON && steps.length > (before.secrets[player]?.length ?? 0));

/**
 * What an event does to the clocks. A move starts them, as does a person's part of a turn. They belong to the end of
 * the main line, and so begin afresh when that changes.
 */
export function clockedAfter(before: Match, after: Match, { time }: Moment): Match {
  const { clock, arrival } = after;
  if (!clock) return after;
  if (hasSameEnd(before, after))
    return isOnTheClock(after) && hasPersonStepped(before, after) ? goingFrom(after, clock.since ?? time) : after;
  const isPlayed = arrival === 'move' && before.path.length === 1 && isAtEndOfGame(after);
  // No move records the time that the opponent took to pick it.
  const picker = isPlayed && !after.game.traits.freelyChosen ? 1 - positionOf(before).standing.turn : undefined;
  const spent = clock.spent.map((used, player) => (player === picker ? used : 0));
  return {
    ...after,
    record: isPlayed ? stamped(before, after) : after.record,
    clock: { ...clock, spent, since: isPlayed && !after.paused ? time : undefined },
  };
}
