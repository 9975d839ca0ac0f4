import type { Attempt } from '../../base/attempt.ts';
import { oncePer } from '../../base/collections.ts';
import { mean } from '../../base/numbers.ts';
import type { Game } from '../../games/definition.ts';
import type { Permutation } from '../../geometry/automorphisms.ts';
import { centresOf, nameOf } from '../../geometry/board.ts';
import { centroid, distance, ROUNDING } from '../../geometry/vector.ts';
import { CASTLER_KIND, KING_KIND, type PieceKind, type Placement } from '../../rules/pieces.ts';
import { pieceOn, playerName, type Rules } from '../../rules/rules.ts';
import { possiblyUnmoved, setupOf, type Setup } from '../../rules/setup.ts';
import { automorphismsOf } from '../../rules/symmetry.ts';
import { stepsOf } from './steps.ts';
import { boardsArray, symmetryFor } from './symmetry.ts';

/** How the first player's army gives the others. */
export interface Mirror {
  /** For each player, where each of the first player's cells goes. The first is the identity. */
  readonly seats: readonly Permutation[];
  /** The first player's part of the board, nearest home first. An army within it never meets its images. */
  readonly half: readonly number[];
  /** How far each cell lies from the first player's home, in about the width of a cell. */
  readonly depths: readonly number[];
}

/** The first player's, in the board's array. */
const usualCells = (game: Game): number[] =>
  [...(boardsArray(game) ?? [])].flatMap(([cell, { player }]) => (player === 0 ? cell : []));

/** Where the first player starts: in the board's array, or where the others promote, or else on the first cell that moves. */
function homeOf(game: Game, symmetry: Permutation): number[] {
  const cells = [...game.board.cells.keys()];
  const army = usualCells(game);
  const goal = cells.filter((cell) => game.promotes(1, cell) && !game.promotes(0, cell));
  const farthest = Math.max(...cells.map((cell) => stepsOf(game.board)[cell]![symmetry[cell]!]!));
  const first = cells.find((cell) => stepsOf(game.board)[cell]![symmetry[cell]!] === farthest)!;
  return game.players.length === 2 && goal.length > 0 ? goal : army.length > 0 ? army : [first];
}

function halfOf(game: Game, seats: readonly Permutation[]): Pick<Mirror, 'half' | 'depths'> {
  const { board } = game;
  const centres = centresOf(board);
  const home = centroid(homeOf(game, seats[1]!).map((cell) => centres[cell]!));
  const width = mean(
    board.cells.flatMap(({ index, neighbours }) => neighbours.map((next) => distance(centres[index]!, centres[next]!))),
  );
  const distances = board.cells.map(({ index }) => distance(centres[index]!, home) / width);
  // A ring or a twisted band has no end in space that is home, but its ranks have.
  const isRanked = board.form !== 'ball' && board.cells.every(({ rank }) => rank !== undefined);
  const ranks = isRanked ? board.cells.map(({ rank }) => rank!) : undefined;
  const nearerBy = (measure: readonly number[]): number[] =>
    [...board.cells.keys()].filter((cell) =>
      seats.slice(1).every((seat) => measure[cell]! < measure[seat[cell]!]! - ROUNDING),
    );
  const byRank = ranks && seats.length === 2 ? nearerBy(ranks) : [];
  // An army that faces both ways round a ring has its home in the middle of its ranks.
  const isAstride = byRank.length > 0 && usualCells(game).some((cell) => !byRank.includes(cell));
  const depths = ranks && !isAstride ? ranks : distances;
  const half = byRank.length > 0 && !isAstride ? byRank : nearerBy(distances);
  return { half: half.toSorted((a, b) => depths[a]! - depths[b]!), depths };
}

/** A game's mirror, or why it has none. */
export const mirrorOf: (game: Game) => Attempt<Mirror> = oncePer((game) => {
  const symmetry = symmetryFor(game);
  if (!symmetry)
    return {
      fault: `No symmetry of this board carries ${playerName(game, 0)}’s side onto ${playerName(game, 1)}’s, so each army must be set out by itself.`,
    };
  const seats = [automorphismsOf(game.board)[0]!];
  while (seats.length < game.players.length) seats.push(seats.at(-1)!.map((cell) => symmetry[cell]!));
  return { value: { seats, ...halfOf(game, seats) } };
});

/** A game's first position, with every castling and first move that its pieces stand ready for. */
export function openingSetup(rules: Rules, pieces: Placement): Setup {
  const holds = (cell: number, kind: PieceKind, player: number): boolean =>
    pieces.get(cell)?.kind === kind && pieces.get(cell)!.player === player;
  const ready = rules.castlings.filter(
    ({ player, king, rook }) => holds(king[0]!, KING_KIND, player) && holds(rook[0]!, CASTLER_KIND, player),
  );
  return { ...setupOf(pieces), castling: [...ready.map(({ rook }) => rook[0]!), ...possiblyUnmoved(rules, pieces)] };
}

/** The first player's pieces in `army`, and their images for the others. The result need not be a valid position. */
export function mirrored(game: Game, army: Placement): Attempt<Setup> {
  const { value: mirror, fault } = mirrorOf(game);
  if (!mirror) return { fault };
  const own = new Map([...army].filter(([, { player }]) => player === 0));
  const pieces = new Map(own);
  for (const [cell, { kind }] of own)
    for (let player = 1; player < mirror.seats.length; player++) {
      const image = mirror.seats[player]![cell]!;
      if (pieces.has(image)) {
        const where = image === cell ? 'its own cell' : `${nameOf(game.board, image)}, which is taken`;
        return { fault: `The armies would overlap: the image of ${pieceOn(game, own, cell)} falls on ${where}.` };
      }
      pieces.set(image, { kind, player });
    }
  return { value: openingSetup(game, pieces) };
}
