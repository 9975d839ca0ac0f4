import { cyclic } from '../../base/collections.ts';
import type { Board } from '../board.ts';
import { between, turned } from '../plane.ts';
import type { Vec2 } from '../vector.ts';
import type { Legend } from './flat-map.ts';

/** From the seam to the middle of a cell's name, and the half width of an arrowhead. */
const [OUTSET, BARB] = [0.44, 0.12];

/**
 * What shows that a chart's sides join with a twist: arrowheads that run up one side and down the other, as a topologist
 * draws them, and on the right the cell that each rank goes on to.
 */
export function twistedSeam({ graph, chart, places }: Board, turn: number): { strokes: Vec2[][]; legends: Legend[] } {
  const edges = (graph.oneSided ? places : []).flatMap(({ index }) =>
    chart.outline(index).flatMap((start, side, outline) => {
      const beyond = graph.twin({ cell: index, side });
      const end = cyclic(outline, side + 1);
      return beyond?.mirrored ? [{ start, end, beyond: places[beyond.cell]!, rise: end[1] - start[1] }] : [];
    }),
  );
  return {
    strokes: edges.flatMap(({ start, end, rise }): Vec2[][] => {
      const [x, y] = between(start, end, 0.86);
      const barb = (way: number): Vec2 => [x + way * BARB, y - 1.3 * rise * BARB];
      return [
        [start, end],
        [barb(-1), between(start, end, 0.86), barb(1)],
      ].map((stroke) => stroke.map((point) => turned(point, turn)));
    }),
    // The ranks are numbered on the left, whichever way the map is turned.
    legends: edges
      .filter(({ rise }) => rise * Math.cos(turn) > 0)
      .map(({ start: [x, y], rise, beyond }) => ({
        text: beyond.name,
        at: turned([x + rise * OUTSET, y + rise / 2], turn),
        isAside: true,
      })),
  };
}
