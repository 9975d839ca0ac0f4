import { range } from '../src/base/numbers.ts';
import { meshOf } from '../src/geometry/mesh.ts';
import { fromBearings, type Vec2, type Vec3 } from '../src/geometry/vector.ts';
import { makeOff } from '../src/notation/mesh-file.ts';

// Meshes as the text of OFF files. The importer turns their faces the right way out.

const offOf = (polygons: Vec3[][]): string => makeOff(meshOf(polygons));

const SQUARE: readonly Vec2[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** A square for each step of a grid, with its corners wherever `place` puts them. */
const grid = (across: number, up: number, place: (x: number, y: number) => Vec3): Vec3[][] =>
  range(across).flatMap((x) => range(up).map((y) => SQUARE.map(([dx, dy]) => place(x + dx, y + dy))));

/** A box of unit squares. */
export const box = (...sizes: [number, number, number]): string =>
  offOf([
    ...[0, sizes[0]].flatMap((x) => grid(sizes[1], sizes[2], (y, z) => [x, y, z])),
    ...[0, sizes[1]].flatMap((y) => grid(sizes[2], sizes[0], (z, x) => [x, y, z])),
    ...[0, sizes[2]].flatMap((z) => grid(sizes[0], sizes[1], (x, y) => [x, y, z])),
  ]);

/** A modeller's sphere, with a fan of triangles at each pole. */
export const uvSphere = (segments: number, rings: number): string =>
  offOf(grid(segments, rings, (x, y) => fromBearings((2 * Math.PI * x) / segments, Math.PI * (y / rings - 0.5))));

export const ring = (segments: number, sides: number): string =>
  offOf(
    grid(segments, sides, (x, y) => {
      const [round, through] = [(2 * Math.PI * x) / segments, (2 * Math.PI * y) / sides];
      const radius = 2 + Math.cos(through);
      return [radius * Math.cos(round), radius * Math.sin(round), Math.sin(through)];
    }),
  );

export function cone(sides: number): string {
  const base = range(sides).map((corner) => fromBearings((2 * Math.PI * corner) / sides, 0));
  return offOf([base, ...base.map((corner, side): Vec3[] => [corner, base.at(side - 1)!, [0, 1, 0]])]);
}

export function antiprism(sides: number): string {
  const zigzag = range(2 * sides).map((corner) => fromBearings((Math.PI * corner) / sides, corner % 2 ? 0.3 : -0.3));
  return offOf([
    ...[0, 1].map((end) => zigzag.filter((_, corner) => corner % 2 === end)),
    ...zigzag.map((corner, at) => [corner, zigzag.at(at - 1)!, zigzag.at(at - 2)!]),
  ]);
}
