import { minBy } from '../base/collections.ts';
import { centresOf, nameOf } from '../geometry/board.ts';
import { distance } from '../geometry/vector.ts';
import { KING_KIND, type Placement } from '../rules/pieces.ts';
import type { Game } from './definition.ts';

/** The cell on which Explore first shows a rook: the game's own choice, or one with many sides near the equator. */
export function showcaseOf({ board, definition }: Game): string {
  return (
    definition.showcase ??
    nameOf(
      board,
      minBy(
        board.cells,
        ({ index, sides }) => Math.abs(centresOf(board)[index]![1]) - (sides % 2 ? 0 : 100) - 2 * sides,
      )!.index,
    )
  );
}

/** Two kings as far apart as can be, or nothing on a board where kings always touch. */
export function loneKings(game: Game): Placement | undefined {
  const centres = centresOf(game.board);
  for (const { index: white } of game.board.cells) {
    const near = game.routes({ kind: KING_KIND, player: 0 }, white).map(({ to }) => to);
    const apart = [...game.board.cells.keys()].filter((cell) => cell !== white && !near.includes(cell));
    const black = minBy(apart, (cell) => -distance(centres[cell]!, centres[white]!));
    if (black !== undefined) return new Map([white, black].map((cell, player) => [cell, { kind: KING_KIND, player }]));
  }
  return undefined;
}

/** Why a board is only for looking at, if it is. */
export const whyExploreOnly = (game: Game): string | undefined =>
  loneKings(game)
    ? undefined
    : 'Every cell of this board touches every other, so two kings cannot both stand on it. It is for Explore only.';

export const NO_PAWNS =
  'This board has no pawns, since it has no two poles with ground between them for a pawn to cross.';
