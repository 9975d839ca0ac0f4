import type { Line } from '../geometry/lines.ts';
import type { Movement } from './movement.ts';
import { CASTLER_KIND, KING_KIND, PAWN_KIND, type PieceKind, type PieceType } from './pieces.ts';
import { slides } from './routes.ts';

/** The pieces of chess, as a board's own movement makes them. With no `pawnRoutes`, there is no pawn. */
export function usualPieces({ lines, steps, leaps }: Movement, pawnRoutes?: PieceType['routes']): PieceType[] {
  const piece = (kind: PieceKind, name: string, routes: PieceType['routes']): PieceType => ({
    kind,
    name,
    look: name,
    lines: [],
    sided: false,
    promotable: true,
    routes,
  });
  const slider = (kind: PieceKind, name: string, along: readonly Line[]): PieceType => ({
    ...piece(kind, name, (from) => slides(along, from)),
    lines: along,
  });
  return [
    { ...piece(KING_KIND, 'king', steps), promotable: false },
    slider('Q', 'queen', [...lines.rook, ...lines.bishop]),
    slider(CASTLER_KIND, 'rook', lines.rook),
    slider('B', 'bishop', lines.bishop),
    piece('N', 'knight', leaps),
    ...(pawnRoutes ? [{ ...piece(PAWN_KIND, 'pawn', pawnRoutes), sided: true, promotable: false }] : []),
  ];
}
