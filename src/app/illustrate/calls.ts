import { runs } from '../../base/collections.ts';
import { capitalised, counted, listed } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { makeLongMove } from '../../notation/write-move.ts';
import { isPawn } from '../../rules/pieces.ts';
import { pieceName, playerName, type Rules } from '../../rules/rules.ts';
import { callsPending, type Call, type Moved, type Veil } from '../../rules/umpire.ts';

// What the umpire has said, in words. All of it comes from a veil.

const checkWords = ({ checks }: Moved): string => (checks.length > 0 ? `check ${listed(checks)}` : '');

/** A move as the list has it: "Ng1-f3" or "moved", and then "took on d5, check on the file". */
export function callWords({ board, types }: Rules, call: Moved): [move: string, announced: string] {
  const { own, capture, lost } = call;
  const taken =
    capture === undefined ? '' : `took ${lost ? `the ${pieceName({ types }, lost)} ` : ''}on ${nameOf(board, capture)}`;
  if (!own) return [capitalised(taken || 'moved'), checkWords(call)];
  return [
    `${isPawn(own) ? '' : own.kind}${makeLongMove(board, own)}`,
    [taken, checkWords(call)].filter(Boolean).join(', '),
  ];
}

/** Each player's turn, as its calls. */
export const turnsIn = ({ calls }: Veil): Call[][] => runs(calls, (before, after) => before.player === after.player);

function describeMoved(rules: Rules, { viewer }: Veil, call: Moved): string {
  const { player, own, capture, lost } = call;
  const cell = capture === undefined ? undefined : nameOf(rules.board, capture);
  const taking = cell && (lost ? `took your ${pieceName(rules, lost)} on ${cell}` : `captured on ${cell}`);
  const going = own ? `played ${callWords(rules, call)[0]}` : 'moved';
  const check = checkWords(call);
  return `${player === viewer ? 'You' : playerName(rules, player)} ${taking ?? going}${check && `: ${check}`}.`;
}

function describeAnswer(rules: Rules, veil: Veil, call: Exclude<Call, Moved>): string {
  const asker = playerName(rules, call.player);
  if (call.type === 'no') {
    const count = callsPending(veil).filter(({ type }) => type === 'no').length;
    return call.own
      ? `No: ${makeLongMove(rules.board, call.own)} is not legal.`
      : `${asker} has had ${counted(count, 'try', 'tries')} refused.`;
  }
  if (call.player !== veil.viewer) return `${asker} asked “Any?”: ${call.answer ? 'yes' : 'no'}.`;
  return call.answer ? 'Yes, a pawn can capture. You must try one capture.' : 'No, no pawn can capture.';
}

/** The latest news, and whose turn it is. */
export function describeCalls(rules: Rules, veil: Veil): string {
  const { calls, viewer, turn, series, made } = veil;
  const moves = calls.filter((call) => call.type === 'moved');
  const [before, last, answer] = [moves.at(-2), moves.at(-1), calls.at(-1)];
  const count = rules.series ? `: move ${made + 1} of ${rules.series.length(series)}` : '';
  const next = turn === viewer ? `Your turn${count}.` : `${playerName(rules, turn)} to move${count}.`;
  if (answer && answer.type !== 'moved') {
    const check = turn === viewer && last && checkWords(last);
    return `${describeAnswer(rules, veil, answer)}${check ? ` You are in ${check}.` : ''}`;
  }
  // A quick reply would otherwise wipe out what was said of one's own move.
  const isNews = before && before.player === viewer && (before.capture !== undefined || before.checks.length > 0);
  const told = [isNews && before, last].flatMap((call) => (call ? describeMoved(rules, veil, call) : []));
  return [...told, next].join(' ');
}
