import { equalisable } from '../geometry/boards/equalise.ts';
import { polyhedronBoard } from '../geometry/boards/polyhedron.ts';
import { meshOf } from '../geometry/mesh.ts';
import { snub, type GeneratingPoint, type Order } from '../geometry/wythoff.ts';
import type { GameDefinition } from './definition.ts';
import { ANY_SOLID } from './families/any-solid.ts';

type Recipe = readonly [
  id: string,
  order: Order,
  point: GeneratingPoint | 'snub',
  name: string,
  ...otherNames: string[],
];

/** Each is known by the polygons round one corner. */
const PLATONIC: readonly Recipe[] = [
  ['3-3-3', 3, [1, 0, 0], 'Tetrahedron'],
  ['4-4-4', 4, [1, 0, 0], 'Cube', 'hexahedron'],
  ['3-3-3-3', 4, [0, 0, 1], 'Octahedron'],
  ['5-5-5', 5, [1, 0, 0], 'Dodecahedron'],
  ['3-3-3-3-3', 5, [0, 0, 1], 'Icosahedron'],
];

/** The other three are games in their own right. */
const ARCHIMEDEAN: readonly Recipe[] = [
  ['3-6-6', 3, [1, 1, 0], 'Truncated tetrahedron'],
  ['3-4-3-4', 4, [0, 1, 0], 'Cuboctahedron'],
  ['3-8-8', 4, [1, 1, 0], 'Truncated cube'],
  ['4-6-6', 4, [0, 1, 1], 'Truncated octahedron'],
  ['3-4-4-4', 4, [1, 0, 1], 'Rhombicuboctahedron', 'small rhombicuboctahedron'],
  ['4-6-8', 4, [1, 1, 1], 'Truncated cuboctahedron', 'great rhombicuboctahedron'],
  ['3-3-3-3-4', 4, 'snub', 'Snub cube', 'snub cuboctahedron'],
  ['3-5-3-5', 5, [0, 1, 0], 'Icosidodecahedron'],
  ['3-10-10', 5, [1, 1, 0], 'Truncated dodecahedron'],
  ['3-3-3-3-5', 5, 'snub', 'Snub dodecahedron', 'snub icosidodecahedron'],
];

const solidOf =
  (summary: string) =>
  ([id, order, point, name, ...otherNames]: Recipe): GameDefinition => ({
    id,
    alias: id,
    name,
    otherNames,
    summary,
    credit:
      'The king and rook are John Beasley’s, from Variant Chess 49 (2005). Their use on this solid, and the other pieces, are ours.',
    board() {
      if (point === 'snub') return polyhedronBoard(meshOf(snub(order)));
      const facesAt = equalisable(point, order);
      return polyhedronBoard(meshOf(facesAt(0)), { facesAt: point.filter(Boolean).length > 1 ? facesAt : undefined });
    },
    ...ANY_SOLID,
  });

export const CATALOGUE: readonly GameDefinition[] = [
  ...PLATONIC.map(solidOf('A Platonic solid.')),
  ...ARCHIMEDEAN.map(solidOf('An Archimedean solid.')),
];
