import { minBy } from '../../../base/collections.ts';
import { clamp } from '../../../base/numbers.ts';
import type { Leaf } from '../../../geometry/nets/patches.ts';
import { between } from '../../../geometry/plane.ts';
import { bearingOf, laying, motion, sideOf, type Polygon, type Segment } from '../../../geometry/polygon.ts';
import {
  cross,
  dot,
  faceNormal,
  flatten,
  length,
  NORTH,
  subtract,
  type Vec2,
  type Vec3,
} from '../../../geometry/vector.ts';
import { widthOf } from '../../typeface.ts';
import type { Blank } from '../blank.ts';
import { clearanceIn } from '../inset.ts';
import type { NumberedPart, Side } from './pattern.ts';

/** Some lettering, where it lies on a sheet. */
export interface Label {
  readonly text: string;
  readonly middle: Vec2;
  readonly size: number;
  /** Of the way in which it reads. */
  readonly bearing: number;
}

const NAME = { least: 2, most: 7, onFlat: 3.4 };
const NUMBER = { least: 1.4, withName: 2, onFace: 2.5, onTab: 3.2 };
/** From an edge to the middle of its number, in ems. */
const OFF_EDGE = 0.78;
const SHRINK = 0.9;
const AWAY: Vec3 = [0, 0, -1];

/** The corners of a label's letters, with some ems to spare. */
export function boxRound({ text, middle, size, bearing }: Label, spare: number): Polygon {
  const [x, y] = [size * (widthOf(text) / 2 + spare), size * (0.38 + spare)];
  const corners: Vec2[] = [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
  return corners.map(motion(bearing, [0, 0], middle));
}

/** The largest label that lies within a polygon, unless none that can be read does. */
function fitted(labelAt: (size: number) => Label, within: Polygon, least: number, most: number): Label | undefined {
  for (let size = most; size >= least; size *= SHRINK) {
    const label = labelAt(size);
    if (boxRound(label, 0.1).every((corner) => clearanceIn(within, corner) > 0)) return label;
  }
  return undefined;
}

/** The way in which a face's name reads, so that it is upright when north is up, or the first player is nearest. */
function eastOn(face: readonly Vec3[], { outline }: Leaf): number {
  const normal = faceNormal(face);
  const north = flatten(NORTH, normal);
  const east = cross(length(north) > 0.01 ? north : flatten(AWAY, normal), normal);
  const first = subtract(face[1]!, face[0]!);
  return bearingOf(sideOf(outline, 0)) + Math.atan2(dot(cross(first, east), normal), dot(first, east));
}

/** A name has the middle of a solid's face. On a flat board it keeps to a corner, where a piece does not hide it. */
export function nameOn({ board, faces, outlines, rooms, isFlat }: Blank, leaf: Leaf): Label | undefined {
  const text = board.places[leaf.cell]?.name;
  if (text === undefined) return undefined;
  const { centre, radius } = rooms[leaf.cell]!;
  const heart = laying(sideOf(outlines[leaf.cell]!, 0), sideOf(leaf.outline, 0))(centre);
  const bearing = eastOn(faces[leaf.cell]!, leaf);
  if (!isFlat) {
    const size = Math.min(0.55 * radius, (1.1 * radius) / widthOf(text));
    return { text, middle: heart, size: clamp(size, NAME.least, NAME.most), bearing };
  }
  const upright = motion(-bearing, heart, [0, 0]);
  const corner = minBy(leaf.outline, (point) => 0.1 * upright(point)[0] + upright(point)[1])!;
  const size = clamp(radius / 4, NAME.least, NAME.onFlat);
  // Where pieces stand on crossings, a name in a corner would be as near three others.
  const labels = (board.look?.rulings ? [0.44] : [0.76, 0.68, 0.6, 0.52, 0.44, 0.36, 0]).map((share) => ({
    text,
    middle: between(heart, corner, share),
    size,
    bearing,
  }));
  const isInside = (label: Label): boolean =>
    boxRound(label, 0.4).every((point) => clearanceIn(leaf.outline, point) > 0);
  return labels.find(isInside) ?? labels.at(-1);
}

/** A number that would be another upside down has a full stop. */
const spelt = (number: number): string => (/^[0689]*[69][0689]*$/.test(`${number}`) ? `${number}.` : `${number}`);

/** It stands on the middle of a line, to the left of it. */
const standingOn =
  (line: Segment, text: string) =>
  (size: number): Label => {
    const bearing = bearingOf(line);
    return { text, size, bearing, middle: motion(bearing, [0, 0], between(...line, 0.5))([0, OFF_EDGE * size]) };
  };

/** A glued edge's number is just inside its face, unless it has a tab. That is hidden in the end, so it also names the cell that covers it. */
export function numberOn({ board, graph, rooms }: Blank, { leaves }: NumberedPart, side: Side): Label | undefined {
  const { edge, line, number, tab } = side;
  if (number === undefined) return undefined;
  const onTab = (text: string, least: number): Label | undefined =>
    tab && fitted(standingOn(sideOf(tab.outline, 0), text), tab.outline, least, NUMBER.onTab);
  const cover = board.places[graph.twin(edge)!.cell]?.name;
  const onFace = standingOn(line, spelt(number));
  const { outline } = leaves.find(({ cell }) => cell === edge.cell)!;
  return (
    (cover === undefined ? undefined : onTab(`${number} · ${cover}`, NUMBER.withName)) ??
    onTab(spelt(number), NUMBER.least) ??
    fitted(onFace, outline, NUMBER.least, clamp(0.3 * rooms[edge.cell]!.radius, NUMBER.least, NUMBER.onFace)) ??
    onFace(NUMBER.least)
  );
}
