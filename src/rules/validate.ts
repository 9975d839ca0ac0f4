import { InputError } from '../base/errors.ts';
import { counted, listed } from '../base/words.ts';
import { nameOf } from '../geometry/board.ts';
import { checksOn, passedPawn } from './inspect.ts';
import { CASTLER_KIND, isKing, isPawnlike, KING_KIND } from './pieces.ts';
import { kingName, pieceName, pieceOn, playerBefore, playerName, type Rules } from './rules.ts';
import { possiblyUnmoved, type Setup } from './setup.ts';
import { isBeyond } from './tags.ts';

function* pieceFaults(rules: Rules, { pieces }: Setup): Generator<string> {
  for (const player of rules.players.keys()) {
    const kings = [...pieces].filter(([, piece]) => isKing(piece) && piece.player === player);
    const cells = listed(kings.map(([cell]) => nameOf(rules.board, cell)));
    if (kings.length > 1 && rules.kings !== 'common')
      yield `${playerName(rules, player)} has ${kings.length === 2 ? 'two' : kings.length} ${kingName(rules)}s, on ${cells}; a side has one at most.`;
  }
  for (const [cell, piece] of pieces) {
    const hasPromoted = isPawnlike(rules, piece) && rules.promotes(piece.player, cell);
    if (!hasPromoted && rules.mayStand(piece, cell)) continue;
    const name = pieceName(rules, piece.kind);
    const reason = hasPromoted ? 'it would have promoted there' : `${name}s never go there`;
    yield `${playerName(rules, piece.player)}'s ${name} cannot stand on ${nameOf(rules.board, cell)}: ${reason}.`;
  }
}

function* castlingFaults(rules: Rules, { pieces, castling }: Setup): Generator<string> {
  for (const cell of castling) {
    const refusal = `There can be no castling with ${nameOf(rules.board, cell)}`;
    const way = rules.castlings.find(({ rook }) => rook[0] === cell);
    if (!way && rules.unmoved.length > 0) {
      if (!possiblyUnmoved(rules, pieces).includes(cell))
        yield `${nameOf(rules.board, cell)} cannot be unmoved: no piece with a first move of its own is at home there.`;
      continue;
    }
    if (!way) {
      const homes = rules.castlings.map(({ rook }) => nameOf(rules.board, rook[0]!));
      yield `${refusal}: ${homes.length > 0 ? `only the rooks on ${listed(homes.toSorted())} castle` : 'this game has none'}.`;
      continue;
    }
    for (const [kind, home] of [
      [KING_KIND, way.king[0]!],
      [CASTLER_KIND, cell],
    ] as const) {
      const piece = pieces.get(home);
      if (piece?.kind !== kind || piece.player !== way.player)
        yield `${refusal}: ${playerName(rules, way.player)} has no ${pieceName(rules, kind)} on ${nameOf(rules.board, home)}.`;
      else if (isBeyond(piece)) yield `${refusal}: ${pieceOn(rules, pieces, home)} has changed boards.`;
    }
  }
}

function* enPassantFaults(rules: Rules, { pieces, enPassant, turn, made }: Setup): Generator<string> {
  if (enPassant.length > 1 && !rules.series) yield 'There is one en passant cell at most, when each turn is one move.';
  const mayStillTake = made === 0 || rules.series?.repeatsEnPassant;
  const movers = [...(mayStillTake ? [playerBefore(rules, turn)] : []), ...(made > 0 ? [turn] : [])];
  for (const cell of enPassant) {
    const mover = movers.find((player) => {
      const pawn = pieces.get(passedPawn(rules, (player + 1) % rules.players.length, cell));
      return isPawnlike(rules, pawn) && pawn!.player === player;
    });
    const refusal = `${nameOf(rules.board, cell)} cannot be the en passant cell`;
    if (mover === undefined)
      yield `${refusal}: no ${listed(
        movers.map((player) => rules.players[player]!),
        'or',
      )} pawn can just have stepped past it.`;
    else if (mover !== turn && pieces.has(cell)) yield `${refusal}: it is occupied.`;
  }
}

function* seriesFaults({ series: rule }: Rules, { series, made }: Setup): Generator<string> {
  if (series > 1 && !rule?.counted) yield 'These rules do not count turns, so a position has no "series:".';
  const length = rule?.length(series) ?? 1;
  if (made >= length) yield `This turn has ${counted(length, 'move')}, so ${made} cannot have been made already.`;
}

function* checkFaults(rules: Rules, { pieces, turn, made }: Setup): Generator<string> {
  const mover = playerBefore(rules, turn);
  if (rules.series?.sequel && (made > 0 || rules.series.sequel.exposes)) return;
  for (const player of made > 0 ? rules.players.keys() : [])
    for (const { from } of checksOn(rules, pieces, player))
      yield `No king is in check in mid-turn, but ${playerName(rules, player)}'s is, from ${pieceOn(rules, pieces, from)}.`;
  for (const { from } of checksOn(rules, pieces, mover)) {
    yield `${playerName(rules, mover)} has just moved, but is in check from ${pieceOn(rules, pieces, from)}.`;
  }
}

/** Throws an `InputError` that names the first reason why a setup is not a position. */
export function validate(rules: Rules, setup: Setup): void {
  for (const faults of [pieceFaults, castlingFaults, seriesFaults, enPassantFaults, checkFaults]) {
    for (const fault of faults(rules, setup)) throw new InputError('invalid-position', fault);
  }
}
