import { tilingBoard } from '../geometry/boards/tiling.ts';
import type { GameDefinition } from './definition.ts';
import { pawnlessRules } from './families/pawnless.ts';
import { officerNotes } from './families/solid-card.ts';

export const tiling: GameDefinition = {
  id: '3-4-6-4',
  alias: '3-4-6-4',
  name: 'Flat tiling',
  summary: 'Triangles, squares and hexagons, where a rook’s move is easy to see.',
  credit: 'John Beasley used this tiling in Variant Chess 49 (2005) to explain the rook’s move on a solid.',
  board: tilingBoard,
  rules: pawnlessRules,
  showcase: 'g8',
  card: officerNotes('g8', 'A triangle has no opposite edge, so the line ends on it.'),
};
