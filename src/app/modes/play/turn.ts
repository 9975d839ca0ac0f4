import { entriesTo, stepBack } from '../../../notation/record.ts';
import type { Placement } from '../../../rules/pieces.ts';
import { moveWith, type Move, type Position } from '../../../rules/position.ts';
import type { Layer } from '../../illustrate/pieces.ts';
import { PERSON, positionOf, type Match } from '../../model/match.ts';
import type { Show } from '../../stage/show.ts';

/** What either way of taking a turn is given. */
export interface Turn {
  readonly match: Match;
  readonly position: Position;
  readonly over: boolean;
  /** The computer may move now. */
  readonly awake: boolean;
  /** What has just happened, and how things stand. */
  readonly story: string;
  readonly play: (moves: readonly Pick<Move, 'code'>[], dragged?: boolean) => void;
  /** The parts of the stage that do not depend on how a turn is taken. */
  readonly stage: (pieces: Placement, ...layers: (Layer | undefined)[]) => Omit<Show, 'handlers' | 'prompt'>;
}

/** The move that led to this place, or in synchronous play the two. */
export function lastTurnOf(match: Match): { before: Position; moves: Move[] } | undefined {
  const entries = entriesTo(match.record.line, match.path).slice(match.game.synchronous ? -2 : -1);
  let before = positionOf(match);
  const moves = entries.toReversed().map(({ move }) => moveWith((before = before.previous!), move.code));
  return moves.length > 0 ? { before, moves: moves.toReversed() } : undefined;
}

/** With two computers at the table, the first one's move, which a person would otherwise miss. */
export function missedTurnOf(match: Match): ReturnType<typeof lastTurnOf> {
  const { seats, path } = match;
  const before = seats.length > 2 && seats.includes(PERSON) ? stepBack(path) : undefined;
  const turns = before ? [lastTurnOf({ ...match, path: before }), lastTurnOf(match)] : [undefined];
  return turns.every((turn) => turn && seats[turn.before.setup.turn] !== PERSON) ? turns[0] : undefined;
}

/** A seed that is the same whenever this game comes to this turn, so that reloading gets no second opinion. */
export const seedOf = ({ thread }: Match, { setup }: Position): number =>
  (Number.parseInt(thread, 36) + 64 * setup.round + 8 * setup.turn) % 2 ** 31;
