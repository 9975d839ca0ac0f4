import { withProse } from '../notation/comment.ts';
import { promoted, truncated, withComment } from '../notation/record-edits.ts';
import { commentAt, lineAt, stepBack, type Place, type Placed } from '../notation/record.ts';
import { acted, type Action } from './actions.ts';
import { caughtUpTo, clockedAfter, goingFrom, type Moment } from './clock.ts';
import {
  hasComputer,
  hasSameEnd,
  isAtEnd,
  isBlank,
  isOver,
  movedTo,
  offered,
  positionOf,
  turnBack,
  type Match,
} from './match.ts';
import { PERSON } from './person.ts';
import { mayResign, resigned } from './resigning.ts';
import { hasSecrets, isRevealed, isSecret, keptSecret } from './secrecy.ts';

type Happening =
  | { readonly type: 'act'; readonly player: number; readonly action: Action }
  | { readonly type: 'go'; readonly to: Place }
  | { readonly type: 'take-back' }
  | { readonly type: 'seat'; readonly player: number; readonly seat: number }
  /** Another level for the computer that is on offer. */
  | { readonly type: 'offer'; readonly level: number }
  /** Stops the computer and the clocks, or lets them go on. */
  | { readonly type: 'pause'; readonly on: boolean }
  /** Nothing but time passing. */
  | { readonly type: 'tick' }
  | { readonly type: 'analyse'; readonly on: boolean }
  | { readonly type: 'comment'; readonly at: Place; readonly prose: string }
  | { readonly type: 'review'; readonly review: Match['review'] }
  /** The record with other glyphs, tags or side lines. Every place in the old one must still be in it. */
  | { readonly type: 'annotate'; readonly record: Match['record'] }
  | { readonly type: 'promote' }
  | { readonly type: 'delete' }
  | { readonly type: 'resign'; readonly player: number };

export type MatchEvent = Happening & Moment;

/** What has been revealed cannot be taken back, so there is no leaving a synchronous turn half made, or a secret game. */
export const mayLeave = (match: Match): boolean => (match.revealed.length === 0 || isOver(match)) && !isSecret(match);

/** A variation of the main line would take its place. */
export const mayPromote = (match: Match): boolean => match.path.length > (isRevealed(match) ? 3 : 1) && mayLeave(match);

export const mayDelete = (match: Match): boolean =>
  turnBack(match) !== undefined && mayLeave(match) && !(isRevealed(match) && match.path.length === 1);

/** In a secret game, nobody may come round to the other side of the screen. */
export const mayTakeSeat = (match: Match, player: number, seat: number): boolean =>
  !hasSecrets(match) || (seat === PERSON) === (match.seats[player] === PERSON);

/** Against the computer, a take-back goes to a person's turn. One who has only named a group takes back just that. */
export function takeBackPlace(match: Match): Place | undefined {
  const { game, record, seats } = match;
  const isComputers = (path: Place): boolean => seats[positionOf({ record, path }).setup.turn] !== PERSON;
  if (match.named !== undefined && !isComputers(match.path)) return match.path;
  let place = mayLeave(match) ? turnBack(match) : undefined;
  while (place && !game.traits.simultaneous && seats.includes(PERSON) && isComputers(place)) place = stepBack(place);
  return place;
}

function withoutTurn(match: Match): Placed {
  const once = truncated(match);
  return match.game.traits.simultaneous && isAtEnd(once) ? truncated(once) : once;
}

function applied(match: Match, event: MatchEvent): Match {
  const { record, seats } = match;
  const reshaped = (placed: Placed): Match => movedTo(match, placed.path, placed.record);
  switch (event.type) {
    case 'act':
      return acted(match, event.player, event.action);
    case 'go':
      return mayLeave(match) && lineAt(record.line, event.to) ? movedTo(match, event.to) : match;
    case 'take-back': {
      const place = takeBackPlace(match);
      return place ? { ...movedTo(match, place), arrival: 'take-back' } : match;
    }
    case 'seat':
      if (!mayTakeSeat(match, event.player, event.seat)) return match;
      return { ...match, seats: seats.with(event.player, event.seat), seating: 'chosen', paused: false };
    case 'offer':
      return match.seating === 'offered' ? offered(match, event.level) : match;
    case 'pause':
      return goingFrom({ ...match, paused: event.on && hasComputer(seats) }, event.on ? undefined : event.time);
    case 'tick':
      return match;
    case 'analyse':
      return { ...match, analysing: event.on };
    case 'comment': {
      if (!lineAt(record.line, event.at) || isSecret(match)) return match;
      const placed = { record, path: event.at };
      return { ...match, record: withComment(placed, withProse(commentAt(placed), event.prose)) };
    }
    case 'review':
      return isSecret(match) ? match : goingFrom({ ...match, review: event.review, arrival: 'step' }, undefined);
    case 'annotate':
      // Whoever edits a secret game has not been shown its moves.
      return { ...match, record: isSecret(match) ? { ...record, tags: event.record.tags } : event.record };
    case 'promote':
      return mayPromote(match) ? reshaped(promoted(match)) : match;
    case 'delete':
      return mayDelete(match) ? reshaped(withoutTurn(match)) : match;
    case 'resign':
      return mayResign(match).includes(event.player) ? resigned(match, event.player) : match;
  }
}

/** A `Termination` tag says how the main line ended, so like the result it goes when that end changes. */
function withoutStaleTermination(before: Match, after: Match): Match {
  const { Termination: cause, ...tags } = after.record.tags;
  return cause === undefined || hasSameEnd(before, after) ? after : { ...after, record: { ...after.record, tags } };
}

/** The match after an event, and after the time that led up to it. One that does not apply does nothing more. */
export function reduce(match: Match, event: MatchEvent): Match {
  const before = caughtUpTo(match, event);
  const changed = withoutStaleTermination(before, keptSecret(applied(before, event)));
  const after = clockedAfter(before, changed, event);
  return after.seating === 'offered' && !isBlank(after) ? { ...after, seating: 'chosen' } : after;
}
