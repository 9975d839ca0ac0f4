import { minBy } from '../../../base/collections.ts';
import { withArticle } from '../../../base/words.ts';
import { nameOf } from '../../../geometry/board.ts';
import type { Position } from '../../../rules/position.ts';
import { pieceName, playerName } from '../../../rules/rules.ts';
import type { Choice } from '../../../rules/synchronous.ts';

// What choosing a cell means in a synchronous turn. `open` is one player's choices that fit the steps taken.

export const KIND = 0;
const PIECE = 1;
export const DIRECTION = 2;

/** What a cell adds to the steps at which it settles two. */
export const SHORT_CUTS: Readonly<Record<number, string>> = {
  [KIND]: 'A cell chooses the piece too.',
  [DIRECTION]: 'A cell chooses the destination too.',
};

/** A cell names a piece, and so its kind; or a destination, and so the direction that gets there soonest. */
export function stepsOnCell(open: readonly Choice[], step: number, cell: number): readonly string[] {
  if (step < DIRECTION) return open.find(({ move }) => move.from === cell)?.steps.slice(step, DIRECTION) ?? [];
  const arriving = open.filter(({ move }) => move.to === cell);
  const { steps = [], move } = minBy(arriving, ({ route }) => route.via.length) ?? {};
  // Which piece to promote to is for the buttons to say.
  return steps.slice(step, move?.promotion ? -1 : undefined);
}

export function whyNoStep({ rules, setup }: Position, open: readonly Choice[], step: number, cell: number): string {
  const { piece: own, from } = open[0]!.move;
  const [there, name, kind] = [setup.pieces.get(cell), nameOf(rules.board, cell), pieceName(rules, own.kind)];
  const mover = playerName(rules, own.player);
  if (step < DIRECTION) {
    if (there?.player !== own.player) return `${mover} has no piece on ${name}.`;
    if (step === PIECE && there.kind !== own.kind)
      return `${mover} has announced ${withArticle(kind)}, and must move one.`;
    return `The ${pieceName(rules, there.kind)} on ${name} has no move.`;
  }
  if (open.some(({ move }) => move.to === cell)) return 'Choose what the pawn becomes, from the buttons.';
  const way = step === DIRECTION ? '' : ' in the direction announced';
  return `The ${kind} on ${nameOf(rules.board, from)} cannot go to ${name}${way}.`;
}
