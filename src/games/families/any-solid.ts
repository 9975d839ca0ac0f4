import type { Board } from '../../geometry/board.ts';
import type { RuleSet } from '../../rules/rules.ts';
import type { GameDefinition, Options, RuleNote } from '../definition.ts';
import { meridianRules, poleCompass } from './meridians.ts';
import { RIVALS, rivalRules } from './rivals/index.ts';
import { usualPawn } from './rivals/pawns.ts';
import { officerNotes, pawnNote } from './solid-card.ts';

/** Pawns need two poles, some ground between them where neither side promotes, and always a way forward. */
function anySolidRules(board: Board, options: Options): RuleSet {
  if (board.form !== 'ball' || (board.find('X') && !board.find('Y'))) return rivalRules(board, options);
  const { promotes, routes } = usualPawn(board);
  const cells = [...board.cells.keys()];
  const hasGround = cells.some((cell) => !promotes(0, cell) && !promotes(1, cell));
  const hasWay = cells.every((cell) =>
    [0, 1].every((player) => promotes(player, cell) || routes(cell, player).length > 0),
  );
  return hasGround && hasWay
    ? meridianRules(board, options)
    : { ...rivalRules(board, options), compass: poleCompass(board) };
}

/** The card shows only the notes on pieces that the board turns out to have. Its diagrams start from the board's first cell. */
export const anySolidCard = (first: string): RuleNote[] => [
  ...officerNotes(
    first,
    'An odd-sided cell has no opposite edge, so the line ends on it.',
    'Leaves by any corner. Where an even number of cells meet, it crosses to the opposite one. Where an odd number meet, it runs along the edge ahead, if a cell lies straight on at the far end.',
  ),
  pawnNote(first),
  {
    title: 'Names',
    origin: 'ours',
    text: `${first === 'X' ? 'X is the south pole and Y, if a cell lies opposite, the north.' : 'No cell lies on a pole.'} Files run east from a, and ranks north from 1.`,
  },
];

/** All of a solid's game but its board and its names. */
export const ANY_SOLID: Pick<GameDefinition, 'rules' | 'options' | 'card'> = {
  rules: anySolidRules,
  options: RIVALS,
  card: anySolidCard('X'),
};
