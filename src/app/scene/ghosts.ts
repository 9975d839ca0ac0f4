import { Vector3, type Camera } from 'three';
import { groupBy } from '../../base/collections.ts';
import { add, cross, dot, offset, scale, subtract, type Vec2, type Vec3 } from '../../geometry/vector.ts';
import { modelOf } from '../../drawing/glyphs.ts';
import { MARK_STYLES } from '../../drawing/marks.ts';
import type { Figure, Mark } from '../../drawing/picture.ts';
import type { Display } from './display.ts';
import { FIGURE_HEIGHTS, TOKEN } from './figure-geometry.ts';
import { jostle, type Disc, type Obstacle } from './jostle.ts';
import type { Layout } from './layout.ts';
import { rayToCamera, tileHits } from './picking.ts';
import { gazeOf, leaning, standings, type Standing } from './stance.ts';

/** What stands in for a hidden piece and the signs on its cell, or for the signs on a hidden cell that is empty. */
export interface Ghost {
  readonly figure: Figure | undefined;
  readonly signs: readonly Mark[];
  /** On the plane through the middle of the board that faces the camera. */
  readonly point: Vec3;
}

/** A figure with less than this share of its height hidden can still be named. */
const NAMEABLE = 0.55;
/** A token with less than this of its normal toward the camera shows only its edge. */
const EDGE_ON = 0.2;
/** The room taken by a figure and by a sign on the near side, in their sizes, and by a far sign, in ghosts' widths. */
const RADII = { figure: 0.24, sign: 0.17, farSign: 0.22 };
/** With more ghosts than this, they are a pattern to be seen whole, and none steps aside. */
const MOST_JOSTLED = 80;

/** Whether any of the board lies between a point and the camera. */
const isHidden = (layout: Layout, camera: Camera, point: Vec3): boolean =>
  tileHits(rayToCamera(camera, point), layout).length > 0;

/**
 * The ghosts of what the board hides, each of some width. They step out from behind what is on the near side,
 * since on a solid one cell so often lies right behind another.
 */
export function ghostsOf({ layout, picture, tokens }: Display, camera: Camera, width: number): Ghost[] {
  const gaze = gazeOf(camera);
  const { z } = new Vector3().project(camera);
  const flat = (point: Vec3): Vec2 => {
    const seen = new Vector3(...point).project(camera).setZ(z).unproject(camera).toArray();
    return [dot(seen, gaze.right), dot(seen, gaze.up)];
  };
  const heightOf = ({ figure }: Standing): number => (tokens ? TOKEN.height : FIGURE_HEIGHTS[modelOf(figure)]);

  const signs = groupBy(
    picture.marks.filter(({ kind }) => MARK_STYLES[kind].sign),
    ({ cell }) => cell,
  );
  const obstacles: Obstacle[] = [];
  const ghosts: (Omit<Ghost, 'point'> & Disc)[] = [];
  for (const standing of standings(layout, picture)) {
    const { figure, point, normal, size } = standing;
    const height = heightOf(standing);
    const isEdgeOn = tokens && Math.abs(dot(normal, gaze.toward)) < EDGE_ON;
    if (isEdgeOn) {
      const edge = scale(cross(normal, gaze.toward), TOKEN.radius * size);
      obstacles.push({ from: flat(add(point, edge)), to: flat(subtract(point, edge)), radius: TOKEN.height * size });
    }
    if (isEdgeOn || isHidden(layout, camera, offset(point, normal, NAMEABLE * height * size))) {
      ghosts.push({ figure, signs: signs.get(figure.cell) ?? [], centre: flat(point), radius: width / 2 });
      signs.delete(figure.cell);
      continue;
    }
    const { foot, axis } = tokens ? { foot: point, axis: normal } : leaning(standing, height, gaze);
    const radius = size * (tokens ? TOKEN.radius : RADII.figure);
    obstacles.push({ from: flat(foot), to: flat(offset(foot, axis, 0.85 * height * size)), radius });
  }
  for (const [cell, marks] of signs) {
    const { point, normal } = layout.centres[cell]!;
    const centre = flat(point);
    if (isHidden(layout, camera, offset(point, normal, 0.05 * layout.unit)))
      ghosts.push({ figure: undefined, signs: marks, centre, radius: RADII.farSign * width });
    else obstacles.push({ from: centre, to: centre, radius: RADII.sign * layout.unit });
  }

  const reach = Math.max(...layout.centres.map(({ point }) => Math.hypot(...flat(point))));
  const spots = ghosts.length > MOST_JOSTLED ? ghosts.map(({ centre }) => centre) : jostle(ghosts, obstacles, reach);
  return ghosts.map((ghost, index) => {
    const [x, y] = spots[index]!;
    return { figure: ghost.figure, signs: ghost.signs, point: offset(scale(gaze.right, x), gaze.up, y) };
  });
}
