import { counted, listed } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { sansOf } from '../../notation/plies.ts';
import { isInCheck } from '../../rules/core/attacks.ts';
import type { Move, Position } from '../../rules/position.ts';
import { opponentsOf } from '../players.ts';
import { hasTactics } from '../requirements.ts';
import { scratchWith } from '../scratch.ts';
import { loosePieces } from '../tactics/threats.ts';
import { isWinnable, UNWINNABLE } from '../winnable.ts';

/** What can be said of an array without playing from it. A list is null where the rules give it no meaning. */
export interface Opening {
  /** How many first moves there are. */
  readonly moves: number;
  /** The first moves that give check, and those that capture, in SAN. */
  readonly checks: readonly string[] | null;
  readonly captures: readonly string[];
  /** The pieces, of any player, that could be won at once, such as `Pe2`. */
  readonly loose: readonly string[] | null;
  /** False if no piece can ever check a king. */
  readonly winnable: boolean;
}

export function checkingMoves(position: Position): Move[] {
  const { moves, rules, setup } = position;
  const { state } = scratchWith(position);
  const others = opponentsOf(rules, setup.turn);
  return moves.filter(({ code }) => {
    state.make(code);
    const checks = others.some((player) => isInCheck(state, player));
    state.unmake(code);
    return checks;
  });
}

/** Where both move at once a piece may be aimed at a friend, in case he is taken. That takes nothing from the array. */
export const capturingMoves = ({ moves, setup }: Position): Move[] =>
  moves.filter(({ victim, piece }) => victim !== undefined && setup.pieces.get(victim)?.player !== piece.player);

export function openingOf(start: Position): Opening {
  const { rules, setup } = start;
  const written = (moves: readonly Move[]): string[] => moves.flatMap((move) => sansOf(start, [move]));
  const named = ({ cell }: { cell: number }): string => `${setup.pieces.get(cell)!.kind}${nameOf(rules.board, cell)}`;
  return {
    moves: start.moves.length,
    checks: rules.traits.checks ? written(checkingMoves(start)) : null,
    captures: written(capturingMoves(start)),
    loose: hasTactics(rules) ? loosePieces(start).map(named) : null,
    winnable: isWinnable(rules, setup.pieces),
  };
}

export const isQuiet = ({ checks, captures, loose }: Opening): boolean =>
  !checks?.length && captures.length === 0 && !loose?.length;

const MOST_NAMED = 6;

/** "Nb3, Nd3 and 4 more" */
export const someOf = (names: readonly string[], most: number = MOST_NAMED): string =>
  listed(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names);

export function describeOpening({ moves, checks, captures, loose, winnable }: Opening): string[] {
  const told = (names: readonly string[], noun: string): string =>
    names.length === 0 ? `no ${noun}` : `${counted(names.length, noun)} (${someOf(names)})`;
  const among = [...(checks ? [told(checks, 'check')] : []), told(captures, 'capture')];
  return [
    `The first move has ${counted(moves, 'choice')}, with ${listed(among)}.`,
    ...(loose ? [`There ${loose.length > 1 ? 'are' : 'is'} ${told(loose, 'loose piece')}.`] : []),
    ...(winnable ? [] : [UNWINNABLE]),
  ];
}
