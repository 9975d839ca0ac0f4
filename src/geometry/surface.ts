import type { Detour } from './lines.ts';
import type { Vec2, Vec3 } from './vector.ts';

/** A point of a cell, in coordinates in which that cell is a flat polygon. */
export interface Spot {
  readonly cell: number;
  readonly at: Vec3;
}

/** A point in space, and the way that is up from the board there. */
export interface Pose {
  readonly point: Vec3;
  readonly normal: Vec3;
}

/** The ways a board can be posed without changing its graph. Each runs from 0 to 1. */
export interface Shape {
  /** From flat faces to a sphere. */
  readonly roundness: number;
  /** From regular cells to cells as near one size as they can be. */
  readonly equality: number;
  /** From the closed solid to its flat net. */
  readonly unfolding: number;
  /** From levels close together to levels far apart. */
  readonly spread: number;
  /** From whole levels to each in its own part of every column, so that all can be seen from above. */
  readonly nesting: number;
}

export const RESTING_SHAPE: Shape = { roundness: 0.8, equality: 0, unfolding: 0, spread: 0.6, nesting: 0 };

/** Where a board's cells lie in space. */
export interface Surface {
  /** Whether a cell's face bends, so that drawing it takes more than its corners. */
  readonly curved: boolean;
  /** A cell's corners in its own coordinates, in the order of the cell graph. */
  corners(cell: number): readonly Vec3[];
  pose(spot: Spot): Pose;
  /** The straightest way over the board from the centre of one cell to the centre of another. */
  track(from: number, to: number, detour?: Detour): Spot[];
}

/** Where a board's cells lie on its flat map: x to the right, y up, and a typical cell about 1 across. */
export interface Chart {
  outline(cell: number): readonly Vec2[];
  centre(cell: number): Vec2;
  /** A track as drawn on the map, in several strokes if it leaves one edge and comes back at another. */
  track(from: number, to: number, detour?: Detour): Vec2[][];
}
