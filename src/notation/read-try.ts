import { InputError } from '../base/errors.ts';
import { nameOf } from '../geometry/board.ts';
import { pieceName, type Rules } from '../rules/rules.ts';
import { whyNoTry } from '../rules/try-refusal.ts';
import { ANY, openingsIn, piecesIn, type Question, type Try, type Veil } from '../rules/umpire.ts';
import { meaningOf, type Reading } from './move-readings.ts';
import { ambiguous, illegal, refuseUnread } from './move-refusals.ts';
import { makeLongMove } from './write-move.ts';

function fits(rules: Rules, veil: Veil, reading: Reading, { from, to, promotion }: Try): boolean {
  const piece = piecesIn(veil).get(from)!;
  return (
    to === reading.to &&
    (reading.kind ?? piece.kind) === piece.kind &&
    (reading.promotion ?? promotion) === promotion &&
    (!reading.bare || rules.routes(piece, from).some((route) => route.to === to && route.quiet)) &&
    reading.origins.some(({ index }) => index === from)
  );
}

function whyNot(rules: Rules, veil: Veil, { kind, origins, to }: Reading): string {
  const pieces = piecesIn(veil);
  const own = origins.filter(
    ({ index }) => pieces.has(index) && pieces.get(index)!.kind === (kind ?? pieces.get(index)!.kind),
  );
  const aimed = own.find(({ index }) => rules.routes(pieces.get(index)!, index).some((route) => route.to === to));
  const from = aimed ?? (kind === undefined || own.length === 1 ? (own[0] ?? origins[0]) : undefined);
  if (from) return whyNoTry(rules, veil, { from: from.index, to }).reason;
  return `you have no ${pieceName(rules, kind!)} that can go to ${nameOf(rules.board, to)}`;
}

/**
 * Reads a move, or "any", as the viewer would put it to the umpire. It goes by the veil alone, so not even its errors
 * give anything away. Throws an `InputError` unless the text is exactly one question that may be put.
 */
export function readQuestion(rules: Rules, veil: Veil, typed: string): Question {
  const { tries, mayAsk } = openingsIn(rules, veil);
  const { text, core, castling, readings, exact } = meaningOf(rules, typed);
  if (core.toLowerCase() === ANY) {
    if (mayAsk) return ANY;
    throw new InputError('illegal-move', '“Any?” may be asked once a move, while a pawn has a capture to try.');
  }
  if (castling) {
    const { king } = rules.castlings.find(({ name, player }) => name === castling && player === veil.viewer) ?? {};
    if (!king) throw illegal(text, 'this game has no castling');
    const attempt = { from: king[0]!, to: king.at(-1)! };
    const isOpen = veil.castling.length > 0 && tries.some(({ from, to }) => from === attempt.from && to === attempt.to);
    if (isOpen) return attempt;
    throw illegal(text, veil.castling.length > 0 ? whyNoTry(rules, veil, attempt).reason : 'you can no longer castle');
  }
  for (const some of [exact, readings]) {
    const found = tries.filter((attempt) => some.some((reading) => fits(rules, veil, reading, attempt)));
    if (found.length === 1) return found[0]!;
    if (found.length === 0) continue;
    const choices = found.map((attempt) => makeLongMove(rules.board, attempt));
    throw ambiguous(text, choices);
  }
  const likeliest = exact[0] ?? readings[0];
  if (!likeliest) refuseUnread({ rules }, text, core);
  throw illegal(text, whyNot(rules, veil, likeliest));
}
