import { cyclic, minBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import type { Board } from '../board.ts';
import type { Port } from '../cell-graph.ts';
import { gap } from '../plane.ts';
import { middleOf, sideOf, type Polygon } from '../polygon.ts';
import { RESTING_SHAPE, type Spot } from '../surface.ts';
import { areaVector, centroid, dot, ROUNDING, type Vec2 } from '../vector.ts';
import { facetsOf } from './facets.ts';
import { wholeNet } from './whole-net.ts';

/** A convex board, opened out in one piece. */
export interface FlatNet {
  /** By place. A drum's lids are left out. */
  readonly outlines: readonly Polygon[];
  plot(spot: Spot): Vec2;
  /** Whether an edge is part of the net's outline. */
  isCut(edge: Port): boolean;
}

export function netOf(board: Board, equality: number = 0): FlatNet {
  if (board.form === 'table') throw new InputError('unsupported', 'This board is flat already, and has no net.');
  const { graph, faces } = facetsOf(board, equality);
  const [patch, ...more] = wholeNet(graph, faces);
  if (more.length > 0) throw new InputError('unsupported', 'No net was found for this board that does not overlap.');
  const all = patch!.leaves.toSorted((a, b) => a.cell - b.cell).map(({ outline }) => outline);
  const surface = board.surface({ ...RESTING_SHAPE, roundness: 0, equality });

  return {
    outlines: all.slice(0, board.places.length),
    isCut(edge) {
      const twin = graph.twin(edge)!;
      const [[a, b], [c, d]] = [sideOf(all[edge.cell]!, edge.side), sideOf(all[twin.cell]!, twin.side)];
      return twin.cell >= board.places.length || gap(a, d) + gap(b, c) > ROUNDING;
    },
    // A spot keeps its place in the triangle between the cell's centre and one of its sides.
    plot({ cell, at }) {
      const [corners, outline] = [surface.corners(cell), all[cell]!];
      const centre = centroid(corners);
      const weights = corners.map((corner, side) => {
        const next = cyclic(corners, side + 1);
        const whole = areaVector([centre, corner, next]);
        const [first, second] = [areaVector([centre, at, next]), areaVector([centre, corner, at])].map(
          (part) => dot(part, whole) / dot(whole, whole),
        );
        return { side, first: first!, second: second! };
      });
      const { side, first, second } = minBy(weights, (weight) => -Math.min(weight.first, weight.second))!;
      const [middle, [a, b]] = [middleOf(outline), sideOf(outline, side)];
      const along = (axis: 0 | 1): number =>
        middle[axis] + first * (a[axis] - middle[axis]) + second * (b[axis] - middle[axis]);
      return [along(0), along(1)];
    },
  };
}
