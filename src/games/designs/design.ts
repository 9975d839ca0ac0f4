import type { Board } from '../../geometry/board.ts';
import type { Design, Game, GameDefinition } from '../definition.ts';
import { optionsOf, valueOf } from '../options.ts';
import { changedPieces } from '../pieces.ts';

export const UNTITLED = 'Untitled game';

/** A design on the game of its board. `board` gives that game's own board, so that all its designs share it. */
export function defineDesign(id: string, design: Design, base: GameDefinition, board: () => Board): GameDefinition {
  const { name, array } = design;
  return {
    id,
    name: name || UNTITLED,
    summary: `A design on ${base.name}.`,
    credit: `A user’s design, on the board of ${base.name}. About that game: ${base.credit}`,
    board,
    rules: base.rules,
    array: array === undefined ? base.array : () => array,
    options: base.options?.filter(({ starting }) => !starting || array === undefined),
    presets: base.presets,
    showcase: base.showcase,
    get card() {
      return base.card;
    },
    design,
  };
}

/** Any game as a design, with the options and pieces that it is being played with. */
export function designOf(game: Game): Design {
  const { id, design } = game.definition;
  const chosen = optionsOf(game.definition).filter((spec) => valueOf(game, spec) !== spec.values[0]!.value);
  return {
    name: '',
    board: id,
    ...design,
    pieces: changedPieces(game),
    options: Object.fromEntries(chosen.map((spec) => [spec.name, valueOf(game, spec)])),
  };
}
