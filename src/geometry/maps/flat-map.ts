import type { Chart } from '../surface.ts';
import type { Vec2 } from '../vector.ts';

/** One drawing of a cell. */
export interface Patch {
  readonly outline: readonly Vec2[];
  /** The inner edge of a cell that goes right round the map. It runs the other way from the outline. */
  readonly hole?: readonly Vec2[] | undefined;
  readonly centre: Vec2;
  /** Less than 1 where the cell is drawn in miniature. */
  readonly zoom?: number | undefined;
  /** It is only an edge of a cell that is drawn better elsewhere, so nothing stands on it. It is never a cell's first. */
  readonly isScrap?: boolean;
  /** It is a pole that runs the width of the map. */
  readonly isBand?: boolean;
}

/** Lettering beside the cells. */
export interface Legend {
  readonly text: string;
  readonly at: Vec2;
  readonly heading?: boolean;
  /** It names a cell that is drawn elsewhere. */
  readonly isAside?: boolean;
}

/** A board laid flat and lettered, in a chart's units. */
export interface FlatMap {
  /** For each cell and landmark, its drawings: one, or two where hemispheres share it. */
  readonly patches: readonly (readonly Patch[])[];
  readonly legends: readonly Legend[];
  /** Lettering that goes in a cell. */
  readonly tags: ReadonlyMap<number, string>;
  /** Strokes that mark the sides that join with a twist. */
  readonly seam?: readonly (readonly Vec2[])[];
  readonly rulings?: readonly (readonly Vec2[])[] | undefined;
  readonly track: Chart['track'];
}
