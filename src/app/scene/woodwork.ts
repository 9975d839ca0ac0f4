import {
  ExtrudeGeometry,
  LatheGeometry,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  type BufferGeometry,
} from 'three';
import { fractions, range } from '../../base/numbers.ts';

// The pieces are turned on a lathe, for a cell one unit wide.

/** Radius and height in turn, from the foot up. */
type Profile = readonly number[];

/** The ways of shaping wood that can be finer or coarser. */
export interface Tools {
  /** Its profile may be given in parts. */
  readonly turned: (profile: Profile | readonly Profile[], segments?: number) => BufferGeometry;
  /** A slab of an outline with rounded edges, thinning toward the muzzle and the ears. */
  readonly carved: (outline: Shape, thickness: number, rounding: number) => BufferGeometry;
  /** It lies level. */
  readonly ring: (radius: number, thickness: number) => BufferGeometry;
  readonly ball: (radius: number, x: number, y: number, z?: number) => BufferGeometry;
}

/** How to make the parts of a figure. */
export type Pattern = (tools: Tools) => BufferGeometry[];

/** Tools that cut some share of the usual number of facets. */
export const toolsOf = (fineness: number): Tools => {
  const facets = (usual: number): number => Math.ceil(usual * fineness);
  return {
    turned(parts, segments = 22) {
      const profile = parts.flat();
      const points = range(profile.length / 2).map((index) => new Vector2(profile[2 * index], profile[2 * index + 1]));
      return new LatheGeometry(points, facets(segments));
    },
    carved(outline, thickness, rounding) {
      const options = {
        depth: thickness,
        curveSegments: Math.max(facets(4), 3),
        bevelSegments: Math.floor(3 * fineness) || 1,
        bevelThickness: rounding * 1.5,
        bevelSize: rounding,
        bevelOffset: -rounding * 0.6,
      };
      const geometry = new ExtrudeGeometry(outline, options).translate(0, 0, -thickness / 2);
      const position = geometry.getAttribute('position');
      for (const vertex of range(position.count)) {
        position.setZ(
          vertex,
          position.getZ(vertex) * (1.3 - 0.5 * position.getY(vertex) + 0.55 * Math.min(position.getX(vertex), 0)),
        );
      }
      return geometry;
    },
    ring: (radius, thickness) => new TorusGeometry(radius, thickness, facets(9), facets(16)).rotateX(Math.PI / 2),
    ball: (radius, x, y, z = 0) => new SphereGeometry(radius, facets(8), Math.max(facets(6), 4)).translate(x, y, z),
  };
};

export const foot = (radius: number): Profile =>
  [
    [0, 0],
    [radius, 0],
    [radius, 0.06],
    [radius * 0.95, 0.1],
    [radius * 0.8, 0.13],
    [radius * 0.8, 0.16],
    [radius * 0.68, 0.2],
  ].flat();

/** A stem that narrows quickly and then slowly. */
export const stem = (bottom: number, top: number, height: number): Profile =>
  [0.2, 0.5, 1].flatMap((share) => [top + (bottom - top) * (1 - share) ** 2.4, 0.2 + (height - 0.2) * share]);

export const collar = (radius: number, height: number, neck: number): Profile =>
  [
    [radius, height + 0.015],
    [radius, height + 0.05],
    [neck, height + 0.075],
  ].flat();

export const dome = (radius: number, centre: number): Profile =>
  fractions(7).flatMap((share) => [
    radius * Math.cos(-0.95 + share * 2.52),
    centre + radius * Math.sin(-0.95 + share * 2.52),
  ]);

export const around = (count: number, part: () => BufferGeometry): BufferGeometry[] =>
  range(count).map((step) => part().rotateY(((step + 0.5) * 2 * Math.PI) / count));

export function battlement(): BufferGeometry {
  const sector = new Shape().absarc(0, 0, 0.275, -0.4, 0.4).absarc(0, 0, 0.17, 0.4, -0.4, true);
  return new ExtrudeGeometry(sector, { depth: 0.13, bevelEnabled: false, curveSegments: 2 })
    .rotateX(-Math.PI / 2)
    .translate(0, 0.79, 0);
}
