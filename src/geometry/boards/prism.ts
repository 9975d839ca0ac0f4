import { range } from '../../base/numbers.ts';
import type { Board } from '../board.ts';
import { meshOf } from '../mesh.ts';
import { fromBearings, type Vec3 } from '../vector.ts';
import { normalised, polyhedronBoard } from './polyhedron.ts';

/** Rings of squares between two regular polygons, which are its poles. */
export function prismBoard(sides: number, rings: number): Board {
  const edge = 2 * Math.sin(Math.PI / sides);
  const corner = (side: number, ring: number): Vec3 => {
    const [x, , z] = fromBearings((2 * Math.PI * (side % sides)) / sides, 0);
    return [x, ring * edge, z];
  };
  const ends = [0, rings].map((ring) => range(sides).map((side) => corner(ring === 0 ? sides - side : side, ring)));
  const squares = range(rings).flatMap((ring) =>
    range(sides).map((side) => [
      corner(side, ring),
      corner(side + 1, ring),
      corner(side + 1, ring + 1),
      corner(side, ring + 1),
    ]),
  );
  return polyhedronBoard(normalised(meshOf([...ends, ...squares])), { axis: { north: [0, 1, 0], poles: [0, 1] } });
}
