import { oncePer, remembered } from '../../../base/collections.ts';
import { accumulate } from '../../../base/numbers.ts';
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
  accumulate(starts);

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
  let hasHurdles = false;

  function add(from: number, { via, to, hurdle, guarded }: Route): void {
    const route = --starts[pairOf(from, to)]!;
    const near = backwards ? to : from;
    const far = backwards ? from : to;
    ends[route] = far;
    free[route] = Number(via.length === 0 && !(shaded && rules.shadows!.barEntry));
    reaches[near * width + (far >> 5)]! |= 1 << far;
    const row = route * stride;
    for (let step = 0; step < via.length; step++) {
      const cell = via[step]!;
      if (step === hurdle) hurdles[route] = cell === from ? NO_CELL : cell;
      else if (cell < cells) hindrances[row + (cell >> 5)]! |= 1 << cell;
    }
    if (shadows) hindrances.copyWithin(row + width, row, row + width);
    if (shaded)
      for (const cell of rules.shadows!.barEntry ? [...via, to] : via)
        for (const caster of castersOf(rules)[cell]!) hindrances[row + width + (caster >> 5)]! |= 1 << caster;
    for (let half = 0; half < stride; half++) spans[near * stride + half]! |= hindrances[row + half]!;
    if (hurdles[route] !== NO_CELL) hasHurdles = true;
    if (guarded && purpose !== 'attacking') guards[route] = via;
  }
  routesFrom.forEach((routes, from) => routes.forEach((route) => add(from, route)));

  const unusual = hasHurdles || guards.length > 0;
  const most = Math.max(...routesFrom.map((_, near) => starts[(near + 1) * cells]! - starts[near * cells]!));
  return { starts, ends, most, stride: stride / 2, hindrances, free, unusual, hurdles, guards, spans, reaches };
}

interface Known {
  readonly routesFrom: readonly Route[][];
  /** Like most pieces, it moves, captures and attacks by the same routes, so those purposes share one list. */
  readonly isPlain: boolean;
  readonly ways: Map<string, Ways>;
}

const known = oncePer<Rules, Map<string, Known>>(() => new Map());

function knownOf(rules: Rules, piece: Piece): Known {
  const { cells } = rules.board;
  const key = rules.types[piece.kind]!.sided ? `${piece.kind}${piece.player}` : piece.kind;
  return remembered(known(rules), key, () => {
    const routesFrom = cells.map(({ index }) =>
      rules.routes(piece, index).filter((route) => canOpen(route, index, cells.length)),
    );
    const arePlain = (routes: readonly Route[], from: number): boolean =>
      routes.every(
        ({ quiet, captures, attacks, guarded, to }) => quiet && captures && attacks && !guarded && to !== from,
      );
    return { routesFrom, isPlain: !isPawnlike(rules, piece) && routesFrom.every(arePlain), ways: new Map() };
  });
}

export function waysOf(rules: Rules, wanted: Wanted): Ways {
  const { piece, purpose, backwards, shadows } = wanted;
  const { routesFrom, isPlain, ways } = knownOf(rules, piece);
  const takesAll = isPlain && purpose !== 'promoting';
  const suited = (routes: readonly Route[], from: number): Route[] =>
    routes.filter((route) => PURPOSES[purpose](route, from, rules, piece));
  return remembered(ways, [takesAll || purpose, backwards, shadows].join(), () =>
    gather(rules, wanted, takesAll ? routesFrom : routesFrom.map(suited)),
  );
}
