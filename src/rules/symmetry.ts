import { automorphisms, subgroupWhere, type Permutation } from '../geometry/automorphisms.ts';
import { oncePer, pairs } from '../geometry/collections.ts';
import type { Piece } from './pieces.ts';
import type { Route } from './routes.ts';
import type { Rules } from './rules.ts';

export interface Symmetry {
  readonly cells: Permutation;
  /** Whose pawn each player's pawn becomes. Undefined if the symmetry holds only without pawns. */
  readonly players: Permutation | undefined;
}

/** A route as it would be with the cells moved, at one character a cell. */
function routeKey({ via, to, quiet, captures, attacks, guarded }: Route, cells: Permutation): string {
  let key = String.fromCharCode(
    Number(quiet) + 2 * Number(captures) + 4 * Number(attacks) + (guarded ? 8 : 0),
    cells[to]!,
  );
  for (const cell of via) key += String.fromCharCode(cells[cell]!);
  return key;
}

/** The symmetries of the board's graph under which every piece but the pawn keeps its routes. The identity is first. */
export const symmetriesOf = oncePer((rules: Rules): readonly Symmetry[] => {
  const { board } = rules;
  const links = board.places.map(({ index }) => board.graph.neighbours(index));
  for (const [lower, upper] of board.columns.flatMap(pairs)) {
    links[lower]!.push(upper);
    links[upper]!.push(lower);
  }

  const unmoved = [...links.keys()];
  const keysOf = oncePer((routes: readonly Route[]) => new Set(routes.map((route) => routeKey(route, unmoved))));
  const carries = (cells: Permutation, piece: Piece, image: Piece): boolean =>
    board.cells.every(({ index }) => {
      if (cells[index]! >= board.cells.length) return false;
      const [routes, images] = [rules.routes(piece, index), rules.routes(image, cells[index]!)];
      const promotesAlike =
        piece.kind !== 'P' || rules.promotes(piece.player, index) === rules.promotes(image.player, cells[index]!);
      return (
        promotesAlike &&
        routes.length === images.length &&
        routes.every((route) => keysOf(images).has(routeKey(route, cells)))
      );
    });

  // Queens and jesters are made of the other pieces' moves, so they need no check of their own.
  const officers = (['K', 'N', 'B', 'R'] as const).map((kind) => ({ kind, player: 0 }));
  const pawns = rules.players.map((_, player) => ({ kind: 'P', player }) as const);
  return subgroupWhere(automorphisms(links), (cells) =>
    officers.every((officer) => carries(cells, officer, officer)),
  ).map((cells) => {
    const players = pawns.map((pawn) => pawns.findIndex((image) => carries(cells, pawn, image)));
    return { cells, players: players.includes(-1) ? undefined : players };
  });
});
