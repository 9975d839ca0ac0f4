import { useState } from 'react';
import type { Picture } from '../../drawing/picture.ts';
import { chosenCell, fullestLevel } from '../picture/attention.ts';

/**
 * The level of a stack that is being played on: that of the latest piece to be chosen or, if the map `follows`, to
 * move, until the user asks for another. That is forgotten at each reset, since it would give a secret choice away,
 * and on going back to before the first move, when the level may be empty.
 */
export function useLevel(picture: Picture, follows: boolean, resets: number): [number, (level: number) => void] {
  const { board, marks, figures } = picture;
  const chosen = chosenCell(picture);
  const moved = marks.findLast((mark) => mark.kind === 'last' && figures.some(({ cell }) => cell === mark.cell))?.cell;
  const levelOf = (cell: number | undefined): number | undefined => board.places[cell ?? -1]?.level;
  const afresh = (): number => levelOf(chosen ?? moved) ?? fullestLevel(picture);

  const [seen, setSeen] = useState(() => ({ chosen, moved, resets, level: afresh() }));
  if (seen.chosen !== chosen || seen.moved !== moved || seen.resets !== resets) {
    const newlyChosen = chosen === seen.chosen ? undefined : chosen;
    const newlyMoved = follows && moved !== seen.moved ? moved : undefined;
    const isAfresh = seen.resets !== resets || (follows && moved === undefined && seen.moved !== undefined);
    const level = isAfresh ? afresh() : (levelOf(newlyChosen ?? newlyMoved) ?? seen.level);
    setSeen({ chosen, moved, resets, level });
  }
  return [seen.level, (level) => setSeen((last) => ({ ...last, level }))];
}
