import type { Game } from '../../../games/definition.ts';
import { optionsOf, valueOf } from '../../../games/options.ts';
import { changedPieces } from '../../../games/pieces.ts';
import { dependsOnArray } from '../../../lab/design/candidate.ts';

// What findings are kept under, and how many are kept.

/** A game's board, rules and pieces, as text. Renaming a design or a piece leaves it as it is. */
export function movesKeyOf(game: Game): string {
  const { id, design } = game.definition;
  const moves = Object.entries(changedPieces(game)).map(([kind, piece]) => kind + piece.moves);
  const chosen = optionsOf(game.definition)
    .filter(({ starting }) => !starting)
    .map((spec) => valueOf(game, spec));
  return JSON.stringify([design?.board ?? id, chosen, moves]);
}

/** All that decides how a game's pieces move, which for some is where they start. */
export const rulesKeyOf = (game: Game): string =>
  movesKeyOf(game) + (dependsOnArray(game) ? game.definition.array?.(game.board, game.options) : '');

const MOST_KEPT = 24;

/** Some findings with one more, less the oldest if there are too many. */
export const withLatest = <T>(kept: ReadonlyMap<string, T>, key: string, latest: T): ReadonlyMap<string, T> =>
  new Map([...[...kept].filter(([other]) => other !== key).slice(1 - MOST_KEPT), [key, latest]]);
