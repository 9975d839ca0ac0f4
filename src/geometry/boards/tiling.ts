import { cyclic, unique, uniqueBy } from '../../base/collections.ts';
import { mean, range } from '../../base/numbers.ts';
import { fileLetter, type Board } from '../board.ts';
import { pointKey, type Vec2 } from '../vector.ts';
import { tableBoard } from './table.ts';

/** The length of a side, which leaves room for a piece on a triangle. */
const SIDE = 1.3;

const toward = ([x, y]: Vec2, twelfths: number, distance: number = SIDE): Vec2 => [
  x + distance * Math.cos((twelfths * Math.PI) / 6),
  y + distance * Math.sin((twelfths * Math.PI) / 6),
];

/** A hexagon with a square on each edge and a triangle at each corner. */
function rosette(centre: Vec2): Vec2[][] {
  const hexagon = range(6).map((corner) => toward(centre, 2 * corner + 1));
  return [
    hexagon,
    ...hexagon.flatMap((corner, index) => {
      const [next, outward] = [cyclic(hexagon, index + 1), 2 * index + 2];
      return [
        [corner, toward(corner, outward), toward(next, outward), next],
        [corner, toward(corner, outward - 2), toward(corner, outward)],
      ];
    }),
  ];
}

/** Seven rosettes of the flat 3-4-6-4 tiling. Files and ranks count the places where a cell's centre can lie. */
export function tilingBoard(): Board {
  const centres: Vec2[] = [[0, 0], ...range(6).map((way) => toward([0, 0], 2 * way, SIDE * (1 + Math.sqrt(3))))];
  const middleOf = (corners: readonly Vec2[], axis: 0 | 1): number =>
    Number(pointKey([mean(corners.map((corner) => corner[axis]))]));
  const polygons = uniqueBy(centres.flatMap(rosette), (corners) => `${middleOf(corners, 0)} ${middleOf(corners, 1)}`);
  const placeOf = (corners: readonly Vec2[], axis: 0 | 1): number =>
    unique(polygons.map((other) => middleOf(other, axis))).filter((other) => other < middleOf(corners, axis)).length;

  const tiles = polygons.map((corners) => {
    const [file, rank] = [fileLetter(placeOf(corners, 0)), placeOf(corners, 1) + 1];
    return { label: { name: `${file}${rank}`, file, rank }, corners };
  });
  return tableBoard(tiles.toSorted((a, b) => a.label.rank - b.label.rank || a.label.file.localeCompare(b.label.file)));
}
