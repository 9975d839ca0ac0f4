import type { RuleNote } from '../definition.ts';

const USUAL_BISHOP =
  'Leaves by any corner and crosses each cell to the opposite corner. Where three cells meet, it runs along the edge ahead, and the two cells beside that edge do not block it.';

/** The pieces that move alike on any board of polygons; `cell` is a good one to draw them from. */
export const officerNotes = (cell: string, rook: string, bishop: string = USUAL_BISHOP): RuleNote[] => [
  {
    title: 'Rook',
    describes: 'R',
    origin: 'source',
    diagram: `white: R${cell}`,
    text: `Leaves by any edge and crosses each cell to the opposite edge. ${rook}`,
  },
  {
    title: 'King',
    describes: 'K',
    origin: 'mixed',
    diagram: `white: K${cell}`,
    text: 'Steps to any cell that touches his. That a corner counts as touching is our choice.',
  },
  {
    title: 'Bishop',
    describes: 'B',
    origin: 'ours',
    diagram: `white: B${cell}`,
    text: bishop,
  },
  {
    title: 'Queen',
    describes: 'Q',
    origin: 'ours',
    diagram: `white: Q${cell}`,
    text: 'Moves as a rook or as a bishop.',
  },
  {
    title: 'Knight',
    describes: 'N',
    origin: 'ours',
    diagram: `white: N${cell}`,
    text: 'Leaps one rook step and then one bishop step, out of a corner farthest from the edge it came in by. It cannot always leap back.',
  },
];

export const pawnNote = (cell: string): RuleNote => ({
  title: 'Pawn',
  describes: 'P',
  origin: 'ours',
  diagram: `white: P${cell}`,
  text: 'Steps to the touching cell most nearly toward the far pole, and captures on any other touching cell that is nearer that pole. It promotes on the pole or a cell touching it.',
});
