import { clamp, mean, range } from '../src/base/numbers.ts';
import { seeded, seedFrom } from '../src/base/random.ts';
import { Engine } from '../src/engine/engine.ts';
import { FULL_STRENGTH, LEVELS, type Level } from '../src/engine/levels.ts';
import { startPosition } from '../src/notation/position.ts';
import type { Move, Position } from '../src/rules/position.ts';
import { fairyMax, fairyStockfish, ownClock, releasedComputer, type Rival } from './rivals.ts';
import { gameOf, moveTimeOr, pointsFor, SCALE, scoreRow, type Row } from './support.ts';

const GAMES = 100 * SCALE;
const MOVE_MS = moveTimeOr(15);
const MOST_ROUNDS = 200;
const OPENING_PLIES = 4;

interface Match {
  readonly points: readonly number[];
  /** The CPU time of each move, ours and theirs. */
  readonly times: readonly (readonly number[])[];
  /** Games in which the rival gave no legal move. Others are played in their place. */
  readonly abandoned: number;
}

/** A few plies that a blurred search finds reasonable. */
function opening(start: Position, seed: number): Move[] {
  const engine = new Engine(start.rules);
  let position = start;
  return range(OPENING_PLIES).map((ply) => {
    const { move } = engine.think(position, { seed: OPENING_PLIES * seed + ply, level: { depth: 3, blur: 120 } });
    position = position.play(move);
    return move;
  });
}

/**
 * Each opening is played with both colours. No program keeps exactly to its time, and a busy machine shares itself out
 * unevenly, so the engine's limit floats to keep its total CPU time level with the rival's.
 */
async function match(
  id: string,
  rivalFor: (game: number) => Rival | Promise<Rival>,
  level: Level = FULL_STRENGTH,
  milliseconds: number = MOVE_MS,
): Promise<Match> {
  const start = startPosition(gameOf(id));
  const points: number[] = [];
  const times: [ours: number[], theirs: number[]] = [[], []];
  let [owed, abandoned] = [0, 0];
  for (let game = 0; points.length < GAMES; game++) {
    const [engine, rival, side, random] = [new Engine(start.rules), await rivalFor(game), game % 2, seeded(game)];
    const book = opening(start, game >> 1);
    let position: Position | undefined = start;
    while (position && !position.outcome && position.setup.round <= MOST_ROUNDS) {
      const ours: boolean = position.setup.turn === side;
      const clock = (): number => (ours ? ownClock() : rival.clock());
      const began = clock();
      const booked = book.shift();
      const limit = milliseconds * clamp(1 + owed / (20 * milliseconds), 0.25, 4);
      const move: Move | undefined =
        booked ??
        (ours
          ? engine.think(position, { milliseconds: limit, level, seed: seedFrom(random) }).move
          : await rival.move(position, milliseconds));
      const taken = clock() - began;
      if (!booked) {
        times[Number(!ours)]!.push(taken);
        owed += ours ? -taken : taken;
      }
      if (move && (booked || ours)) rival.tell(position, move);
      position = move && position.play(move);
    }
    rival.quit();
    if (position) points.push(pointsFor(side, position));
    else if (++abandoned > GAMES) throw new Error('The rival gives no legal moves.');
  }
  return { points, times, abandoned };
}

function* rowsOf(work: string, { points, times, abandoned }: Match, target: number): Iterable<Row> {
  yield scoreRow(work, points, target);
  yield ['  mean CPU time a move, ours and theirs', times.map((taken) => `${mean(taken).toFixed(1)} ms`).join(' and ')];
  if (abandoned > 0) yield ['  games left out, as it gave no legal move', `${abandoned}`];
}

async function* againstRelease(ids: readonly string[]): AsyncIterable<Row> {
  const computer = await releasedComputer();
  for (const id of ids)
    yield* rowsOf(`${id}, against the first release`, await match(id, (game) => computer(id, game)), 0.75);
}

export const release = (): AsyncIterable<Row> => againstRelease(['4-6-10', 'globe-3', 'total', 'flat']);

/** No game on these boards went into the weights. */
export const unseen = (): AsyncIterable<Row> => againstRelease(['globe-1', '3-4-5-4']);

export async function* fairymax(): AsyncIterable<Row> {
  yield* rowsOf('cylinder, against Fairy-Max', await match('cylinder', fairyMax), 0.92);
}

export async function* stockfish(): AsyncIterable<Row> {
  yield* rowsOf('flat, against Fairy-Stockfish', await match('flat', fairyStockfish), 0.25);
}

/** Each level that has a depth of its own, against the same level of the first release. Neither is short of time. */
export async function* easy(): AsyncIterable<Row> {
  const computer = await releasedComputer();
  for (const [index, level] of LEVELS.slice(0, -1).entries()) {
    for (const id of ['4-6-10', 'flat']) {
      const { points } = await match(id, (game) => computer(id, game, index + 1), level, 60_000);
      const [work, measured] = scoreRow(`${id}, ${level.name} against the release's`, points, 0.5);
      yield [work, measured, '60% or less', mean(points) <= 0.6];
    }
  }
}
