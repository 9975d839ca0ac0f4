import { oncePer, remembered } from '../../../base/collections.ts';
import { NO_CELL } from '../../../rules/core/codes.ts';
import { isPawnlike, type Piece } from '../../../rules/pieces.ts';
import type { Route } from '../../../rules/routes.ts';
import type { Rules } from '../../../rules/rules.ts';
import { widthOf } from './rows.ts';

/**
 * Some of a piece's routes, each with the row of cells on which another piece would be in its way. They are listed by
 * their near end, which is their start unless they are being followed backwards.
 */
export interface Ways {
  /** The routes between two cells run from `starts[near * cells + far]` up to the next. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The most routes that have one near end. */
  readonly most: number;
  /** Words to a route. Where there are shadows, a second row has the cells on which a pawn would be in its way. */
  readonly stride: number;
  readonly hindrances: Int32Array;
  /** 1 for a route that is open whatever else is on the board. */
  readonly free: Uint8Array;
  /** Whether any route has a hurdle or a guard. */
  readonly unusual: boolean;
  readonly hurdles: Int32Array;
  /** By route, the cells passed that must not be attacked. */
  readonly guards: readonly (readonly number[] | undefined)[];
  /** For each near end, all its routes' hindrances together, and the row of their far ends. */
  readonly spans: Int32Array;
  readonly reaches: Int32Array;
}

const promotes = (rules: Rules, piece: Piece, to: number): boolean =>
  isPawnlike(rules, piece) && rules.promotes(piece.player, to);

const PURPOSES = {
  quiet: ({ quiet, captures, to }, from, rules, piece) =>
    to === from ? quiet || captures : quiet && !promotes(rules, piece, to),
  promoting: ({ quiet, to }, _, rules, piece) => quiet && promotes(rules, piece, to),
  capturing: ({ captures, to }, from) => captures && to !== from,
  attacking: ({ attacks, to }, from) => attacks && to !== from,
} satisfies Record<string, (route: Route, from: number, rules: Rules, piece: Piece) => boolean>;

export interface Wanted {
  readonly piece: Piece;
  readonly purpose: keyof typeof PURPOSES;
  readonly backwards: boolean;
  /** There are pawns on the board, and they cast shadows. */
  readonly shadows: boolean;
}

/** A piece is in its own way, though on a line that crosses itself it can be its own hurdle. Nothing stands on a landmark. */
const canOpen = ({ via, to, hurdle }: Route, from: number, cells: number): boolean =>
  to < cells &&
  (hurdle === undefined
    ? !via.includes(from)
    : via.every((cell, step) => (step === hurdle ? cell < cells : cell !== from)));

/** For each cell, those from which a pawn shadows it. */
const castersOf = oncePer(({ board, shadows }: Rules) => {
  const casters = board.places.map((): number[] => []);
  for (const { index } of board.cells) for (const cell of shadows!.cast(index)) casters[cell]!.push(index);
  return casters;
});

/** `routesFrom` has the routes that start on each cell. */
function gather(rules: Rules, { piece, purpose, backwards, shadows }: Wanted, routesFrom: readonly Route[][]): Ways {
  const cells = routesFrom.length;
  const pairOf = (from: number, to: number): number => (backwards ? to * cells + from : from * cells + to);

  // Each pair's count becomes the end of its routes, and falls to their start as they are filled in.
  const starts = new Int32Array(cells * cells + 1);
  routesFrom.forEach((routes, from) => routes.forEach(({ to }) => starts[pairOf(from, to)]!++));
  for (let pair = 1; pair < starts.length; pair++) starts[pair]! += starts[pair - 1]!;

  // The rows are filled in by half-words, which is all that JavaScript's bit operations take.
  const [count, width] = [starts.at(-1)!, 2 * widthOf(cells)];
  const stride = shadows ? 2 * width : width;
  const ends = new Int32Array(count);
  const hurdles = new Int32Array(count).fill(NO_CELL);
  const free = new Uint8Array(count);
  const hindrances = new Int32Array(count * stride);
  const spans = new Int32Array(cells * stride);
  const reaches = new Int32Array(cells * width);
  const guards: (readonly number[] | undefined)[] = [];
  const shaded = shadows && !rules.shadows!.spare(piece.kind);

  function hinder(route: number, near: number, row: number, cell: number): void {
    hindrances[route * stride + row + (cell >> 5)]! |= 1 << cell;
    spans[near * stride + row + (cell >> 5)]! |= 1 << cell;
  }
  function add(from: number, { via, to, hurdle, guarded }: Route): void {
    const route = --starts[pairOf(from, to)]!;
    const near = backwards ? to : from;
    const far = backwards ? from : to;
    ends[route] = far;
    free[route] = Number(via.length === 0 && !(shaded && rules.shadows!.barEntry));
    reaches[near * width + (far >> 5)]! |= 1 << far;
    for (let step = 0; step < via.length; step++) {
      const cell = via[step]!;
      if (step === hurdle) hurdles[route] = cell === from ? NO_CELL : cell;
      else if (cell < cells) for (let row = 0; row < stride; row += width) hinder(route, near, row, cell);
    }
    if (shaded)
      for (const cell of rules.shadows!.barEntry ? [...via, to] : via)
        for (const caster of castersOf(rules)[cell]!) hinder(route, near, width, caster);
    if (guarded && purpose !== 'attacking') guards[route] = via;
  }
  routesFrom.forEach((routes, from) => routes.forEach((route) => add(from, route)));

  const unusual = guards.some(Boolean) || hurdles.some((cell) => cell !== NO_CELL);
  const most = Math.max(...routesFrom.map((_, near) => starts[(near + 1) * cells]! - starts[near * cells]!));
  return { starts, ends, most, stride: stride / 2, hindrances, free, unusual, hurdles, guards, spans, reaches };
}

interface Known {
  readonly routesFrom: readonly Route[][];
  readonly chosen: Map<Wanted['purpose'], readonly Route[][]>;
  /** By the routes, and then by how they are wanted. */
  readonly ways: Map<readonly Route[][], Map<string, Ways>>;
}

const known = oncePer<Rules, Map<string, Known>>(() => new Map());

function knownOf(rules: Rules, piece: Piece): Known {
  const { cells } = rules.board;
  const key = rules.types[piece.kind]!.sided ? `${piece.kind}${piece.player}` : piece.kind;
  return remembered(known(rules), key, () => ({
    routesFrom: cells.map(({ index }) =>
      rules.routes(piece, index).filter((route) => canOpen(route, index, cells.length)),
    ),
    chosen: new Map(),
    ways: new Map(),
  }));
}

/** Most pieces move, capture and attack by the same routes, so those purposes share one list. */
function chosenFor(rules: Rules, { piece, purpose }: Wanted, all: readonly Route[][]): readonly Route[][] {
  const suits = PURPOSES[purpose];
  const isAll = all.every((routes, from) =>
    routes.every((route) => !route.guarded && suits(route, from, rules, piece)),
  );
  return isAll ? all : all.map((routes, from) => routes.filter((route) => suits(route, from, rules, piece)));
}

export function waysOf(rules: Rules, wanted: Wanted): Ways {
  const { routesFrom, chosen, ways } = knownOf(rules, wanted.piece);
  const routes = remembered(chosen, wanted.purpose, () => chosenFor(rules, wanted, routesFrom));
  const byUse = remembered(ways, routes, () => new Map<string, Ways>());
  return remembered(byUse, [wanted.backwards, wanted.shadows].join(), () => gather(rules, wanted, routes));
}
