import { InputError } from '../src/base/errors.ts';
import { range } from '../src/base/numbers.ts';
import { pickFrom, seeded } from '../src/base/random.ts';
import { timed } from '../src/cli/output.ts';
import type { Game } from '../src/games/definition.ts';
import { GAMES } from '../src/games/registry.ts';
import { solve } from '../src/lab/solver/solve.ts';
import { parseStipulation } from '../src/lab/solver/stipulation.ts';
import type { PieceKind } from '../src/rules/pieces.ts';
import { Position } from '../src/rules/position.ts';
import { setupOf } from '../src/rules/setup.ts';
import { gameOf, type Row } from './support.ts';

const TEN_PIECES = ['KQRBN', 'KRNPP'];
const PROBLEMS = 5;
/** Each figure is the best of this many runs. */
const RUNS = 3;

/** Seeded positions of ten pieces, until one has a mate in three and none shorter. */
const solved = (game: Game, position: Position, moves: number): number =>
  solve({ game, position, stipulation: parseStipulation(`#${moves}`) }).solutions.length;

function mateInThree(rules: Game, seed: number): Position {
  for (const random = seeded(seed); ;) {
    const pieces = TEN_PIECES.flatMap((kinds, player) =>
      Array.from(
        kinds,
        (kind) => [pickFrom(rules.board.cells, random).index, { kind: kind as PieceKind, player }] as const,
      ),
    );
    try {
      const position = Position.from(rules, setupOf(new Map(pieces)));
      const solves = (moves: number): boolean => solved(rules, position, moves) > 0;
      if (position.setup.pieces.size === pieces.length && !solves(2) && solves(3)) return position;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

export function* lab(): Iterable<Row> {
  for (const { id } of GAMES.filter((definition) => ['4-6-10', 'globe-3', 'flat', 'total'].includes(definition.id))) {
    const times = range(PROBLEMS)
      .map((seed) => mateInThree(gameOf(id), seed))
      .map((position) => Math.min(...range(RUNS).map(() => timed(() => solved(gameOf(id), position, 3))[1])));
    yield [
      `${id}, ten-piece mates in 3, slowest of ${PROBLEMS}`,
      `${Math.max(...times).toFixed(2)} s`,
      '1 s',
      Math.max(...times) <= 1,
    ];
  }
}
