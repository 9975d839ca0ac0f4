import { oncePer } from '../base/collections.ts';
import { weightsOf } from '../engine/weights.ts';
import { pieceCode } from '../rules/core/codes.ts';
import { isKing, isPawn, type PieceKind } from '../rules/pieces.ts';
import type { Rules } from '../rules/rules.ts';

export const worthOf = (rules: Rules, kind: PieceKind): number =>
  weightsOf(rules).values[pieceCode({ kind, player: 0 })]!;

export const everCaptures = (rules: Rules, kind: PieceKind): boolean =>
  rules.board.cells.some(({ index }) => rules.routes({ kind, player: 0 }, index).some(({ captures }) => captures));

/** The kinds that capture, other than the king and the pawn, from the cheapest. */
export const officersOf: (rules: Rules) => PieceKind[] = oncePer((rules) =>
  rules.kinds
    .filter((kind) => !isKing({ kind }) && !isPawn({ kind }) && everCaptures(rules, kind))
    .toSorted((a, b) => worthOf(rules, a) - worthOf(rules, b)),
);

/** How many of an officer a side can have without promoting: one of the dearest, and two of any other. */
export const allowanceOf = (rules: Rules, kind: PieceKind): number => (kind === officersOf(rules).at(-1) ? 1 : 2);
