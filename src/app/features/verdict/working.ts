import { range } from '../../../base/numbers.ts';
import { shareOut } from '../../../base/sharing.ts';
import type { Game } from '../../../games/definition.ts';
import { optionsOf, valueOf } from '../../../games/options.ts';
import { changedPieces } from '../../../games/pieces.ts';
import { dependsOnArray } from '../../../lab/design/suggestion.ts';

/** Each worker compiles its own routes, which on a board this large can take hundreds of megabytes. */
const LARGE_BOARD = 400;
const MOST_LARGE_WORKERS = 4;

/** Runs tasks that each keep one worker busy, one on each core. */
export function onEveryCore({ board }: Game, tasks: readonly (() => Promise<void>)[]): Promise<void> {
  const cores = navigator.hardwareConcurrency || 1;
  const hands = board.cells.length > LARGE_BOARD ? Math.min(cores, MOST_LARGE_WORKERS) : cores;
  return shareOut(
    tasks,
    range(hands).map(() => (task) => task()),
  );
}

/** About the time between two keys or two taps. */
const SETTLING_MILLISECONDS = 250;

/** Waits a moment, so that no worker is started for a design that is about to change again. */
export async function settled(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MILLISECONDS));
  signal.throwIfAborted();
}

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
