import { listed, quoted } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { fileLetter } from '../../../geometry/board.ts';
import { gridOf } from '../../../geometry/boards/squares.ts';
import { parseCell } from '../../../notation/tokens.ts';
import type { Piece } from '../../../rules/pieces.ts';
import type { Diagram } from '../diagram.ts';
import { refuse, repainted, withPieces, type Changes } from './change.ts';

type Square = readonly [file: number, rank: number];

/** Where a square goes. `last` is the square in the far corner. */
type Displacement = (square: Square, last: Square) => Square;

function squareOf({ board }: Game, cell: number): Square {
  const { file, rank, name } = board.cells[cell]!;
  if (!file || !rank || board.cells.some((other) => other.file && other.sides !== 4))
    return refuse(`Only files and ranks of squares can be turned, mirrored or shifted, and ${name} is not among such.`);
  return [file.charCodeAt(0) - fileLetter(0).charCodeAt(0), rank - 1];
}

/** Every piece moved alike. */
function displaced(diagram: Diagram, move: Displacement): Diagram {
  const { game, setup } = diagram;
  const { files, ranks } = gridOf(game.board);
  const pieces = [...setup.pieces].map(([cell, piece]): [number, Piece] => {
    const { name, level } = game.board.cells[cell]!;
    const [file, rank] = move(squareOf(game, cell), [files - 1, ranks - 1]);
    if (file < 0 || file >= files || rank < 0 || rank >= ranks) refuse(`The piece on ${name} would leave the board.`);
    return [parseCell(game.board, `${fileLetter(file)}${rank + 1}${level ? `:${level}` : ''}`), piece];
  });
  return withPieces(diagram, new Map(pieces));
}

/** By the degrees to the left. */
const ROTATIONS: Readonly<Record<string, Displacement>> = {
  90: ([x, y], [right]) => [right - y, x],
  180: ([x, y], [right, top]) => [right - x, top - y],
  270: ([x, y], [, top]) => [y, top - x],
};

const REFLECTIONS: readonly Displacement[] = [
  ([x, y], [right]) => [right - x, y],
  ([x, y], [, top]) => [x, top - y],
  ([x, y]) => [y, x],
  ([x, y], [right, top]) => [top - y, right - x],
];

/** The changes to every piece alike. */
export const WHOLE_CHANGES: Changes = {
  rotate: {
    example: ['180'],
    make(diagram, degrees) {
      if (!Object.hasOwn(ROTATIONS, degrees))
        refuse(`A position is rotated by ${listed(Object.keys(ROTATIONS), 'or')} degrees, not ${quoted(degrees)}.`);
      return [displaced(diagram, ROTATIONS[degrees]!), `turned ${degrees}° to the left`];
    },
  },
  mirror: {
    example: ['a1', 'h1'],
    make(diagram, ...names) {
      const { game } = diagram;
      const { files, ranks } = gridOf(game.board);
      const [from, to] = names.map((name) => squareOf(game, parseCell(game.board, name))) as [Square, Square];
      const reflection =
        REFLECTIONS.find(
          (one) => one(from, [files - 1, ranks - 1]).join() === to.join() && from.join() !== to.join(),
        ) ?? refuse(`No mirror of the board takes ${names.join(' to ')}.`);
      return [displaced(diagram, reflection), `mirrored ${names.join('↔')}`];
    },
  },
  shift: {
    example: ['a1', 'a2'],
    make(diagram, ...names) {
      const { game } = diagram;
      const [from, to] = names.map((name) => squareOf(game, parseCell(game.board, name))) as [Square, Square];
      return [displaced(diagram, ([x, y]) => [x + to[0] - from[0], y + to[1] - from[1]]), `shifted ${names.join('→')}`];
    },
  },
  polishtype: {
    example: [],
    make: (diagram) => [repainted(diagram, (piece) => ({ ...piece, player: 1 - piece.player })), 'colours exchanged'],
  },
};
