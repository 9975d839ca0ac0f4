import { minBy, runs } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import type { FlatMap } from '../../geometry/maps/flat-map.ts';
import { netOf } from '../../geometry/nets/flat-net.ts';
import { extentOf, gap, turned } from '../../geometry/plane.ts';
import { middleOf } from '../../geometry/polygon.ts';
import { RESTING_SHAPE } from '../../geometry/surface.ts';
import type { Vec2, Vec3 } from '../../geometry/vector.ts';
import { sheetFrom } from '../sheet.ts';
import { flatPlate, namesOf, unitFor, type Plate } from './plate.ts';

/** In cells: a line that jumps further than this between two faces has crossed a cut. */
const JOINED = 0.05;
const LETTERING = 0.85;

/** A convex board opened out, and turned to take the least room on a page. */
export function netPlate(board: Board, equality: number): Plate {
  const net = netOf(board, equality);
  const surface = board.surface({ ...RESTING_SHAPE, roundness: 0, equality });
  const unit = unitFor(net.outlines.map((outline) => outline.map(([x, y]): Vec3 => [x, y, 0])));
  const corners = net.outlines.flat();
  const turn = minBy(
    range(60).map((step) => (step * Math.PI) / 60),
    (angle) => {
      const { left, right, low, high } = extentOf(corners.map((corner) => turned(corner, angle)));
      // Of two that are as small, the wider is taken.
      return Math.round(1000 * (right - left) * (high - low) ** 1.1);
    },
  )!;
  const place = ([x, y]: Vec2): Vec2 => turned([x * unit, y * unit], turn);

  const map: FlatMap = {
    patches: net.outlines.map((outline) => [{ outline: outline.map(place), centre: place(middleOf(outline)) }]),
    legends: [],
    tags: namesOf(board),
    track(...step) {
      const points = surface.track(...step).map((spot) => ({ cell: spot.cell, at: place(net.plot(spot)) }));
      const strokes = runs(points, (a, b) => a.cell === b.cell || gap(a.at, b.at) < JOINED);
      return strokes.map((stroke) => stroke.map(({ at }) => at));
    },
  };
  const sheet = sheetFrom(board, map);
  const stands = sheet.stands.map((copies) =>
    copies.map((stand) => ({ ...stand, pieceScale: stand.scale, lettering: LETTERING })),
  );
  return flatPlate(board, map, { ...sheet, stands });
}
