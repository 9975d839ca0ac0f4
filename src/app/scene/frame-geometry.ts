import type { BufferGeometry } from 'three';
import { cyclic, minBy, pairs } from '../../base/collections.ts';
import { fractions, range, sum } from '../../base/numbers.ts';
import { blend, FRAME, GROUT } from '../../drawing/palette.ts';
import { isStack } from '../../geometry/board.ts';
import type { Port } from '../../geometry/cell-graph.ts';
import type { Pose } from '../../geometry/surface.ts';
import { centroid, cross, distance, length, normalise, subtract } from '../../geometry/vector.ts';
import { behind, insetLoop, layOut, type Layout } from './layout.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { rings, type ProfilePoint } from './moulding.ts';
import { lifted } from './strokes.ts';
import { addTube } from './tubes.ts';

const WOODEN_FRAME: readonly ProfilePoint[] = [
  [-0.3, -0.42, 3],
  [-0.34, -0.34, 9],
  [-0.34, -0.05, 5],
  [-0.31, 0.01, 0.8],
  [-0.26, 0.03, 0],
  [-0.04, 0.03, 0],
  [0.004, -0.04, -1.5],
];
const GLASS_EDGE: readonly ProfilePoint[] = [
  [-0.07, -0.1, 9],
  [-0.07, 0, 1],
  [-0.04, 0.015, 0],
  [0.004, -0.04, -1],
];
/** Half the width of the bead round a band, in units. */
const BEAD_RADIUS = 0.13;
const RULING_RADIUS = 0.016;
/** What shows through the lowest level when it is glass. */
const FLOOR_COLOUR = '#f1ead9';
/** Steel, since a brass rod looks like the route of a last move. */
const POST_COLOUR = '#97a3a6';
const GLASS_EDGE_COLOUR = '#7fb0ad';

/** The loops of edges that have no cell beyond them. */
function rims({ board: { graph, places } }: Layout): Port[][] {
  const open = places.flatMap(({ index }) => graph.ports(index)).filter((edge) => !graph.twin(edge));
  const startingAt = new Map(open.map((edge) => [graph.faces[edge.cell]![edge.side]!, edge]));
  const loops: Port[][] = [];
  for (const [start] of startingAt) {
    const loop: Port[] = [];
    for (let vertex = start, edge = startingAt.get(vertex); edge; edge = startingAt.get(vertex)) {
      startingAt.delete(vertex);
      loop.push(edge);
      vertex = graph.faces[edge.cell]![graph.turn(edge, 1).side]!;
    }
    loops.push(loop);
  }
  return loops;
}

/** A round bead along the one rim of a band, which goes twice round before it closes. */
function addBead(builder: MeshBuilder, layout: Layout): void {
  const { board, outlines, unit, thickness } = layout;
  const edges = outlines.flatMap((outline, cell) => {
    const { sides } = board.places[cell]!;
    const steps = outline.length / sides;
    return range(sides)
      .filter((side) => !board.graph.twin({ cell, side }))
      .map((side) => range(steps + 1).map((step) => cyclic(outline, side * steps + step)));
  });
  const onEitherFace = [...edges, ...edges.map((edge) => edge.map((pose) => behind(layout, pose)).toReversed())];
  const chain = [edges[0]!];
  while (chain.length < edges.length)
    chain.push(minBy(onEitherFace, ([start]) => distance(start!.point, chain.at(-1)!.at(-1)!.point))!);
  const loop = chain.flatMap((edge) => edge.slice(1));
  const middle = insetLoop(loop, -0.6 * BEAD_RADIUS * unit, -thickness / 2);
  builder.paint(FRAME);
  builder.loft(
    fractions(8).map((share) => {
      const [inward, upward] = [-Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share)];
      return insetLoop(middle, inward * BEAD_RADIUS * unit, upward * BEAD_RADIUS * unit).map(({ point }, index) => ({
        point,
        normal: normalise(subtract(point, middle[index]!.point)),
      }));
    }),
  );
}

