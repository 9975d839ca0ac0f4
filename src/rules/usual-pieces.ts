import type { Movement } from './movement.ts';
import { CASTLER_KIND, KING_KIND, PAWN_KIND, type PieceKind, type PieceType } from './pieces.ts';
import { slides, type Route } from './routes.ts';

/** The pieces of chess, as a board's own movement makes them. With no `pawnRoutes`, there is no pawn. */
export function usualPieces(
  { lines, steps, leaps }: Movement,
  pawnRoutes?: PieceType['routes'],
  diagonals: (from: number) => Route[] = (from) => slides(lines.bishop, from),
): PieceType[] {
  const piece = (kind: PieceKind, name: string, routes: PieceType['routes']): PieceType => ({
    kind,
    name,
    look: name,
    lines: [],
    sided: false,
    promotable: true,
    routes,
  });
  const straights = (from: number): Route[] => slides(lines.rook, from);
  return [
    { ...piece(KING_KIND, 'king', steps), promotable: false },
    {
      ...piece('Q', 'queen', (from) => [...straights(from), ...diagonals(from)]),
      lines: [...lines.rook, ...lines.bishop],
    },
    { ...piece(CASTLER_KIND, 'rook', straights), lines: lines.rook },
    { ...piece('B', 'bishop', diagonals), lines: lines.bishop },
    piece('N', 'knight', leaps),
    ...(pawnRoutes ? [{ ...piece(PAWN_KIND, 'pawn', pawnRoutes), sided: true, promotable: false }] : []),
  ];
}
