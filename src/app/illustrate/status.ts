import { capitalised, listed, withArticle } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { describeOutcome } from '../../notation/outcome.ts';
import { describeTurnMoves } from '../../notation/plies.ts';
import { makeSan } from '../../notation/write-move.ts';
import type { Move, Position } from '../../rules/position.ts';
import { pieceName, pieceOn, playerName } from '../../rules/rules.ts';
import { isWaiver, sequelDue } from '../../rules/sequel.ts';
import { describeTogether } from '../../rules/synchronous.ts';
import { isLap, type PastTurn } from '../../drawing/play.ts';

/** A move in words, which a screen reader says better than SAN. */
function describeMove(position: Position, move: Move): string {
  const { rules, setup } = position;
  const followers = position.followersOf(move).map(({ from }) => pieceOn(rules, setup.pieces, from));
  return `${describeOwnMove(position, move)}${followers.length > 0 ? ` ${capitalised(listed(followers))} followed.` : ''}`;
}

function describeOwnMove(position: Position, move: Move): string {
  const { rules, setup } = position;
  const mover = playerName(rules, move.piece.player);
  if (move.castling) return `${mover} castled.`;
  const piece = `${mover}’s ${pieceName(rules, move.piece.kind)}`;
  const [from, to] = [nameOf(rules.board, move.from), nameOf(rules.board, move.to)];
  const promotion = move.promotion && `became ${withArticle(pieceName(rules, move.promotion))}`;
  if (from === to && !isLap(position, move)) return `${piece} on ${from} ${promotion ?? 'changed boards'}.`;

  const way = from === to ? `right round from ${from}` : `from ${from} to ${to}`;
  const victim = move.victim === undefined ? undefined : setup.pieces.get(move.victim)!;
  const taking = victim && `taking ${withArticle(pieceName(rules, victim.kind))}`;
  const result = move.exchange ? 'both left the board' : promotion;
  return `${[`${piece} went ${way}`, taking, result && `and ${result}`].filter(Boolean).join(', ')}.`;
}

const describeLastTurn = ({ before, moves: [first, second] }: PastTurn): string =>
  !first
    ? `${playerName(before.rules, before.setup.turn)} passed.`
    : second
      ? describeTogether(before, first, second)
      : describeMove(before, first);

const sansOf = ({ before, moves }: PastTurn): string[] =>
  moves.length > 0 ? moves.map((move) => makeSan(before, move)) : ['a pass'];

/** The moves of players who take turns, in few enough words to leave a phone room for more. */
export function describeRecentBriefly(recent: readonly PastTurn[]): string {
  if (recent.length === 0 || recent[0]!.before.rules.series) return describeRecent(recent);
  const clauses = recent.map((turn, index) => {
    const { rules, setup } = turn.before;
    return `${playerName(rules, setup.turn)} ${index === 0 ? 'played ' : ''}${listed(sansOf(turn))}`;
  });
  return `${clauses.join(', ')}.`;
}

/** A sentence for each move, but one for a whole series. */
export function describeRecent(turns: readonly PastTurn[]): string {
  const recent = turns.filter(({ moves }) => !moves.some(({ code }) => isWaiver(code)));
  const { rules, setup } = recent[0]?.before ?? {};
  if (!rules?.series || recent.length === 1) return recent.map(describeLastTurn).join(' ');
  return `${playerName(rules, setup!.turn)} played ${describeTurnMoves(rules, recent.flatMap(sansOf))}.`;
}

export function describeTurn(position: Position): string {
  const { rules, setup, outcome } = position;
  if (outcome) return `${describeOutcome(rules, outcome)}.`;
  if (rules.traits.simultaneous) return 'Both sides move.';
  const sequel = sequelDue(rules, setup);
  if (sequel) return `${playerName(rules, setup.turn)} is to ${sequel.task}.`;
  const series = rules.series?.sequel ? undefined : rules.series;
  const others = rules.players.flatMap((_, player) =>
    player !== setup.turn && position.isInCheck(player) ? ` ${playerName(rules, player)} is in check.` : [],
  );
  const count = series ? `: move ${setup.made + 1} of ${series.length(setup.series)}` : '';
  const verb = position.isInCheck() ? 'is in check' : series ? 'to play' : 'to move';
  return `${playerName(rules, setup.turn)} ${verb}${count}.${others.join('')}`;
}
