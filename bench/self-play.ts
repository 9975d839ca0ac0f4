import { appendFileSync } from 'node:fs';
import { pickFrom, seeded, seedFrom, type Random } from '../src/base/random.ts';
import { Engine } from '../src/engine/engine.ts';
import { makePosition, startPosition } from '../src/notation/position.ts';
import { isInCheck } from '../src/rules/core/attacks.ts';
import { compile } from '../src/rules/core/compile.ts';
import { State } from '../src/rules/core/state.ts';
import { isKing } from '../src/rules/pieces.ts';
import { Position } from '../src/rules/position.ts';
import { gameOf, pointsFor } from './support.ts';

/** One line of a file of games. Scores and points are White's. */
export interface PlayedGame {
  readonly spec: string;
  readonly start: string;
  readonly moves: readonly number[];
  readonly scores: readonly number[];
  readonly points: number;
}

/** A game comes up as often as it is listed. Those left out show whether the weights carry over. */
const TAUGHT = [
  'flat',
  '4-6-10',
  'globe-3',
  'total',
  'flat',
  '4-6-10',
  'cylinder',
  'flat',
  'globe-3',
  'total',
  'flat Q=BN R=WAD',
  '4-6-10',
];
const NODES = 1000;
const MOST_PLIES = 200;
/** No game is played from a start that has a larger score. */
const UNFAIR = 200;
/** A game is over when the score has been this large, or for longer this small, for some plies running. */
const WON = { score: 900, plies: 4 };
const DRAWN = { score: 15, plies: 16, after: 70 };

/** A few random moves. Often each side also loses some pieces, so that unlike armies meet and endings come soon. */
function randomStart(spec: string, random: Random): Position {
  const array = startPosition(gameOf(spec));
  const pieces = new Map(array.setup.pieces);
  for (
    let lost = random() < 0.5 ? 0 : 2 + Math.floor(12 * random()), player = Number(random() < 0.5);
    lost > 0;
    lost--
  ) {
    const own = [...pieces].filter(([, piece]) => piece.player === (player + lost) % 2 && !isKing(piece));
    if (own.length > 3) pieces.delete(pickFrom(own, random)[0]);
  }
  const castling = array.setup.castling.filter((cell) => pieces.has(cell));
  const setup = { ...array.setup, pieces, castling };
  // A piece that is lost may uncover a king.
  if (isInCheck(new State(compile(array.rules)).load(setup), 1)) return randomStart(spec, random);
  let position = Position.from(array.rules, setup);
  for (let plies = 3 + Math.floor(6 * random()); plies > 0 && !position.outcome; plies--)
    position = position.play(pickFrom(position.moves, random));
  return position.outcome ? randomStart(spec, random) : position;
}

/** White's points, if the scores so far leave no doubt. */
function adjudicated(scores: readonly number[]): number | undefined {
  const last = scores.slice(-WON.plies);
  if (last.length === WON.plies && last.every((score) => score >= WON.score)) return 1;
  if (last.length === WON.plies && last.every((score) => score <= -WON.score)) return 0;
  const level = scores.length >= DRAWN.after && scores.slice(-DRAWN.plies).every((s) => Math.abs(s) <= DRAWN.score);
  return level ? 0.5 : undefined;
}

function playGame(spec: string, engine: Engine, random: Random): PlayedGame {
  let position = randomStart(spec, random);
  while (Math.abs(engine.think(position, { nodes: NODES }).score) > UNFAIR) position = randomStart(spec, random);
  const start = makePosition(position);
  const [moves, scores]: [number[], number[]] = [[], []];
  while (!position.outcome && moves.length < MOST_PLIES && adjudicated(scores) === undefined) {
    const { move, score } = engine.think(position, { nodes: NODES, seed: seedFrom(random) });
    moves.push(move.code);
    scores.push(position.setup.turn === 0 ? score : -score);
    position = position.play(move);
  }
  return { spec, start, moves, scores, points: adjudicated(scores) ?? pointsFor(0, position) };
}

/** Adds games of the engine against itself to a file. */
export function selfPlay(file: string, games: number, seed: number): void {
  const random = seeded(seed);
  const engines = new Map(TAUGHT.map((spec) => [spec, new Engine(gameOf(spec))]));
  for (let game = 0; game < games; game++) {
    const spec = TAUGHT[game % TAUGHT.length]!;
    appendFileSync(file, `${JSON.stringify(playGame(spec, engines.get(spec)!, random))}\n`);
  }
}
