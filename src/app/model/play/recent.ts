import { entriesTo, isPass, stepBack } from '../../../notation/record.ts';
import { moveWith, Position, type Move } from '../../../rules/position.ts';
import { PERSON, positionOf, type Match } from './match.ts';

/** A move, or in synchronous play the two, and the position that they were made in. A pass has no move. */
export interface PastTurn {
  readonly before: Position;
  readonly moves: readonly Move[];
}

export function lastTurnOf(match: Match): PastTurn | undefined {
  const entries = entriesTo(match.record.line, match.path).slice(match.game.traits.simultaneous ? -2 : -1);
  let before = positionOf(match);
  const moves = entries.toReversed().flatMap(({ move }) => {
    before = before.previous!;
    return isPass(move) ? [] : moveWith(before, move.code);
  });
  return entries.length > 0 ? { before, moves: moves.toReversed() } : undefined;
}

/** The last turn, and with two computers at the table, the one before it, which a person would otherwise miss. */
export function recentTurns(match: Match): PastTurn[] {
  const { seats, path } = match;
  const before = seats.length > 2 && seats.includes(PERSON) ? stepBack(path) : undefined;
  const turns = [before && lastTurnOf({ ...match, path: before }), lastTurnOf(match)];
  const isMissed = turns.every((turn) => turn && seats[turn.before.setup.turn] !== PERSON);
  return turns.slice(isMissed ? 0 : 1).filter((turn) => turn !== undefined);
}
