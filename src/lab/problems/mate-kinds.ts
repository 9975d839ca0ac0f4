import { unique } from '../../base/collections.ts';
import { isInCheck } from '../../rules/core/attacks.ts';
import { checksOn, kingOf, openRoutes, without, type Attack } from '../../rules/inspect.ts';
import { isKing, isPawn, type Piece, type Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { flightsOf } from '../flights.ts';
import { scratchWith } from '../scratch.ts';

export const MATE_KINDS = ['pure', 'model', 'ideal', 'mirror'] as const;

export type MateKind = (typeof MATE_KINDS)[number];

export const MATE_MEANINGS: Readonly<Record<MateKind, string>> = {
  pure: 'Each cell round the king is denied to him in only one way.',
  model: 'Pure, and every attacker takes part, except perhaps the king and pawns.',
  ideal: 'Pure, and every piece on the board takes part.',
  mirror: 'Every cell round the king is empty.',
};

/** A piece that reaches a cell both ways round is still one piece. */
const origins = (attacks: readonly Attack[]): number[] => unique(attacks.map(({ from }) => from));

/** The defenders that would have a move but for one attacker, which pins them or gives a second check. */
function restraintsIn(rules: Rules, { pieces, turn }: Setup): { held: number; by: number }[] {
  return [...pieces]
    .filter(([, piece]) => piece.player === turn && !isKing(piece))
    .flatMap(([held, piece]) =>
      openRoutes(rules, pieces, held).flatMap(({ to }) => {
        const checkers = origins(checksOn(rules, without(pieces, held).set(to, piece), turn));
        return checkers.length === 1 ? { held, by: checkers[0]! } : [];
      }),
    );
}

/** Whether the mate, or stalemate, would still be one with other pieces. */
function holdsWith(rules: Rules, setup: Setup, pieces: Placement, isMate: boolean): boolean {
  const { state, kernel, buffer } = scratchWith({ rules, setup: { ...setup, pieces, castling: [], enPassant: [] } });
  return isInCheck(state, setup.turn) === isMate && !kernel.hasMove(buffer);
}

/**
 * Every name that a mate or stalemate of the side to move deserves, so an ideal mate is also model and pure. A second
 * check, or a pin of a piece beside the king, is no impurity if the mate needs it. `idle` are pieces off the diagram.
 */
export function mateKinds(rules: Rules, setup: Setup, idle: readonly Piece[] = []): MateKind[] {
  const { pieces, turn } = setup;
  const king = kingOf(pieces, turn);
  // The names suppose that a piece guards a cell by its own move, and that nothing more comes of a flight.
  if (king === undefined || !rules.traits.plainMoves) return [];
  const field = flightsOf(rules, setup).map(({ cell, barred }) => ({
    cell,
    barred,
    guards: origins(checksOn(rules, without(pieces, king).set(cell, pieces.get(king)!), turn)),
  }));
  const mirror: MateKind[] = field.some(({ cell }) => pieces.has(cell)) ? [] : ['mirror'];
  if (field.some(({ guards }) => guards.length > 1)) return mirror;

  const checkers = origins(checksOn(rules, pieces, turn));
  const restraints = restraintsIn(rules, setup);
  const pins = restraints.filter(({ by }) => !checkers.includes(by));
  const isPure =
    (checkers.length < 2 || checkers.every((checker) => restraints.some(({ by }) => by === checker))) &&
    field.every(
      ({ cell, barred, guards: [guard] }) =>
        !barred || guard === undefined || pins.some(({ held, by }) => held === cell && by === guard),
    );
  if (!isPure) return mirror;

  const busy = new Set([king, ...checkers, ...field.flatMap(({ guards }) => guards), ...pins.map(({ held }) => held)]);
  const onlookers = [...pieces]
    .filter(([cell]) => !busy.has(cell) && holdsWith(rules, setup, without(pieces, cell), checkers.length > 0))
    .map(([, piece]) => piece)
    .concat(idle);
  if (onlookers.length === 0) return ['pure', 'model', 'ideal', ...mirror];
  const isModel = onlookers.every((piece) => piece.player === turn || isKing(piece) || isPawn(piece));
  return isModel ? ['pure', 'model', ...mirror] : ['pure', ...mirror];
}

/** What a problemist would call it, such as "ideal mirror". Empty if it has no name. */
export const mateName = (kinds: readonly MateKind[]): string =>
  [kinds.findLast((kind) => kind !== 'mirror'), kinds.find((kind) => kind === 'mirror')].filter(Boolean).join(' ');
