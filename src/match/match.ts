import { oncePer } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import type { Game } from '../games/definition.ts';
import { describeOutcome } from '../notation/outcome.ts';
import { isArray, makeMoveText, makeTags } from '../notation/pgn/write.ts';
import { startIfAny, startPosition } from '../notation/position.ts';
import {
  newRecord,
  outcomeOf,
  positionAt,
  stepBack,
  stepsOn,
  UNFINISHED,
  type GameRecord,
  type Place,
  type Placed,
} from '../notation/record.ts';
import { playable } from '../rules/playable.ts';
import { Position } from '../rules/position.ts';
import type { Outcome } from '../rules/rule.ts';
import type { Setup } from '../rules/setup.ts';
import type { Revealed } from '../rules/synchronous.ts';
import type { Question } from '../rules/umpire.ts';
import { checksumOf } from '../base/checksum.ts';
import { randomId } from '../base/random-id.ts';
import { PERSON } from './person.ts';
import type { Reviewing } from './reviewing.ts';
import type { View } from '../drawing/view.ts';
import type { Sight } from './sight.ts';
import type { Clock } from './time-control.ts';

/** The seat of a person at another screen, as a room's game has it here. */
export const ELSEWHERE = -1;

/** Whether anyone plays who is not at this screen. */
export const hasComputer = (seats: readonly number[]): boolean => seats.some((seat) => seat !== PERSON);

/** A room on a server, as a screen knows it. */
export interface RoomAddress {
  readonly id: string;
  /** What lets a guest take a seat. */
  readonly invitation?: string | undefined;
  /** The link for others to watch by, once the server has been found. */
  readonly link?: string | undefined;
}

/** A game being played or read, and the place in it that is on the board. Only `reduce` changes it. */
export interface Match extends Placed {
  readonly mode: 'play';
  readonly game: Game;
  readonly view: View;
  /** A few words on what to look at. */
  readonly note?: string | undefined;
  /** For each player, PERSON or the computer's level. */
  readonly seats: readonly number[];
  /** How they came about. Those `offered` hold unless others are chosen before the game begins, and people are `assumed` for a game that is only brought to be looked at. */
  readonly seating: 'offered' | 'chosen' | 'assumed';
  readonly clock?: Clock | undefined;
  /** The steps of a synchronous turn that both players have seen. */
  readonly revealed: Revealed;
  /** All the steps that each player has chosen in that turn. They go into no address and no storage. */
  readonly secrets: readonly (readonly string[])[];
  /** The group of moves that the mover has chosen, from which the opponent is to pick. */
  readonly named?: number | undefined;
  /** What the mover has put to the umpire without yet moving. */
  readonly questions: readonly Question[];
  /** Its moves and questions are secret, and have been left out. */
  readonly isWithheld?: boolean | undefined;
  /** It holds only what one viewer has been told, which is this. */
  readonly sight?: Sight | undefined;
  /** Its referee is there, and it is only shown here. */
  readonly room?: RoomAddress | undefined;
  /** How the place was reached. After a take-back a new move replaces the old, and after a move the computer answers. */
  readonly arrival: 'move' | 'take-back' | 'step';
  readonly analysing: boolean;
  /** While a game is under review the computer makes no move, and a new move is only ever a variation. */
  readonly review?: Reviewing | undefined;
  /** The computer makes no move. */
  readonly paused: boolean;
  /** Tells this game from others with the same moves, wherever its links travel. It also seeds the computer. */
  readonly thread: string;
}

const lastPositionOf = oncePer((record: GameRecord) => positionAt(record, [record.line.length]));

export const positionOf = ({ record, path }: Placed): Position =>
  path.length === 1 && path[0] === record.line.length ? lastPositionOf(record) : positionAt(record, path);

export const isAtEnd = ({ record, path }: Placed): boolean => stepsOn(record.line, path).length === 0;

export const isAtEndOfGame = (placed: Placed): boolean => placed.path.length === 1 && isAtEnd(placed);

