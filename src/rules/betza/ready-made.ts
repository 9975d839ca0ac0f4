import type { PieceKind, PieceType } from '../pieces.ts';
import { betzaMove, type Ground } from './routes.ts';

/** The fairy pieces that are known by name, each under its notation. */
export const READY_MADE: Readonly<Record<string, string>> = {
  gQ: 'grasshopper',
  NN: 'nightrider',
  C: 'camel',
  Z: 'zebra',
  mRcpR: 'cannon',
  RN: 'chancellor',
  BN: 'archbishop',
  QN: 'amazon',
  W: 'wazir',
  F: 'fers',
};

/** The notation of a piece that is given by its name or by its notation. */
export const notationOf = (text: string): string =>
  Object.keys(READY_MADE).find((notation) => READY_MADE[notation] === text.toLowerCase()) ?? text;

/** A piece with the move that some notation gives it, in the place of any that had its letter. */
export function pieceFromNotation(
  kind: PieceKind,
  notation: string,
  ground: Ground,
  old: PieceType | undefined,
): PieceType {
  // A king and a pawn are known by their parts, and the rest by their moves.
  const known = Object.hasOwn(READY_MADE, notation) && (old?.promotable ?? true) ? READY_MADE[notation] : undefined;
  return {
    kind,
    name: known ?? old?.name ?? `${kind}-piece`,
    look: known ?? old?.look,
    promotable: old?.promotable ?? true,
    ...betzaMove(kind, notation, ground),
  };
}
