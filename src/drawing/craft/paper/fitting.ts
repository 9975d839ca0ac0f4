import { range } from '../../../base/numbers.ts';
import type { Polygon } from '../../../geometry/polygon.ts';

/** The part of a sheet that pieces may cover. */
export interface Frame {
  readonly width: number;
  readonly height: number;
}

/** The turns at which a piece is tried on a sheet, in equal steps over half a circle. A flat board's stay square to it. */
export const turnsFor = (isFlat: boolean): number => (isFlat ? 2 : 60);

/** How far some polygons reach in each direction, so that more can be added without measuring them all again. */
export class Extents {
  readonly #directions: readonly (readonly [cos: number, sin: number])[];
  /** The least and then the most, for each direction. */
  readonly #bounds: Float64Array;

  private constructor(directions: readonly (readonly [number, number])[], bounds: Float64Array) {
    this.#directions = directions;
    this.#bounds = bounds;
  }

  static empty(turns: number): Extents {
    return new Extents(
      range(turns).map((turn) => [Math.cos((Math.PI * turn) / turns), -Math.sin((Math.PI * turn) / turns)]),
      Float64Array.from(range(2 * turns), (at) => (at % 2 === 0 ? Infinity : -Infinity)),
    );
  }

  with(polygons: readonly Polygon[]): Extents {
    const bounds = this.#bounds.slice();
    for (const [turn, [cos, sin]] of this.#directions.entries())
      for (const polygon of polygons)
        for (const corner of polygon) {
          const along = corner[0] * cos + corner[1] * sin;
          if (along < bounds[2 * turn]!) bounds[2 * turn] = along;
          if (along > bounds[2 * turn + 1]!) bounds[2 * turn + 1] = along;
        }
    return new Extents(this.#directions, bounds);
  }

  /** The most by which they could be enlarged, and still fit a frame at some turn. */
  slackIn({ width, height }: Frame): number {
    const turns = this.#directions.length;
    const breadth = (turn: number): number => this.#bounds[2 * turn + 1]! - this.#bounds[2 * turn]!;
    let most = 0;
    for (let turn = 0; turn < turns; turn++)
      most = Math.max(most, Math.min(width / breadth(turn), height / breadth((turn + turns / 2) % turns)));
    return most;
  }
}
