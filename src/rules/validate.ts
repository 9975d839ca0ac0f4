import { InputError } from '../base/errors.ts';
import { capitalised, listed } from '../base/words.ts';
import { nameOf } from '../geometry/board.ts';
import { checksOn, passedPawn } from './inspect.ts';
import { PIECE_NAMES, type Placement } from './pieces.ts';
import { playerBefore, type Rules } from './rules.ts';
import type { Setup } from './setup.ts';

/** "the rook on a1" */
export const pieceOn = (rules: Rules, pieces: Placement, cell: number): string =>
  `the ${PIECE_NAMES[pieces.get(cell)!.kind]} on ${nameOf(rules.board, cell)}`;

export const playerName = (rules: Rules, player: number): string => capitalised(rules.players[player]!);

function* pieceFaults(rules: Rules, { pieces }: Setup): Generator<string> {
  for (const player of rules.players.keys()) {
    const kings = [...pieces].filter(([, piece]) => piece.kind === 'K' && piece.player === player);
    const cells = listed(kings.map(([cell]) => nameOf(rules.board, cell)));
    if (kings.length > 1)
      yield `${playerName(rules, player)} has ${kings.length === 2 ? 'two' : kings.length} kings, on ${cells}; a side has one at most.`;
  }
  for (const [cell, piece] of pieces) {
    if (piece.kind !== 'P') continue;
    const pawn = `${playerName(rules, piece.player)}'s pawn cannot stand on ${nameOf(rules.board, cell)}`;
    if (rules.promotes(piece.player, cell)) yield `${pawn}: it would have promoted there.`;
    else if (rules.routes(piece, cell).length === 0) yield `${pawn}: pawns never go there.`;
  }
}

function* castlingFaults(rules: Rules, { pieces, castling }: Setup): Generator<string> {
  for (const cell of castling) {
    const refusal = `There can be no castling with ${nameOf(rules.board, cell)}`;
    const way = rules.castlings.find(({ rook }) => rook[0] === cell);
    if (!way) {
      const homes = rules.castlings.map(({ rook }) => nameOf(rules.board, rook[0]!));
      yield `${refusal}: ${homes.length > 0 ? `only the rooks on ${listed(homes.toSorted())} castle` : 'this game has none'}.`;
      continue;
    }
    for (const [kind, home] of [
      ['K', way.king[0]!],
      ['R', cell],
    ] as const) {
      const piece = pieces.get(home);
      if (piece?.kind === kind && piece.player === way.player) continue;
      yield `${refusal}: ${playerName(rules, way.player)} has no ${PIECE_NAMES[kind]} on ${nameOf(rules.board, home)}.`;
    }
  }
}

function* enPassantFaults(rules: Rules, { pieces, enPassant, turn }: Setup): Generator<string> {
  if (enPassant === undefined) return;
  const mover = playerBefore(rules, turn);
  const pawn = pieces.get(passedPawn(rules, turn, enPassant));
  const refusal = `${nameOf(rules.board, enPassant)} cannot be the en passant cell`;
  if (pawn?.kind !== 'P' || pawn.player !== mover)
    yield `${refusal}: no ${rules.players[mover]} pawn can just have stepped past it.`;
  else if (pieces.has(enPassant)) yield `${refusal}: it is occupied.`;
}

function* checkFaults(rules: Rules, { pieces, turn }: Setup): Generator<string> {
  const mover = playerBefore(rules, turn);
  for (const { from } of rules.synchronous ? [] : checksOn(rules, pieces, mover)) {
    yield `${playerName(rules, mover)} has just moved, but is in check from ${pieceOn(rules, pieces, from)}.`;
  }
}

/** Throws an `InputError` that names the first reason why a setup is not a position. */
export function validate(rules: Rules, setup: Setup): void {
  for (const faults of [pieceFaults, castlingFaults, enPassantFaults, checkFaults]) {
    for (const fault of faults(rules, setup)) throw new InputError('invalid-position', fault);
  }
}
