import { groupBy, oncePer } from '../../base/collections.ts';
import type { Board, Cell } from '../board.ts';
import { hop } from '../boards/table.ts';
import { extentOf, turned } from '../plane.ts';
import type { Vec2 } from '../vector.ts';
import { legendsOf, MARGIN } from './chart-map.ts';
import type { FlatMap, Legend } from './flat-map.ts';

/** Where the middle of one level of a stack goes on the map, and how large the level is drawn. */
export interface Placing {
  readonly at: Vec2;
  readonly zoom: number;
}

/** Between whole levels, with room for their lettering, and between miniatures. */
const GUTTER = { across: 0.8, up: 1.1, small: 0.3 };

interface Level {
  readonly cells: readonly Cell[];
  readonly middle: Vec2;
  readonly width: number;
  readonly depth: number;
}

const levelsOf: (board: Board) => readonly Level[] = oncePer((board) =>
  [...groupBy(board.places, ({ level }) => level).values()].map((cells) => {
    const { left, right, low, high } = extentOf(cells.flatMap(({ index }) => board.chart.outline(index)));
    return { cells, middle: [(left + right) / 2, (low + high) / 2], width: right - left, depth: high - low };
  }),
);

/** Every level at full size, so many to a row, with the lowest at the bottom left. */
export const inRows = (board: Board, perRow: number): Placing[] =>
  levelsOf(board).map(({ width, depth }, level) => ({
    at: [(level % perRow) * (width + GUTTER.across), Math.floor(level / perRow) * (depth + GUTTER.up)],
    zoom: 1,
  }));

/** One level, counted from 1, at full size, and the others in miniature and in order, beside it or below it. */
export function oneEnlarged(board: Board, enlarged: number, others: 'beside' | 'below'): Placing[] {
  const levels = levelsOf(board);
  const { width, depth } = levels[0]!;
  const count = levels.length - 1;
  const span = others === 'beside' ? depth : width;
  // A miniature's number is at its right, so those in a row need more room.
  const gutter = others === 'beside' ? GUTTER.small : GUTTER.small + MARGIN;
  const size = (span - (others === 'beside' ? count - 1 : count) * gutter) / Math.max(count, 2);
  const zoom = size / span;
  return levels.map((_, level) => {
    if (level + 1 === enlarged) return { at: [0, 0], zoom: 1 };
    const along = (size - span) / 2 + (level < enlarged ? level : level - 1) * (size + gutter);
    return {
      at:
        others === 'beside'
          ? [(width * (1 + zoom)) / 2 + GUTTER.small, along]
          : [along, -(depth * (1 + zoom)) / 2 - GUTTER.small - MARGIN],
      zoom,
    };
  });
}

/** A stack with each level where it is placed, and turned anticlockwise about its own middle. */
export function levelsMap(board: Board, placings: readonly Placing[], turn: number = 0): FlatMap {
  const levels = levelsOf(board);
  const patches = board.places.map(({ index, level = 1 }) => {
    const [{ middle }, { at, zoom }] = [levels[level - 1]!, placings[level - 1]!];
    const place = (point: Vec2): Vec2 => {
      const [x, y] = turned([point[0] - middle[0], point[1] - middle[1]], turn);
      return [at[0] + x * zoom, at[1] + y * zoom];
    };
    return [{ outline: board.chart.outline(index).map(place), centre: place(board.chart.centre(index)), zoom }];
  });
  return {
    patches,
    legends: levels.flatMap(({ cells, width }, level): Legend[] => {
      const { at, zoom } = placings[level]!;
      return zoom === 1
        ? legendsOf(cells, patches, turn)
        : [{ text: `${level + 1}`, at: [at[0] + (width * zoom) / 2 + MARGIN, at[1]], heading: true }];
    }),
    tags: new Map(),
    track(from, to) {
      const [start, end] = [patches[from]![0]!.centre, patches[to]![0]!.centre];
      return [board.places[from]!.level === board.places[to]!.level ? [start, end] : hop(start, end)];
    },
  };
}
