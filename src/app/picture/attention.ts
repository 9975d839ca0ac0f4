import { groupBy, minBy } from '../../base/collections.ts';
import type { Mark, Picture } from '../../drawing/picture.ts';
import { isStack } from '../../geometry/board.ts';

// Which part of a picture the user is attending to.

const isChoice = ({ kind }: Mark): boolean => kind === 'selected' || kind === 'scouted';

/** The cell that the user has chosen, if there is just one. */
export function chosenCell({ marks }: Picture): number | undefined {
  const [cell, ...others] = new Set(marks.filter(isChoice).map((mark) => mark.cell));
  return others.length === 0 ? cell : undefined;
}

/** The level with the most pieces, and of several the lowest. */
export function fullestLevel({ board, figures }: Picture): number {
  const levels = [...groupBy(figures, ({ cell }) => board.places[cell]!.level ?? 1)].toSorted(([a], [b]) => a - b);
  return minBy(levels, ([, standing]) => -standing.length)?.[0] ?? 1;
}

/** The level of a stack that is being played on: the chosen piece's, or else where the last move ended, or else the fullest. */
export function levelInPlay(picture: Picture): number | undefined {
  const { board, marks } = picture;
  if (!isStack(board)) return undefined;
  const mark = marks.findLast(isChoice) ?? marks.findLast(({ kind }) => kind === 'last');
  return mark ? board.places[mark.cell]!.level : fullestLevel(picture);
}
