import { attempt } from '../src/base/attempt.ts';
import { range } from '../src/base/numbers.ts';
import { pickFrom, seeded, type Random } from '../src/base/random.ts';
import type { Game } from '../src/games/definition.ts';
import { findSolutions, type Solutions } from '../src/lab/solver/solutions.ts';
import { parseStipulation } from '../src/lab/solver/stipulation.ts';
import { medianOf } from '../src/lab/statistics.ts';
import { parsePosition, startPosition } from '../src/notation/position.ts';
import { Position } from '../src/rules/position.ts';
import { setupOf } from '../src/rules/setup.ts';
import references from '../tests/fixtures/stipulations.json' with { type: 'json' };
import { gameOf, type Row } from './support.ts';

/** Light pieces come up more often, as they do in helpmates. */
const KINDS = Array.from('QRBBNNPP');
const LIGHT_PROBLEMS = 40;
const CROWDED_PROBLEMS = 10;
const CROWD = 25;

function solved(game: Game, position: Position, stipulation: string): Solutions & { seconds: number } {
  const before = process.cpuUsage();
  const solutions = findSolutions(
    { game, position, stipulation: parseStipulation(stipulation) },
    { seconds: Infinity },
  );
  const { user, system } = process.cpuUsage(before);
  return { ...solutions, seconds: (user + system) / 1e6 };
}

/** Six pieces anywhere, two or three of them White's, with Black to move. */
function scattered(game: Game, random: Random): Position {
  const whites = pickFrom([2, 3, 3], random);
  for (;;) {
    const pieces = [whites, 6 - whites].flatMap((count, player) =>
      range(count).map(
        (index) =>
          [
            pickFrom(game.board.cells, random).index,
            { kind: index === 0 ? 'K' : pickFrom(KINDS, random), player },
          ] as const,
      ),
    );
    const position = attempt(() => Position.from(game, setupOf(new Map(pieces), 1))).value;
    if (position?.setup.pieces.size === pieces.length) return position;
  }
}

/** From random play, with Black to move. */
function crowded(game: Game, random: Random): Position {
  for (;;) {
    let position = startPosition(game);
    while (!position.outcome && (position.setup.pieces.size > CROWD || position.setup.turn === 0))
      position = position.play(pickFrom(position.moves, random));
    if (!position.outcome && position.setup.pieces.size === CROWD) return position;
  }
}

/** Draws positions until there are enough of each sort. Those with no shorter solution are like composed problems. */
function* sampleRows(id: string, draw: typeof scattered, count: number, moves: number, target: number): Iterable<Row> {
  const game = gameOf(id);
  const random = seeded(moves);
  const shorter = parseStipulation(`h#${moves - 1}`);
  const samples = { 'no shorter': [] as number[], shorter: [] as number[] };
  while (Object.values(samples).some(({ length }) => length < count)) {
    const position = draw(game, random);
    const { lines } = findSolutions({ game, position, stipulation: shorter }, { most: 1, seconds: Infinity });
    const times = samples[lines.length > 0 ? 'shorter' : 'no shorter'];
    if (times.length < count) times.push(solved(game, position, `h#${moves}`).seconds);
  }
  for (const [sort, times] of Object.entries(samples)) {
    const [median, slowest] = [medianOf(times), Math.max(...times)];
    yield [
      `${id} h#${moves}, ${count} ${draw.name}, ${sort} solutions`,
      `median ${median.toFixed(2)} s, slowest ${slowest.toFixed(2)} s`,
      `${target} s`,
      slowest <= target,
    ];
  }
}

export function* problems(): Iterable<Row> {
  for (const { game: id, stipulation, position, solutions, popeyeSeconds } of references) {
    if (popeyeSeconds === undefined) continue;
    const game = gameOf(id);
    const { lines, seconds } = solved(game, parsePosition(game, position), stipulation);
    yield [
      `${id} ${stipulation}, ${lines.length} solutions`,
      `${seconds.toFixed(2)} s, Popeye's record ${popeyeSeconds} s`,
      '1 s',
      seconds <= 1 && lines.length === solutions,
    ];
  }
  for (const id of ['flat', 'globe-2', 'globe-3', '4-6-10']) yield* sampleRows(id, scattered, LIGHT_PROBLEMS, 4, 1);
  yield* sampleRows('flat', crowded, CROWDED_PROBLEMS, 3, 10);
}
