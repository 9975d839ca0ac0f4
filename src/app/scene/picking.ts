import { PerspectiveCamera, Ray, Raycaster, Vector2, Vector3, type Camera } from 'three';
import { cyclic, minBy, oncePer } from '../../base/collections.ts';
import { distance as apart, offset, type Vec3 } from '../../geometry/vector.ts';
import type { Point } from '../picture/gestures.ts';
import { modelOf } from '../../drawing/glyphs.ts';
import { MARK_STYLES } from '../../drawing/marks.ts';
import type { Display } from './display.ts';
import { FIGURE_HEIGHTS } from './figure-geometry.ts';
import { facesOf, type Layout } from './layout.ts';
import { gazeOf, leaning, standings } from './stance.ts';

interface Hit {
  readonly cell: number;
  readonly distance: number;
  /** How far from the middle of the thing hit, in units. */
  readonly miss: number;
  /** It is the back of a tile, such as the inside of a drum. */
  readonly behind?: boolean;
}

const vector = (point: Vec3): Vector3 => new Vector3(...point);

/** How far each cell reaches from its centre. */
const radiiOf = oncePer(({ outlines, centres }: Layout) =>
  outlines.map((outline, cell) => Math.max(...outline.map(({ point }) => apart(point, centres[cell]!.point)))),
);

export function tileHits(ray: Ray, layout: Layout): Hit[] {
  const { outlines, centres, unit } = layout;
  const where = new Vector3();
  return outlines.flatMap((outline, cell) => {
    const centre = vector(centres[cell]!.point);
    if (ray.distanceToPoint(centre) > radiiOf(layout)[cell]!) return [];
    const meets = (frontOnly: boolean): boolean =>
      outline.some(({ point }, index) =>
        ray.intersectTriangle(centre, vector(point), vector(cyclic(outline, index + 1).point), frontOnly, where),
      );
    const behind = !meets(true);
    return behind && !meets(false)
      ? []
      : [{ cell, distance: where.distanceTo(ray.origin), miss: where.distanceTo(centre) / unit, behind }];
  });
}

function figureHits(ray: Ray, { layout, picture }: Display, camera: Camera): Hit[] {
  const where = new Vector3();
  return standings(layout, picture).flatMap((standing) => {
    const height = FIGURE_HEIGHTS[modelOf(standing.figure)];
    const { foot, axis } = leaning(standing, height, gazeOf(camera));
    const miss =
      Math.sqrt(
        ray.distanceSqToSegment(vector(foot), vector(offset(foot, axis, 0.88 * height * standing.size)), where),
      ) / standing.size;
    return miss < 0.22
      ? [{ cell: standing.figure.cell, distance: where.distanceTo(ray.origin) - 0.2 * standing.size, miss }]
      : [];
  });
}

/** The cell that the user means by a point of the canvas. */
export function cellAt(display: Display, camera: Camera, canvas: HTMLElement, { x, y }: Point): number | undefined {
  const { layout, picture, tokens, isDimmed } = display;
  const box = canvas.getBoundingClientRect();
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * (x - box.left)) / box.width - 1, 1 - (2 * (y - box.top)) / box.height), camera);

  const tiles = facesOf(layout)
    .flatMap((face) => tileHits(caster.ray, face))
    .filter(({ cell }) => !isDimmed(cell));
  const figures = tokens ? [] : figureHits(caster.ray, display, camera).filter(({ cell }) => !isDimmed(cell));
  const isGlass = ({ cell }: Hit): boolean => (layout.board.places[cell]!.level ?? 1) > 1;
  // The back of a tile hides the whole of the piece that stands on its front.
  const first = minBy(
    tiles.filter((hit) => !isGlass(hit)),
    ({ distance }) => distance,
  );
  const wall = first ? first.distance - (first.behind ? layout.unit / 2 : 0) : Infinity;
  const nearest = (hits: readonly Hit[]): Hit | undefined =>
    minBy(
      hits.filter(({ distance, behind }) => distance <= wall && !behind),
      ({ distance }) => distance,
    );

  // Glass and tall pieces give way to what is worth clicking behind them: first a target's own mark, then a piece, then any marked cell.
  const signed = tiles.filter(({ cell }) =>
    picture.marks.some((mark) => mark.cell === cell && mark.kind !== 'antipode' && MARK_STYLES[mark.kind].sign),
  );
  const occupied = tiles.filter(({ cell }) => picture.figures.some((figure) => figure.cell === cell));
  const central = (hits: readonly Hit[]): Hit[] => hits.filter(({ miss }) => miss < 0.2);
  return (
    nearest(central(signed)) ??
    nearest(central(occupied)) ??
    nearest(figures) ??
    nearest([...signed, ...occupied]) ??
    nearest(tiles)
  )?.cell;
}

/** Where the centre of a cell is on the page. */
export function pointOf({ centres }: Layout, camera: Camera, canvas: HTMLElement, cell: number): Point {
  const box = canvas.getBoundingClientRect();
  const { x, y } = vector(centres[cell]!.point).project(camera);
  return { x: box.left + ((x + 1) * box.width) / 2, y: box.top + ((1 - y) * box.height) / 2 };
}

/** The ray from a point of the scene to the camera. */
export function rayToCamera(camera: Camera, point: Vec3): Ray {
  const start = vector(point);
  const way =
    camera instanceof PerspectiveCamera
      ? camera.position.clone().sub(start).normalize()
      : camera.getWorldDirection(new Vector3()).negate();
  return new Ray(start, way);
}
