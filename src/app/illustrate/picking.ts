import { uniqueBy } from '../../base/collections.ts';
import { capitalised, listed, withArticle } from '../../base/words.ts';
import { ACCENT, INK, RIVAL, SUGGESTION } from '../../drawing/palette.ts';
import type { Mark } from '../../drawing/picture.ts';
import { arrows, type Layer } from '../../drawing/pieces.ts';
import { pathOfMove } from '../../drawing/play.ts';
import type { Insight } from '../../drawing/pointing.ts';
import { nameOf } from '../../geometry/board.ts';
import { makeGroup } from '../../notation/groups.ts';
import { makeSan } from '../../notation/write-move.ts';
import { groupsOf } from '../../rules/groups.ts';
import { moveWith, type Move, type Position } from '../../rules/position.ts';
import { pieceName, pieceOn, playerName } from '../../rules/rules.ts';
import type { Hint } from './hint.ts';

// A move in two parts: one player names a cell, and the other picks what goes there.

/** With more pieces than this, they are counted and not named. */
const MOST_NAMED = 3;

/** One move for each piece, though a pawn may have several. */
export const byPiece = (moves: readonly Move[]): Move[] => uniqueBy(moves, ({ from }) => from);

const arrowsOf = (position: Position, moves: readonly Move[], colour: string): NonNullable<Layer['trails']> =>
  arrows(
    byPiece(moves).map((move) => pathOfMove(position, move)),
    colour,
  );

/** Every cell that may be named. One that leaves the opponent a choice has a ring in place of a dot. */
export const nameableLayer = (position: Position): Layer => ({
  marks: [...groupsOf(position).values()].flatMap((moves): Mark[] => {
    const [{ to: cell }, isCapture] = [moves[0]!, moves.some(({ victim }) => victim !== undefined)];
    const choice: Mark = { cell, kind: 'guarded', colour: RIVAL, meaning: `the opponent has ${moves.length} choices` };
    if (isCapture) return [{ cell, kind: 'capture' }, ...(moves.length > 1 ? [choice] : [])];
    return [moves.length > 1 ? choice : { cell, kind: 'target', colour: ACCENT }];
  }),
});

/** What might come of naming a group. */
export function namingInsight(position: Position, moves: readonly Move[]): Insight {
  const { rules, setup } = position;
  const pieces = byPiece(moves).map(({ from }) => pieceOn(rules, setup.pieces, from));
  const choices = pieces.length > MOST_NAMED ? `any of ${pieces.length} pieces` : listed(pieces, 'or');
  const picker = playerName(rules, 1 - setup.turn);
  return {
    trails: arrowsOf(position, moves, INK),
    note:
      pieces.length > 1
        ? `${picker} would pick ${choices}`
        : `Only ${choices} can go here${moves.length > 1 ? `, and ${picker} would pick what it becomes` : ''}`,
  };
}

/** The cell that has been named, and the pieces that could go there. */
export const namedLayer = (position: Position, moves: readonly Move[]): Layer => ({
  marks: [
    { cell: moves[0]!.to, kind: 'announced', meaning: 'named' },
    ...byPiece(moves).map(({ from }): Mark => ({ cell: from, kind: 'selected', meaning: 'can be picked' })),
  ],
  trails: arrowsOf(position, moves, RIVAL),
});

/** "Knight g1", or for a promotion, "Pawn b7, as a rook". */
export function pickName({ rules }: Position, { piece, from, promotion }: Move): string {
  const becomes = promotion ? `, as ${withArticle(pieceName(rules, promotion))}` : '';
  return `${capitalised(pieceName(rules, piece.kind))} ${nameOf(rules.board, from)}${becomes}`;
}

/** The computer's choice of a cell, or of a piece once a group is `named`. */
export function pickingHint(position: Position, [code]: readonly number[], named?: number): Hint | undefined {
  if (code === undefined) return undefined;
  const [move, group] = [moveWith(position, code), position.rules.groupOf!(code)];
  const san = makeSan(position, move);
  const fear = groupsOf(position).get(group)!.length > 1 ? `, expecting ${san}` : '';
  return {
    words: `The computer would ${named === undefined ? `name ${makeGroup(position, group)}${fear}` : `pick ${san}`}.`,
    cells: [move.to, move.from],
    trails: arrowsOf(position, [move], SUGGESTION),
  };
}
