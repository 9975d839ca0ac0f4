import { groupBy } from '../../base/collections.ts';
import { outerSides, sidesOf } from '../../geometry/polygon.ts';
import type { Vec2 } from '../../geometry/vector.ts';
import { polyline } from '../sheet.ts';
import { tag, type Drawn } from '../tag.ts';
import { pathData, type Face, type Plate } from './plate.ts';
import type { Style } from './style.ts';

/** Half of a line that is drawn behind some faces is hidden by them. */
const OUTLINE = { board: 8, region: 13 };

const keyOf = (side: readonly Vec2[]): string =>
  side
    .map((end) => end.map(Math.round).join())
    .toSorted()
    .join(' ');

/**
 * The faces of one region, over a line of which they hide all but the outer edge. On a ruled board they have no
 * borders, so a line under the sides that they share would show through as a seam.
 */
function paintRegion({ sheet }: Plate, faces: readonly Face[], style: Style, strokeWidth: number): Drawn {
  const loops = faces.flatMap((face) => face.loops);
  const d = pathData(sheet.rulings ? outerSides(loops) : loops);
  return [tag('path', { d, fill: 'none', stroke: style.edge, strokeWidth }), faces.map((face) => style.face(face))];
}

/** Faces that hide others keep their order, so each brings its own share of its region's outline. */
function paintInOrder(faces: readonly Face[], style: Style): Drawn {
  const nameOf = ({ cell }: Face, side: readonly Vec2[]): string => `${style.regionOf!(cell)} ${keyOf(side)}`;
  const sharers = groupBy(
    faces.flatMap((face) => face.loops.flatMap(sidesOf).map((side) => nameOf(face, side))),
    (name) => name,
  );
  const pen = { fill: 'none', stroke: style.edge, strokeWidth: OUTLINE.region / 2, strokeLinecap: 'round' };
  return faces.map((face) => {
    const borders = face.loops.flatMap(sidesOf).filter((side) => sharers.get(nameOf(face, side))!.length === 1);
    return [style.face(face), borders.length > 0 && tag('path', { d: borders.map(polyline).join(''), ...pen })];
  });
}

function paintFaces(plate: Plate, style: Style): Drawn {
  const { sheet, faces } = plate;
  const { regionOf } = style;
  if (!regionOf) return paintRegion(plate, faces, style, OUTLINE.board);
  if (sheet.board.form === 'body' && faces.some(({ dimness }) => dimness !== undefined))
    return paintInOrder(faces, style);
  // A lining is behind all, and so comes first.
  const regions = groupBy(faces, ({ cell, isLining }) => !isLining && regionOf(cell));
  return [...regions.values()].map((region) => paintRegion(plate, region, style, OUTLINE.region));
}

/** The board of a plate, with nothing on it. */
export function paintGround(plate: Plate, style: Style): Drawn {
  const { edging = [], posts = [] } = plate;
  const stroke = style.edge;
  return tag(
    'g',
    { strokeLinejoin: 'round' },
    posts.length > 0 && tag('path', { d: posts.map(polyline).join(''), fill: 'none', stroke, strokeWidth: 2.4 }),
    edging.length > 0 && tag('path', { d: pathData(edging), fill: stroke, stroke, strokeWidth: 3 }),
    paintFaces(plate, style),
  );
}
