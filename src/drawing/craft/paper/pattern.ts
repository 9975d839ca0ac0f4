import { groupBy, minBy } from '../../../base/collections.ts';
import { InputError } from '../../../base/errors.ts';
import { clamp, mean } from '../../../base/numbers.ts';
import type { Board } from '../../../geometry/board.ts';
import type { Port } from '../../../geometry/cell-graph.ts';
import type { Leaf } from '../../../geometry/nets/patches.ts';
import { sideOf, type Segment } from '../../../geometry/polygon.ts';
import { dot, faceNormal } from '../../../geometry/vector.ts';
import { checkSize, LEAST_CELL, resized, sizeForCells, unitBlank, type Blank, type Sizing } from '../blank.ts';
import { tightestFace, waysToCut, type Part } from './cutting.ts';
import { turnsFor } from './fitting.ts';
import { packed } from './packing.ts';
import { frameOf, PAPERS, type Paper } from './papers.ts';
import { isWhole, type Tab } from './tabs.ts';

/** A side of a face, as it lies on a sheet. */
export interface Side {
  readonly edge: Port;
  readonly line: Segment;
  /** The paper goes on beyond it, as the next face or as a tab. */
  readonly isAttached: boolean;
  /** The board bends there. */
  readonly isFold: boolean;
  /** It is glued to the one other side with this number. */
  readonly number: number | undefined;
  readonly tab: Tab | undefined;
}

export interface NumberedPart extends Part {
  readonly sides: readonly Side[];
}

/** A board, cut into parts and laid out on sheets. */
export interface Pattern {
  readonly blank: Blank;
  readonly paper: Paper;
  readonly sheets: readonly (readonly NumberedPart[])[];
  /** A cell of the part that is best glued on last. */
  readonly lid: number;
}

export interface PatternOptions extends Sizing {
  readonly paper?: Paper | undefined;
}

/** The usual width of a cell: on a solid enough for a token, and on a flat board enough for a club's pieces. */
const CELL = { solid: 25, flat: 45 };
const USUAL_SIZE = { least: 120, most: 500 };
/** The cosine of a bend too slight to need a fold. */
const LEVEL = Math.cos(0.01);

const usualSize = (blank: Blank): number =>
  blank.isFlat
    ? Math.min(sizeForCells(blank, CELL.flat), USUAL_SIZE.most)
    : clamp(10 * Math.round(sizeForCells(blank, CELL.solid) / 10), USUAL_SIZE.least, USUAL_SIZE.most);

const keyOf = ({ cell, side }: Port): string => `${cell} ${side}`;

/** Numbers the glued edges in the order in which the scissors would come to them, a part at a time. */
function numbered({ graph, faces }: Blank, sheets: readonly (readonly Part[])[]): NumberedPart[][] {
  const normals = faces.map((face) => faceNormal(face));
  const numbers = new Map<string, number>();

  const numberedPart = (part: Part): NumberedPart => {
    const leaves = new Map(part.leaves.map((leaf): [number, Leaf] => [leaf.cell, leaf]));
    const tabs = new Map(part.tabs.map((tab) => [keyOf(tab.edge), tab]));
    const isInner = (edge: Port): boolean => {
      const twin = graph.twin(edge);
      const other = twin && leaves.get(twin.cell);
      return other !== undefined && isWhole(leaves.get(edge.cell)!, edge.side, other, twin!.side);
    };
    const edges = part.leaves.flatMap(({ cell }) => graph.ports(cell));
    const passed = new Set<string>();
    for (let edge of edges.filter((each) => !isInner(each)))
      while (!passed.has(keyOf(edge))) {
        passed.add(keyOf(edge));
        const twin = graph.twin(edge);
        if (twin && !numbers.has(keyOf(edge))) {
          const number = numbers.size / 2 + 1;
          numbers.set(keyOf(edge), number).set(keyOf(twin), number);
        }
        for (edge = graph.turn(edge, 1); isInner(edge);) edge = graph.turn(graph.twin(edge)!, 1);
      }

    const sides = edges.map((edge): Side => {
      const [twin, tab] = [graph.twin(edge), tabs.get(keyOf(edge))];
      return {
        edge,
        line: sideOf(leaves.get(edge.cell)!.outline, edge.side),
        isAttached: tab !== undefined || isInner(edge),
        isFold: twin !== undefined && dot(normals[edge.cell]!, normals[twin.cell]!) < LEVEL,
        number: numbers.get(keyOf(edge)),
        tab,
      };
    });
    return { ...part, sides };
  };
  return sheets.map((parts) => parts.map(numberedPart));
}

/** Throws an `InputError` for a board that has no net, or a size at which it cannot be made. */
export function patternOf(board: Board, { size, paper = 'a4', equalise }: PatternOptions = {}): Pattern {
  const [unit, frame] = [unitBlank(board, equalise), frameOf(paper)];
  const tightest = tightestFace(unit, frame);
  const face = board.places[tightest.cell];
  const unfit = `${face ? `the cell ${face.name}` : 'each end'} and its tabs would not fit on ${PAPERS[paper].name} paper`;
  const least = sizeForCells(unit, LEAST_CELL);
  if (least > tightest.size)
    throw new InputError(
      'too-large',
      `This board needs ${least} mm for its cells to be ${LEAST_CELL} mm wide, and at that size ${unfit}.`,
    );
  size ??= clamp(usualSize(unit), least, tightest.size);
  checkSize(unit, size);
  if (size > tightest.size)
    throw new InputError('too-large', `At ${size} mm, ${unfit}. The largest size that fits is ${tightest.size} mm.`);

  const blank = resized(unit, size);
  const layouts = waysToCut(blank, frame).map((parts) => {
    // Levels may be printed on different stuff, so they share no sheet.
    const levels = [...groupBy(parts, ({ leaves }) => board.places[leaves[0]!.cell]?.level).values()];
    const sheets = levels.flatMap((level) => packed(level, frame, turnsFor(blank.isFlat)));
    const fullness = mean([1, ...parts.flatMap(({ tabs }) => tabs.map((tab) => tab.fullness))]);
    return { parts, sheets, cost: parts.length + sheets.length - Math.round(10 * fullness) / 10 };
  });
  const { parts, sheets } = minBy(layouts, ({ cost }) => cost)!;
  return { blank, paper, sheets: numbered(blank, sheets), lid: parts.at(-1)!.leaves[0]!.cell };
}
