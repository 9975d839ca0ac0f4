import type { Board } from './board.ts';
import { weld, type Face } from './cell-graph.ts';
import { RESTING_SHAPE, type Surface } from './surface.ts';
import type { Vec3 } from './vector.ts';

/** Polygons that share their corners. */
export interface Mesh {
  readonly vertices: readonly Vec3[];
  readonly faces: readonly Face[];
}

export const polygonsOf = ({ vertices, faces }: Mesh): Vec3[][] =>
  faces.map((face) => face.map((vertex) => vertices[vertex]!));

export function meshOf(polygons: readonly (readonly Vec3[])[]): Mesh {
  const faces = weld(polygons);
  const vertices: Vec3[] = [];
  faces.forEach((face, index) => face.forEach((vertex, corner) => (vertices[vertex] = polygons[index]![corner]!)));
  return { vertices, faces };
}

/** The corners of a board's cells and landmarks, where they lie on one of its surfaces. */
export const facesOn = (board: Board, surface: Surface): Vec3[][] =>
  board.places.map(({ index: cell }) => surface.corners(cell).map((at) => surface.pose({ cell, at }).point));

/** A board's cells and landmarks, with straight edges. */
export const facesOf = (board: Board, equality: number = 0): Vec3[][] =>
  facesOn(board, board.surface({ ...RESTING_SHAPE, roundness: 0, equality }));

export const meshOfBoard = (board: Board): Mesh => meshOf(facesOf(board));
