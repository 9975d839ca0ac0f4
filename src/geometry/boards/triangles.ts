import { range } from '../../base/numbers.ts';
import { fileLetter, type Board } from '../board.ts';
import { tableBoard, type Tile } from './table.ts';

/** A triangle's file and rank, counted from the one at the centre of the board, which points up. */
export type Triangle = readonly [x: number, y: number];

/** How many files each rank runs either side of the centre. The top rank has only its two ends. */
const HALF_WIDTHS = [4, 4, 5, 6, 8, 7, 6, 5, 4];
const CENTRE = { file: 8, rank: 5 };
const HEIGHT = Math.sqrt(3) / 2;
/** The length of a side, which makes a triangle about as roomy as a unit square. */
const SIDE = 1.7;

export const pointsUp = ([x, y]: Triangle): boolean => (x + y) % 2 === 0;

/** A hexagon with six ears, in the order of the board's cells. */
export const TRIANGLES: readonly Triangle[] = HALF_WIDTHS.flatMap((half, row) => {
  const y = row + 1 - CENTRE.rank;
  const files = row === HALF_WIDTHS.length - 1 ? [-half, half] : range(2 * half + 1).map((step) => step - half);
  return files.map((x): Triangle => [x, y]);
});

/** Turns a triangle clockwise about the centre by some thirds of a turn. */
export function turned(triangle: Triangle, thirds: number): Triangle {
  const angle = (-2 * Math.PI * thirds) / 3;
  const [u, v] = [triangle[0] / 2, (triangle[1] + (pointsUp(triangle) ? 0 : 1 / 3)) * HEIGHT];
  const [across, up] = [u * Math.cos(angle) - v * Math.sin(angle), u * Math.sin(angle) + v * Math.cos(angle)];
  return [Math.round(across * 2), Math.round(up / HEIGHT - 1 / 6)];
}

function tileOf(triangle: Triangle): Tile {
  const [x, y] = triangle;
  const [file, rank, up] = [fileLetter(x + CENTRE.file), y + CENTRE.rank, pointsUp(triangle)];
  const corners = up
    ? [
        [x - 1, y],
        [x + 1, y],
        [x, y + 1],
      ]
    : [
        [x, y],
        [x + 1, y + 1],
        [x - 1, y + 1],
      ];
  return {
    label: { name: `${file}${rank}`, file, rank, chequer: up ? 'light' : 'dark' },
    corners: corners.map(([across, along]) => [(across! * SIDE) / 2, along! * HEIGHT * SIDE]),
  };
}

export const triangleBoard = (): Board => tableBoard(TRIANGLES.map(tileOf));
