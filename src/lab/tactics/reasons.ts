import { listed, withArticle } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import type { Move, Position } from '../../rules/position.ts';
import { pieceName } from '../../rules/rules.ts';
import { isSequel } from '../../rules/sequel.ts';
import { hasTactics } from '../requirements.ts';
import { balanceOf, MARGIN } from './exchange.ts';
import { caseOf, checked, losses, named, POINTS, type PointKind } from './points.ts';
import { mateAgainst } from './threats.ts';

// A reason states what can be seen one move deep. It never claims that the move is best, or what a search might find.

/** One thing that a move does. */
export interface Point {
  readonly kind: PointKind;
  /** The words after "It". */
  readonly clause: string;
  /** The cells of the pieces that it speaks of, as they stand before the move. */
  readonly cells: readonly number[];
}

export interface Reason {
  /** One or two, the weightier first. */
  readonly points: readonly Point[];
  /** A sentence, such as "It escapes check, and takes the rook on a1 at a profit." */
  readonly text: string;
}

const KINDS = Object.keys(POINTS) as PointKind[];
const WEIGHTY = KINDS.indexOf('check') + 1;
/** What a fork has said already. */
const IN_A_FORK: readonly PointKind[] = ['threatens', 'check'];

const sentenceOf = (clauses: readonly string[]): string => `It ${clauses.join(', and ')}.`;

/** What one of a position's moves does. Nothing can be said where both sides move at once, or of a sequel. */
export function reasonFor(position: Position, move: Move): Reason | undefined {
  if (position.rules.traits.simultaneous || isSequel(move.code)) return undefined;
  const given = caseOf(position, move);
  const points: Point[] = [];
  for (const [rank, kind] of KINDS.entries()) {
    const first = points[0]?.kind;
    if (points.length === 2 || first === 'ends' || (first && rank >= WEIGHTY)) break;
    const finding = !(first === 'forks' && IN_A_FORK.includes(kind)) && POINTS[kind](given);
    if (!finding) continue;
    const [clause, ...cells] = finding;
    points.push({ kind, clause, cells });
  }
  return { points, text: sentenceOf(points.map(({ clause }) => clause)) };
}

/** A sentence on what the moves of one turn do between them. */
export function reasonForTurn(position: Position, moves: readonly Move[]): string | undefined {
  if (moves.length === 1) return reasonFor(position, moves[0]!)?.text;
  if (position.rules.series?.sequel) return undefined;
  const last = moves.at(-1)!;
  const given = caseOf(
    moves.slice(0, -1).reduce((now, move) => now.play(move), position),
    last,
  );
  const ending = POINTS.ends(given);
  if (ending) return `The series ${ending[0]}.`;
  // Nothing of the opponent's moves during a series, so its victims stand where they began.
  const victims = moves.flatMap(({ victim }) => (victim === undefined ? [] : named(position, victim)));
  const made = moves.flatMap(({ promotion }) => (promotion ? withArticle(pieceName(position.rules, promotion)) : []));
  const deeds = [
    position.isInCheck() && 'escapes check',
    victims.length > 0 && `takes ${listed(victims)}`,
    made.length > 0 && `makes ${listed(made)}`,
    checked(given).length > 0 && 'ends with check',
  ].filter((deed) => deed !== false);
  return `The series ${deeds.length > 0 ? deeds.join(', and ') : 'is quiet: it takes nothing'}.`;
}

/** What is wrong with a move that can be seen at once, as a sentence: it allows mate, or gives a piece away. */
export function warningFor(position: Position, move: Move): string | undefined {
  if (!hasTactics(position.rules)) return undefined;
  const [after, mover] = [position.play(move), move.piece.player];
  if (after.outcome) return undefined;
  const mate = mateAgainst(after, mover);
  if (mate) return `It allows mate on ${nameOf(after.rules.board, mate.to)} by ${named(after, mate.from)}.`;
  const balance = balanceOf(position, move);
  if (balance <= -MARGIN) {
    const name = pieceName(after.rules, move.piece.kind);
    return move.victim === undefined ? `The ${name} would be lost.` : `The ${name} would be lost for less.`;
  }
  const old = losses(position, mover).map(({ cell }) => cell);
  const left = losses(after, mover).find(
    ({ cell, gain }) => cell !== move.to && !old.includes(cell) && gain - balance >= MARGIN,
  );
  return left && `It leaves ${named(after, left.cell)} to ${named(after, left.from)}.`;
}
