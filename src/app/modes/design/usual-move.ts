import { attempt } from '../../../base/attempt.ts';
import { unique } from '../../../base/collections.ts';
import type { Game } from '../../../games/definition.ts';
import { makeGame } from '../../../games/registry.ts';
import { usualNotation } from '../../../rules/betza/parts.ts';
import { isPawn, type PieceKind } from '../../../rules/pieces.ts';

const SAMPLES = 12;

/** The notation to start from in changing one of a board's own pieces, and whether it gives the very same move. */
export function usualMove(game: Game, kind: PieceKind): { notation: string; isExact: boolean } | undefined {
  const notation = game.types[kind]?.notation ?? usualNotation(kind);
  const other =
    game.types[kind] && attempt(() => makeGame(game.definition, { ...game.options, [kind]: notation })).value;
  if (!other) return undefined;
  const targets = (rules: Game, cell: number): string =>
    unique(rules.routes({ kind, player: 0 }, cell).map(({ to, quiet, captures }) => `${to} ${quiet} ${captures}`))
      .toSorted()
      .join();
  const stride = Math.ceil(game.board.cells.length / SAMPLES);
  const cells = [...game.board.cells.keys()].filter((cell) => cell % stride === 0);
  return {
    notation,
    isExact: !isPawn({ kind }) && cells.every((cell) => targets(game, cell) === targets(other, cell)),
  };
}
