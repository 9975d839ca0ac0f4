import { oncePer } from '../base/collections.ts';
import { automorphisms, keyOf, subgroupWhere, type Permutation } from '../geometry/automorphisms.ts';
import type { Board } from '../geometry/board.ts';
import { isPawnlike, type Piece, type PieceKind } from './pieces.ts';
import type { Route } from './routes.ts';
import type { Rules } from './rules.ts';

// Routes have had the rules applied to them, so a symmetry of the routes is one of the rules too.

/** A way of carrying a two-player board onto itself, and the kinds of piece that it suits. */
export interface Symmetry {
  readonly cells: Permutation;
  /** Those that move as they did. */
  readonly keeps: readonly PieceKind[];
  /** Those that move as the other player's did. */
  readonly swaps: readonly PieceKind[];
}

export const automorphismsOf: (board: Board) => readonly Permutation[] = oncePer(({ graph, columns }) =>
  automorphisms(graph, columns),
);

function passesAlike({ via, through }: Route, image: Route, cells: Permutation): boolean {
  if (through) return via.every((cell) => image.via.includes(cells[cell]!));
  for (let step = 0; step < via.length; step++) if (cells[via[step]!] !== image.via[step]) return false;
  return true;
}

/** Whether one route becomes another when the cells are moved, if its end does. */
const isAlike = (route: Route, image: Route, cells: Permutation): boolean =>
  route.via.length === image.via.length &&
  route.hurdle === image.hurdle &&
  route.quiet === image.quiet &&
  route.captures === image.captures &&
  route.attacks === image.attacks &&
  !route.guarded === !image.guarded &&
  (route.enPassant === undefined ? undefined : cells[route.enPassant]) === image.enPassant &&
  passesAlike(route, image, cells);

/** A ray's routes stand together and in order, so each image is first looked for just after the last. */
function allBecome(routes: readonly Route[], images: readonly Route[], cells: Permutation): boolean {
  let next = 0;
  for (const route of routes) {
    const to = cells[route.to];
    const end = next + images.length;
    for (; next < end; next++) {
      const image = images[next % images.length]!;
      if (image.to === to && isAlike(route, image, cells)) break;
    }
    if (next++ === end) return false;
  }
  return true;
}

/** Whether one piece moves as another does, once the cells are moved. */
export const carries = (rules: Rules, cells: Permutation, piece: Piece, image: Piece): boolean =>
  rules.board.cells.every(({ index }) => {
    const there = cells[index]!;
    if (there >= rules.board.cells.length) return false;
    if (isPawnlike(rules, piece) && rules.promotes(piece.player, index) !== rules.promotes(image.player, there))
      return false;
    const [routes, images] = [rules.routes(piece, index), rules.routes(image, there)];
    return (
      routes.length === images.length &&
      (routes.length > 0 || rules.mayStand(piece, index) === rules.mayStand(image, there)) &&
      allBecome(routes, images, cells)
    );
  });

/** Each player's piece of a kind, or just one of them if they share their routes. */
function distinctPieces(rules: Rules, kind: PieceKind): Piece[] {
  const pieces = rules.players.map((_, player) => ({ kind, player }));
  const shared = rules.board.cells.every(({ index }) =>
    pieces.every((piece) => rules.routes(piece, index) === rules.routes(pieces[0]!, index)),
  );
  return shared ? pieces.slice(0, 1) : pieces;
}

const keeping = (rules: Rules, pieces: readonly Piece[]): Permutation[] =>
  subgroupWhere(automorphismsOf(rules.board), (cells) => pieces.every((piece) => carries(rules, cells, piece, piece)));

/** The symmetries of the board under which every player's every piece but the pawn keeps its routes. The identity is first. */
export const symmetriesOf: (rules: Rules) => readonly Permutation[] = oncePer((rules) =>
  keeping(
    rules,
    rules.kinds.flatMap((kind) => (isPawnlike(rules, { kind }) ? [] : distinctPieces(rules, kind))),
  ),
);

/** The symmetries that keep one kind's routes, and those that make each player's the other's. */
function suitedTo(rules: Rules, kind: PieceKind): Record<'kept' | 'swapped', ReadonlySet<Permutation>> {
  const [all, pieces] = [automorphismsOf(rules.board), distinctPieces(rules, kind)];
  const kept = new Set(keeping(rules, pieces));
  if (pieces.length === 1) return { kept, swapped: kept };
  // Those that swap the players are any one of them after each of those that keep them.
  const first = all.find((cells) => pieces.every((piece) => carries(rules, cells, piece, pieces[1 - piece.player]!)));
  const keys = new Set(first && [...kept].map((cells) => keyOf(cells.map((cell) => first[cell]!))));
  return { kept, swapped: new Set(all.filter((cells) => keys.has(keyOf(cells)))) };
}

const knownKinds = oncePer<Rules, Record<PieceKind, ReturnType<typeof suitedTo>>>(() => ({}));

/** Every symmetry of a two-player board, the identity first, with which of some kinds it suits. A lopsided piece spoils them only where it takes part. */
export function symmetriesByKind(rules: Rules, kinds: readonly PieceKind[] = rules.kinds): Symmetry[] {
  const suited = kinds.map((kind) => (knownKinds(rules)[kind] ??= suitedTo(rules, kind)));
  return automorphismsOf(rules.board).map((cells) => ({
    cells,
    keeps: kinds.filter((_, at) => suited[at]!.kept.has(cells)),
    swaps: kinds.filter((_, at) => suited[at]!.swapped.has(cells)),
  }));
}
