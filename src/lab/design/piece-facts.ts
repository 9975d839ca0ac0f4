import { mean, sum } from '../../base/numbers.ts';
import { valuesOf } from '../../engine/values.ts';
import { pieceCode } from '../../rules/core/codes.ts';
import { isKing, type PieceKind } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';

/** What the first player's piece of one kind is like, from its routes alone. */
export interface PieceFacts {
  /** The cells that it can stand on. */
  readonly cells: number;
  /** How many cells it can move to or capture on, with its way open and its hurdle in place. */
  readonly reach: { readonly mean: number; readonly least: number; readonly most: number };
  /** It needs a piece to hop over for some of those. */
  readonly hops: boolean;
  /** In pawns. A king who must be kept has none. */
  readonly value: number | null;
  /** Its moves from one cell to another, and how many of them have no move back. */
  readonly moves: number;
  readonly oneWay: number;
  /** How many cells it can ever get to, its own included, from the worst start and from the best. */
  readonly range: { readonly least: number; readonly most: number };
}

function rangeFrom(start: number, targets: readonly ReadonlySet<number>[]): number {
  const reached = new Set([start]);
  for (const from of reached) {
    if (reached.size === targets.length) break;
    for (const to of targets[from]!) reached.add(to);
  }
  return reached.size;
}

export function pieceFactsOf(rules: Rules, kind: PieceKind): PieceFacts {
  const piece = { kind, player: 0 };
  const targets = rules.board.cells.map(
    ({ index }) =>
      new Set(
        rules
          .routes(piece, index)
          .flatMap(({ to, quiet, captures }) => (to !== index && (quiet || captures) ? to : [])),
      ),
  );
  const cells = [...targets.keys()].filter((cell) => rules.mayStand(piece, cell));
  const reaches = cells.map((cell) => targets[cell]!.size);
  const ranges = cells.map((cell) => rangeFrom(cell, targets));
  const extremes = (counts: number[]): PieceFacts['range'] =>
    counts.length > 0 ? { least: Math.min(...counts), most: Math.max(...counts) } : { least: 0, most: 0 };
  return {
    cells: cells.length,
    reach: { mean: mean(reaches) || 0, ...extremes(reaches) },
    hops: rules.types[kind]!.hops ?? false,
    value: isKing(piece) && rules.kings !== 'common' ? null : valuesOf(rules)[pieceCode(piece)]! / 100,
    moves: sum(reaches),
    oneWay: sum(cells.map((from) => [...targets[from]!].filter((to) => !targets[to]!.has(from)).length)),
    range: extremes(ranges),
  };
}