/** A frame round a rim, of wood or the cut edge of a glass level, and under a table its floor. */
function addRim(builder: MeshBuilder, posed: Layout, whole: Layout, rim: readonly Port[]): void {
  const { board, outlines, unit } = whole;
  const loop = rim.flatMap(({ cell, side }) => {
    const steps = outlines[cell]!.length / board.places[cell]!.sides;
    const sink = posed.centres[cell]!.point[1] - whole.centres[cell]!.point[1];
    return lifted(outlines[cell]!.slice(side * steps, (side + 1) * steps), sink);
  });
  const isGlass = (board.places[rim[0]!.cell]!.level ?? 1) > 1;
  builder.paint(isGlass ? GLASS_EDGE_COLOUR : FRAME);
  builder.loft(rings(loop, isGlass ? GLASS_EDGE : WOODEN_FRAME, unit));
  // The rim of a hole runs the other way, and the floor is under it already.
  const isHole = sum(pairs(loop).map(([a, b]) => cross(a.point, b.point)[1])) < 0;
  if (board.form === 'table' && !isGlass && !isHole) addFloor(builder, posed, insetLoop(loop, 0, -0.06 * unit));
}

function addFloor(builder: MeshBuilder, { board, shape }: Layout, edge: readonly Pose[]): void {
  const middle = { point: centroid(edge.map(({ point }) => point)), normal: edge[0]!.normal };
  // From above, the floor is the dark line between squares.
  builder.paint(isStack(board) ? blend(FLOOR_COLOUR, FRAME, shape.nesting) : FRAME);
  builder.loft([edge, edge.map(() => middle)]);
}

function addRulings(builder: MeshBuilder, { board, surface }: Layout): void {
  builder.paint(GROUT);
  for (const ruling of board.look?.rulings ?? []) {
    const stroke = ruling.map(([x, y]) => surface.pose({ cell: 0, at: [x, y, 0] }));
    addTube(builder, stroke, RULING_RADIUS);
  }
}

/** A rod at each corner of a stack, to hold the glass up. */
function addPosts(builder: MeshBuilder, { board, outlines, unit }: Layout): void {
  builder.paint(POST_COLOUR);
  for (const column of board.columns.filter(([cell]) => board.cells[cell!]!.neighbours.length === 2)) {
    const ends = [column[0]!, column.at(-1)!].map((cell) =>
      minBy(insetLoop(outlines[cell]!, -0.1 * unit, 0), ({ point }) => -length(point))!,
    );
    addTube(builder, ends, 0.045 * unit);
  }
}

/** All of a board but its tiles: its frame and floor, a stack's rods, and any lines that are ruled on it. */
export function frameGeometry(posed: Layout): BufferGeometry {
  const { board, shape, thickness } = posed;
  // The frame goes round whole levels, even when their cells have shrunk to be seen from above.
  const whole = shape.nesting > 0 ? layOut(board, { ...shape, nesting: 0 }) : posed;
  const builder = new MeshBuilder();
  if (thickness > 0) addBead(builder, whole);
  else for (const rim of rims(whole)) addRim(builder, posed, whole, rim);
  if (shape.nesting === 0) addPosts(builder, posed);
  addRulings(builder, posed);
  return builder.build();
}

/** Points that reach as far out and as far down as the wooden frame of a table or drum does. */
export function frameExtremes({ board, outlines, unit }: Layout): Pose[] {
  const [inset, height] = [0, 1].map((part) => unit * Math.min(...WOODEN_FRAME.map((point) => point[part]!)));
  const isFramed = board.form === 'table' || board.form === 'drum';
  const ground = isFramed ? outlines.filter((_, cell) => (board.places[cell]!.level ?? 1) === 1) : [];
  return ground.flatMap((outline) => insetLoop(outline, inset!, height!));
}
