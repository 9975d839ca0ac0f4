import { nameOf } from '../geometry/board.ts';
import { isKing, KING_KIND } from './pieces.ts';
import { whyNoRoute, type Refusal } from './refusal.ts';
import type { Rules } from './rules.ts';
import { callsPending, isPawnTry, openingsIn, piecesIn, type Try, type Veil } from './umpire.ts';

/** Why a player may not put a try to the umpire. It is worked out from their own veil, and so gives nothing away. */
export function whyNoTry(rules: Rules, veil: Veil, attempt: Try): Refusal {
  const { from, to } = attempt;
  const [pieces, calls] = [piecesIn(veil), callsPending(veil)];
  if (!pieces.has(from)) return { reason: `you have no piece on ${nameOf(rules.board, from)}` };
  if (calls.some((call) => call.type === 'no' && call.own?.from === from && call.own.to === to))
    return { reason: 'the umpire has already said no to that', at: to };
  const isCapture = isPawnTry(rules, pieces, attempt);
  if (openingsIn(rules, veil).obliged && !isCapture)
    return { reason: 'after a yes to “Any?”, you must try one capture with a pawn' };

  // A pawn's capture is explained as if there were something to take.
  const victim = { kind: KING_KIND, player: 1 - veil.viewer! };
  const supposed = isCapture ? new Map([[to, victim], ...pieces]) : pieces;
  const refusal = whyNoRoute(rules, supposed, from, to, [], veil.castling);
  if (isKing(pieces.get(from)) && rules.castlings.some(({ king }) => king[0] === from && king.at(-1) === to))
    return { reason: 'you cannot castle on that side' };
  return (
    refusal ?? { reason: isCapture ? 'the umpire has said that no pawn can capture' : 'the rules do not allow it' }
  );
}
