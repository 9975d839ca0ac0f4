import { attempt } from '../../base/attempt.ts';
import { oncePer } from '../../base/collections.ts';
import { sum } from '../../base/numbers.ts';
import type { Game } from '../../games/definition.ts';
import { findGame } from '../../games/registry.ts';
import type { Permutation } from '../../geometry/automorphisms.ts';
import type { Board } from '../../geometry/board.ts';
import { arrayOf, parseSetup } from '../../notation/position.ts';
import { isPawn, type Piece, type PieceKind, type Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { automorphismsOf, carries } from '../../rules/symmetry.ts';
import { stepsOf } from './steps.ts';

/** The symmetries that undo themselves when applied once for each player: the antipode, then those that part cells farthest. */
function cyclicSymmetries(board: Board, players: number): Permutation[] {
  const comesHome = (symmetry: Permutation, cell: number): boolean => {
    let image = cell;
    for (let seat = 0; seat < players; seat++) image = symmetry[image]!;
    return image === cell;
  };
  const merit = (symmetry: Permutation): number => {
    if (board.form === 'ball' && board.cells.every(({ index, antipode }) => symmetry[index] === antipode))
      return Infinity;
    return sum(board.cells.map(({ index }) => Math.sqrt(stepsOf(board)[index]![symmetry[index]!]!)));
  };
  return automorphismsOf(board)
    .slice(1)
    .filter((symmetry) =>
      board.cells.every(({ index }) => symmetry[index]! < board.cells.length && comesHome(symmetry, index)),
    )
    .map((symmetry) => ({ symmetry, merit: merit(symmetry) }))
    .toSorted((a, b) => b.merit - a.merit)
    .map(({ symmetry }) => symmetry);
}

const knownSymmetries = oncePer<Board, Permutation[][]>(() => []);

const nextAfter = ({ players }: Rules, { kind, player }: Piece): Piece => ({
  kind,
  player: (player + 1) % players.length,
});

/** The array of the board itself, whatever a design has put in its place. */
export function boardsArray(game: Game): Placement | undefined {
  const { design } = game.definition;
  const text = (design ? findGame(design.board) : game.definition).array?.(game.board, game.options);
  return text === undefined ? undefined : attempt(() => parseSetup(game, text)).value?.pieces;
}

/** The symmetry that the game's array uses, or its board's; or else one that gives each player the next one's routes. */
export function symmetryFor(game: Game): Permutation | undefined {
  const { board, players, kinds, types, hooks } = game;
  const fitting = (symmetries: readonly Permutation[], pieces: Placement | undefined): Permutation[] => {
    const army = [...(pieces ?? [])].filter(([, { player }]) => player === 0);
    if (!pieces || army.length === 0 || army.length * players.length !== pieces.size) return [];
    return symmetries.filter((symmetry) =>
      army.every(
        ([cell, { kind }]) => pieces.get(symmetry[cell]!)?.kind === kind && pieces.get(symmetry[cell]!)!.player === 1,
      ),
    );
  };
  const swaps = (symmetry: Permutation, some: readonly PieceKind[]): boolean =>
    some.every((kind) =>
      players.every((_, player) => carries(game, symmetry, { kind, player }, nextAfter(game, { kind, player }))),
    );
  const pawns = kinds.filter((kind) => isPawn({ kind }));
  // A piece that is the same for every player is made from the board alone, unless a rule has been at its routes.
  const doubtful = kinds.filter((kind) => types[kind]!.sided || hooks.some(({ route }) => route));

  const all = (knownSymmetries(board)[players.length] ??= cyclicSymmetries(board, players.length));
  const [own, usual] = [attempt(() => arrayOf(game)).value?.pieces, boardsArray(game)];
  // On a globe with an odd number of files, the array is mirrored by a symmetry that does not undo itself.
  const [usualSymmetry] = [...fitting(all, usual), ...fitting(automorphismsOf(board), usual)];
  if (usualSymmetry && (fitting([usualSymmetry], own).length > 0 || fitting(all, own).length === 0))
    return usualSymmetry;
  const choices = [...fitting(all, own), ...(usualSymmetry ? [usualSymmetry] : all)];
  return (
    choices.find((symmetry) => swaps(symmetry, doubtful)) ??
    choices.find((symmetry) => swaps(symmetry, pawns)) ??
    (pawns.some((kind) => types[kind]!.notation) ? choices[0] : usualSymmetry)
  );
}
