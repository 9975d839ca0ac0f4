import type { Camera } from 'three';
import { minBy, uniqueBy } from '../../base/collections.ts';
import { centreOf } from '../../geometry/board.ts';
import { dot, flatten, length, mix, offset, scale, subtract, type Vec3 } from '../../geometry/vector.ts';
import type { Display } from './display.ts';
import { isFromAbove, type Layout } from './layout.ts';
import { rayToCamera, tileHits } from './picking.ts';
import { standings, type Gaze, type Standing } from './stance.ts';

/** Some lettering beside a stack. */
export interface Label {
  /** A key is the square that the levels' numbers lie in. */
  readonly kind: 'coordinate' | 'level' | 'key';
  readonly text: string;
  readonly point: Vec3;
}

const [EAST, SOUTH]: readonly [Vec3, Vec3] = [
  [1, 0, 0],
  [0, 0, 1],
];
/** From the middle of an outer square to its label, in squares. */
const OUTSET = { glass: 0.85, wood: 1.15, key: 0.9, level: 1.4 };
/** In squares. */
export const KEY_WIDTH = 0.72;
/** How far the near edge of a level hangs below its top, with room for a label. */
const DROP = { glass: 0.26, wood: 0.5 };

/** Whichever way along an axis goes more with a direction. */
const along = (axis: Vec3, direction: Vec3): Vec3 => scale(axis, dot(axis, direction) < 0 ? -1 : 1);

/**
 * The files and ranks along the edges of one level that are nearest the viewer, and the number of every
 * level. From above, the numbers are a key in the corner, laid out as the levels are in every square.
 */
export function stackLabels(layout: Layout, level: number, gaze: Gaze, leastGap: number): Label[] {
  const { board, shape, centres } = layout;
  const whole = board.surface({ ...shape, nesting: 0 });
  const squareOf = (cell: number): Vec3 => {
    const [x, , z] = centreOf(whole, cell).point;
    return [x, centres[cell]!.point[1], z];
  };
  const isAbove = isFromAbove(layout);
  const rim = isAbove || level === 1 ? 'wood' : 'glass';
  const outward = offset(scale(gaze.up, -1), gaze.right, isAbove ? -0.9 : 0);
  const [toFiles, toRanks] = [along(SOUTH, outward), along(EAST, outward)];

  const cells = board.cells.filter((cell) => cell.level === level);
  const edge = (way: Vec3, part: 'file' | 'rank'): Label[] => {
    const outermost = cells.toSorted((a, b) => dot(subtract(centres[b.index]!.point, centres[a.index]!.point), way));
    const drop = DROP[rim] * Math.max(dot(way, gaze.toward), 0);
    // Where an edge is so foreshortened that its labels would collide, only some are kept.
    const gap = length(flatten(part === 'file' ? EAST : SOUTH, gaze.toward));
    const kept = uniqueBy(outermost, (cell) => cell[part]).filter(
      (_, index) => index % Math.ceil(leastGap / gap) === 0,
    );
    return kept.map((cell) => ({
      kind: 'coordinate',
      text: `${cell[part]}`,
      point: offset(offset(squareOf(cell.index), way, OUTSET[rim] - 0.1 * shape.nesting), gaze.up, -drop),
    }));
  };

  // The levels' numbers keep away from the ranks', which they could be taken for.
  const aside = isAbove ? subtract(toRanks, toFiles) : along(gaze.right, scale(toRanks, -1));
  const column = minBy(board.columns, ([cell]) => -dot(squareOf(cell!), aside))!;
  const levels = column.map((cell, index): Label => ({
    kind: 'level',
    text: `${index + 1}`,
    point: offset(mix(squareOf(cell), centres[cell]!.point, KEY_WIDTH), aside, isAbove ? OUTSET.key : OUTSET.level),
  }));
  const key: Label = { kind: 'key', text: '', point: offset(squareOf(column[0]!), aside, OUTSET.key) };
  return [...edge(toFiles, 'file'), ...edge(toRanks, 'rank'), ...(isAbove ? [key] : []), ...levels];
}

/** The pieces of other levels that are seen against this one, and so could be taken to stand on it. */
export function intruders({ layout, picture }: Display, level: number, camera: Camera): Standing[] {
  const levelOf = (cell: number): number | undefined => layout.board.places[cell]!.level;
  return standings(layout, picture).filter(
    ({ figure, point }) =>
      levelOf(figure.cell) !== level &&
      tileHits(rayToCamera(camera, point).recast(-camera.position.length()), layout).some(
        ({ cell }) => levelOf(cell) === level,
      ),
  );
}
