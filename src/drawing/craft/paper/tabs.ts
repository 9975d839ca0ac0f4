import { minBy, oncePer } from '../../../base/collections.ts';
import type { Port } from '../../../geometry/cell-graph.ts';
import { areNear, leafOf, type Leaf } from '../../../geometry/nets/patches.ts';
import { gap } from '../../../geometry/plane.ts';
import {
  areaOf,
  laying,
  leftOf,
  overlap,
  sideOf,
  sidesOf,
  type Polygon,
  type Segment,
} from '../../../geometry/polygon.ts';
import type { Vec2 } from '../../../geometry/vector.ts';
import type { Blank } from '../blank.ts';
import { clearanceIn, turnAt } from '../inset.ts';

export const TAB_HEIGHT = 7;

const STEEPEST = (55 * Math.PI) / 180;
/** Of the radius of the face that covers it. */
const DEEPEST = 0.6;
/** A tab that is squeezed to less than this share of its height would not hold. */
const USABLE = 0.5;
/** Two edges closer than this are one line on paper. */
const SAME_LINE = 0.1;

const X_AXIS: Segment = [
  [0, 0],
  [1, 0],
];

/** A trapezium that stands on the x axis, with the angles at its two feet. It is a triangle if its sides meet first. */
interface Trapezium {
  readonly length: number;
  readonly height: number;
  readonly left: number;
  readonly right: number;
}

const heightOf = ({ length, height, left, right }: Trapezium): number =>
  Math.min(height, length / (1 / Math.tan(left) + 1 / Math.tan(right)));

function cornersOf(shape: Trapezium): Polygon {
  const height = heightOf(shape);
  const [start, end] = [height / Math.tan(shape.left), shape.length - height / Math.tan(shape.right)];
  const top: Vec2[] = [
    [end, height],
    [start, height],
  ];
  return [[0, 0], [shape.length, 0], ...top.slice(0, end - start > 1e-6 ? 2 : 1)];
}

/** The largest tab that lies within the face that will cover it, clear of the tabs under that face's next edges. */
function fullTab({ outlines, rooms }: Blank, { cell, side }: Port): Trapezium {
  const edge = sideOf(outlines[cell]!, side);
  const cover = outlines[cell]!.map(laying(edge, X_AXIS));
  const [left, right] = [side, side + 1].map((corner) => Math.min(STEEPEST, (Math.PI - turnAt(cover, corner)) / 2));
  let shape = {
    length: gap(...edge),
    height: Math.min(TAB_HEIGHT, DEEPEST * rooms[cell]!.radius),
    left: left!,
    right: right!,
  };
  const pokesOut = (corner: Vec2): boolean => clearanceIn(cover, corner) < -SAME_LINE;
  while (shape.height > SAME_LINE && cornersOf(shape).slice(2).some(pokesOut))
    shape = { ...shape, height: 0.8 * shape.height };
  return shape;
}

/** By the cell and side that will cover them. */
const fullTabsOf = oncePer((blank: Blank) =>
  blank.outlines.map((_, cell) => blank.graph.ports(cell).map((edge) => fullTab(blank, edge))),
);

/** The part of a polygon that is inside a convex one. */
const clipped = (polygon: Polygon, window: Polygon): Polygon =>
  sidesOf(window).reduce<Polygon>(
    (kept, line) =>
      sidesOf(kept).flatMap(([a, b]): Vec2[] => {
        const [from, to] = [leftOf(line, a), leftOf(line, b)];
        const share = from / (from - to);
        const crossing: Vec2[] = from * to < 0 ? [[a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]] : [];
        return from >= 0 ? [a, ...crossing] : crossing;
      }),
    polygon,
  );

/** Lowers a tab or leans one of its sides, whichever loses least, until it is clear of an obstacle. */
function clearOf(shape: Trapezium, obstacle: Polygon): Trapezium | undefined {
  if (obstacle.every(([, y]) => y < 1e-9) || !overlap(cornersOf(shape), obstacle, 1e-9)) return shape;
  const shared = clipped(obstacle, cornersOf(shape));
  if (areaOf(shared) < 1e-6) return shape;
  const angleFrom = (foot: number): number =>
    Math.min(
      ...shared.filter((point) => gap(point, [foot, 0]) > 1e-4).map(([x, y]) => Math.atan2(y, Math.abs(x - foot))),
    );
  const choices = [
    { ...shape, height: Math.min(...shared.map(([, y]) => y)) },
    { ...shape, left: angleFrom(0) },
    { ...shape, right: angleFrom(shape.length) },
  ].filter(({ height, left, right }) => Math.min(height, left, right) > 1e-3);
  return minBy(choices, (choice) => -areaOf(cornersOf(choice)));
}

export interface Tab {
  readonly edge: Port;
  /** Its first side is its foot. */
  readonly outline: Polygon;
  /** The share of its full area that there was room for. */
  readonly fullness: number;
}

/** A tab for one side of a leaf that keeps clear of its neighbours on the paper, if there is room for one. */
export function fitTab(blank: Blank, leaf: Leaf, side: number, others: readonly Leaf[]): Tab | undefined {
  const edge = { cell: leaf.cell, side };
  const [end, start] = sideOf(leaf.outline, side);
  const twin = blank.graph.twin(edge)!;
  const full = fullTabsOf(blank)[twin.cell]![twin.side]!;
  const stand = laying([start, end], X_AXIS);
  let shape: Trapezium | undefined = full;
  const ground = leafOf(leaf.cell, [start, end]);
  for (const other of others) {
    if (other === leaf || !areNear(ground, other, full.height)) continue;
    shape = clearOf(shape, other.outline.map(stand));
    if (!shape || heightOf(shape) < USABLE * heightOf(full)) return undefined;
  }
  const corners = cornersOf(shape);
  return {
    edge,
    outline: corners.map(laying(X_AXIS, [start, end])),
    fullness: areaOf(corners) / areaOf(cornersOf(full)),
  };
}

/** Whether an edge's two faces meet along it on the paper, so that it needs no cut. */
export function isWhole(leaf: Leaf, side: number, other: Leaf, otherSide: number): boolean {
  const [[a, b], [c, d]] = [sideOf(leaf.outline, side), sideOf(other.outline, otherSide)];
  return gap(a, d) < SAME_LINE && gap(b, c) < SAME_LINE;
}