/** Whether the main line ends with the same move. */
export const hasSameEnd = (before: Match, after: Match): boolean =>
  after.record.line.at(-1)?.move === before.record.line.at(-1)?.move;

/** How the game stands at this place. A declared result counts only at the end of the main line. */
export function outcomeAt(match: Match): Outcome | undefined {
  const position = positionOf(match);
  return position.outcome ?? (isAtEndOfGame(match) ? outcomeOf(match.record, position) : undefined);
}

export const isOver = (match: Match): boolean =>
  outcomeAt(match) !== undefined || (match.record.result !== UNFINISHED && isAtEndOfGame(match));

/** Goes to a place. A synchronous turn is never shown half made, so this goes on to its end, or back if it has none. */
export function movedTo(match: Match, path: Place, record: GameRecord = match.record): Match {
  const half = record.game.traits.simultaneous && positionAt(record, path).chosen !== undefined;
  const place = half ? (stepsOn(record.line, path)[0] ?? stepBack(path)!) : path;
  return { ...match, record, path: place, revealed: [], secrets: [], named: undefined, questions: [], arrival: 'step' };
}

/** The place one move back, or in synchronous play one turn. */
export function turnBack({ game, path }: Pick<Match, 'game' | 'path'>): Place | undefined {
  const before = stepBack(path);
  return before && game.traits.simultaneous ? stepBack(before) : before;
}

export const moveTextOf: (record: GameRecord) => string = oncePer(makeMoveText);

/** The thread of a game that came with moves but without one, so that it is known when it comes again. */
const threadOf = (record: GameRecord): string => checksumOf(makeTags(record.tags), moveTextOf(record)).toString(36);

export function matchOf(record: GameRecord, view: View, seats?: readonly number[]): Match {
  const match: Match = {
    mode: 'play',
    game: record.game,
    view,
    record,
    path: [0],
    seats: seats ?? record.game.players.map(() => PERSON),
    seating: seats ? 'chosen' : 'assumed',
    revealed: [],
    secrets: [],
    questions: [],
    arrival: 'step',
    analysing: false,
    paused: false,
    thread: record.line.length > 0 ? threadOf(record) : randomId(),
  };
  return movedTo(match, [record.line.length]);
}

/** The level that is offered first. */
export const GENTLEST = 1;

/** One person, and the computer in every other seat. */
export const against = ({ game }: Pick<Match, 'game'>, level: number, person: number): number[] =>
  game.players.map((_, player) => (player === person ? PERSON : level));

/** A game with an opponent on offer. Whoever just moves gets the computer. */
export const offered = (match: Match, level: number = GENTLEST): Match => ({
  ...match,
  seats: against(match, level, match.record.start.setup.turn),
  seating: 'offered',
});

/** Whether anyone has taken any part of a turn. */
export const isBegun = ({ record, revealed, questions, named, isWithheld = false }: Match): boolean =>
  record.line.length + revealed.length + questions.length > 0 || named !== undefined || isWithheld;

/** Whether nothing has been played or said yet. */
export const isBlank = (match: Match): boolean =>
  !isBegun(match) && !match.record.comment && match.record.result === UNFINISHED;

/**
 * Throws an `InputError` unless every side has its king. With no seats given, an opponent is offered, unless the
 * position is one to be analysed: not the array, on a board that has one.
 */
export function newMatch(
  { game, view }: Pick<Match, 'game' | 'view'>,
  start: Position = startPosition(game),
  seats?: readonly number[],
): Match {
  const match = matchOf(newRecord(game, playable(start)), view, seats);
  return !seats && (isArray(game, start) || !startIfAny(game)) ? offered(match) : match;
}

/** A game from a set-up. Throws an `InputError` that says why there can be none. */
export function matchFrom(board: Pick<Match, 'game' | 'view'>, setup: Setup, seats?: readonly number[]): Match {
  const start = playable(Position.from(board.game, setup));
  if (!start.outcome) return newMatch(board, start, seats);
  throw new InputError(
    'invalid-position',
    `This game would be over at once. ${describeOutcome(board.game, start.outcome)}.`,
  );
}
