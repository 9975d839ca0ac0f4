import { groupBy, oncePer } from '../base/collections.ts';
import { automorphisms, subgroupWhere, type Permutation } from '../geometry/automorphisms.ts';
import { isPawn, PAWN_KIND, type Piece } from './pieces.ts';
import type { Route } from './routes.ts';
import type { Rules } from './rules.ts';

export interface Symmetry {
  readonly cells: Permutation;
  /** Whose pawn each player's pawn becomes. Undefined if the symmetry holds only without pawns. */
  readonly players: Permutation | undefined;
}

/** Whether one route becomes another when the cells are moved, given that their ends agree. */
const becomes = (route: Route, image: Route, cells: Permutation): boolean =>
  route.via.length === image.via.length &&
  route.hurdle === image.hurdle &&
  route.quiet === image.quiet &&
  route.captures === image.captures &&
  route.attacks === image.attacks &&
  !route.guarded === !image.guarded &&
  (route.enPassant === undefined ? undefined : cells[route.enPassant]) === image.enPassant &&
  route.via.every((cell, step) => cells[cell] === image.via[step]);

/** The symmetries of the board's graph under which every player's every piece but the pawn keeps its routes. The identity is first. */
export const symmetriesOf = oncePer((rules: Rules): readonly Symmetry[] => {
  const { board } = rules;
  const byEnd = oncePer((routes: readonly Route[]) => groupBy(routes, ({ to }) => to));
  const carries = (cells: Permutation, piece: Piece, image: Piece): boolean =>
    board.cells.every(({ index }) => {
      if (cells[index]! >= board.cells.length) return false;
      const [routes, images] = [rules.routes(piece, index), rules.routes(image, cells[index]!)];
      const promotesAlike =
        !isPawn(piece) || rules.promotes(piece.player, index) === rules.promotes(image.player, cells[index]!);
      return (
        promotesAlike &&
        routes.length === images.length &&
        routes.every((route) =>
          byEnd(images)
            .get(cells[route.to]!)
            ?.some((other) => becomes(route, other, cells)),
        )
      );
    });

  const officers = rules.kinds
    .filter((kind) => kind !== PAWN_KIND)
    .flatMap((kind) => rules.players.map((_, player): Piece => ({ kind, player })));
  const movesAlike = (a: Piece, b: Piece): boolean =>
    board.cells.every(({ index }) => rules.routes(a, index) === rules.routes(b, index));
  const distinct = officers.filter((piece, at) => !officers.slice(0, at).some((other) => movesAlike(piece, other)));
  const pawns = rules.players.map((_, player) => ({ kind: PAWN_KIND, player }) as const);
  return subgroupWhere(automorphisms(board.graph, board.columns), (cells) =>
    distinct.every((officer) => carries(cells, officer, officer)),
  ).map((cells) => {
    const players = pawns.map((pawn) =>
      rules.types[PAWN_KIND] ? pawns.findIndex((image) => carries(cells, pawn, image)) : 0,
    );
    return { cells, players: players.includes(-1) ? undefined : players };
  });
});
