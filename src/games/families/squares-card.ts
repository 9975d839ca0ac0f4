import type { RuleNote } from '../definition.ts';

/** The card of a board of squares of any size. Its diagrams start from `cell`. */
export function squaresCard(cell: string, shape: string): RuleNote[] {
  const piece = (title: string, kind: string, text: string): RuleNote => ({
    title,
    text,
    describes: kind,
    origin: 'source',
    diagram: `white: ${kind}${cell}`,
  });
  return [
    piece('Rook', 'R', 'Moves along its rank or file.'),
    piece('Bishop', 'B', 'Moves along a diagonal. The queen moves as a rook or a bishop.'),
    piece('Knight', 'N', 'Leaps two squares one way and one square across.'),
    { ...piece('King', 'K', 'Steps to any touching cell.'), castling: 'He may castle, by two squares.' },
    {
      ...piece('Pawn', 'P', 'As in chess, but with a double step only where there are seven ranks or more.'),
      origin: 'mixed',
    },
    { title: 'The board', origin: 'ours', text: shape },
  ];
}
