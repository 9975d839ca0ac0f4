import { oncePer } from '../../../base/collections.ts';
import type { Board } from '../../../geometry/board.ts';
import { naturalMovement, type Movement } from '../../../rules/movement.ts';
import type { PieceKind } from '../../../rules/pieces.ts';
import type { Options, OptionSpec, OptionValue } from '../../definition.ts';

/** One way for a piece to move, as the value of an option. */
export interface Rival<Moves> extends OptionValue {
  readonly moves: (board: Board) => Moves;
}

/** The option that chooses among the ways for one piece to move. The first is the usual one. */
export interface Rivals<Moves> extends OptionSpec {
  readonly describes: PieceKind;
  readonly values: readonly Rival<Moves>[];
}

export const movesChosen = <Moves>({ name, values }: Rivals<Moves>, board: Board, options: Options): Moves =>
  (values.find(({ value }) => value === options[name]) ?? values[0]!).moves(board);

/** The usual moves, which most rivals start from. */
export const movementOf: (board: Board) => Movement = oncePer(({ graph }) => naturalMovement(graph));
