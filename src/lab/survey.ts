import { mean } from '../base/numbers.ts';
import { areaRatio, cellAreas } from '../geometry/areas.ts';
import { RESTING_SHAPE } from '../geometry/surface.ts';
import { stopsOn } from '../rules/inspect.ts';
import type { PieceKind } from '../rules/pieces.ts';
import type { Rules } from '../rules/rules.ts';
import { symmetriesOf } from '../rules/symmetry.ts';
import { byShape, powerOf } from './reach.ts';

/** The figures by which boards are compared. */
export interface Survey {
  readonly cells: number;
  readonly shapes: readonly { readonly sides: number; readonly shape: string; readonly count: number }[];
  /** The largest cell's area over the smallest's, with regular faces. */
  readonly areaRatio: number;
  /** The same with the cells equalised, on a board where they can be. */
  readonly equalisedRatio: number | undefined;
  readonly symmetries: number;
  /** No line ends for want of an opposite edge. */
  readonly naturalRook: boolean;
  readonly rookLines: number;
  readonly closedRookLines: number;
  readonly longestRookLine: number;
  /** How many cells each piece reaches on an empty board, averaged over the cells that it can stand on. */
  readonly mobility: Partial<Record<PieceKind, number>>;
}

export function surveyOf(rules: Rules): Survey {
  const { board, lines } = rules;
  const ratioAt = (equality: number): number =>
    areaRatio(cellAreas(board, { ...RESTING_SHAPE, roundness: 0, equality }));
  return {
    cells: board.cells.length,
    shapes: byShape(board).map(({ sides, shape, cells }) => ({ sides, shape, count: cells.length })),
    areaRatio: ratioAt(0),
    equalisedRatio: board.adjustable.includes('equality') ? ratioAt(1) : undefined,
    symmetries: symmetriesOf(rules).length,
    naturalRook: !lines.rook.some((line) =>
      [line.cells[0]!, line.cells.at(-1)!].some((cell) => stopsOn(rules, line, cell)),
    ),
    rookLines: lines.rook.length,
    closedRookLines: lines.rook.filter(({ closed }) => closed).length,
    longestRookLine: longestRookLine(rules),
    mobility: Object.fromEntries(
      rules.kinds.map((kind) => [kind, mean([...powerOf(rules, { kind, player: 0 }).values()])]),
    ),
  };
}

/** In cells. A pole that is only crossed is not one. */
export const longestRookLine = ({ board, lines }: Rules): number =>
  Math.max(...lines.rook.map(({ cells }) => new Set(cells.filter((cell) => cell < board.cells.length)).size));
