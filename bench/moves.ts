import { Chess } from 'chessops/chess';
import { perft as peerPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { range } from '../src/base/numbers.ts';
import { pickFrom, seeded } from '../src/base/random.ts';
import { timed } from '../src/cli/output.ts';
import { GAMES } from '../src/games/registry.ts';
import { replay } from '../src/library/records.ts';
import { makeFen } from '../src/notation/fen.ts';
import { parsePosition, startPosition } from '../src/notation/position.ts';
import { makeSan } from '../src/notation/write-move.ts';
import { perft as countLeaves } from '../src/rules/perft.ts';
import type { Position } from '../src/rules/position.ts';
import { gameOf, KIWIPETE, type Row } from './support.ts';

const RUNS = 5;

/** Millions of leaves a second, in the best of several runs. The rivals take turns, so that noise falls on all alike. */
function rates(counts: readonly (() => number)[]): number[] {
  const runs = range(RUNS).map(() =>
    counts.map((count) => timed(count)).map(([leaves, seconds]) => leaves / seconds / 1e6),
  );
  return counts.map((_, rival) => Math.max(...runs.map((run) => run[rival]!)));
}

/** The first depth with over a million leaves. */
const depthFor = (position: Position): number => range(9).find((depth) => countLeaves(position, depth) > 1e6)!;

export function* perft(): Iterable<Row> {
  const flat = gameOf('flat');
  const counter = (position: Position): (() => number) => countLeaves.bind(undefined, position, depthFor(position));
  for (const [name, position] of [
    ['start', startPosition(flat)],
    ['Kiwipete', parsePosition(flat, KIWIPETE)],
  ] as const) {
    const [peer, depth] = [
      Chess.fromSetup(parseFen(makeFen(flat, position.setup)!).unwrap()).unwrap(),
      depthFor(position),
    ];
    const [ours, theirs] = rates([counter(position), () => peerPerft(peer, depth)]) as [number, number];
    yield [
      `flat, ${name}, beside chessops`,
      `${ours.toFixed(1)} and ${theirs.toFixed(1)} M/s: ${(ours / theirs).toFixed(1)}×`,
      '3× or better',
      ours >= 3 * theirs,
    ];
  }

  const boards = rates(GAMES.map(({ id }) => counter(startPosition(gameOf(id)))));
  const control = boards[GAMES.indexOf(flat.definition)]!;
  for (const [index, { id }] of GAMES.entries()) {
    if (id !== 'flat')
      yield [
        id,
        `${boards[index]!.toFixed(1)} M/s: ${(boards[index]! / control).toFixed(2)} of flat`,
        '0.5 or better',
        boards[index]! >= control / 2,
      ];
  }
}

function randomGame(seed: number): string {
  const random = seeded(seed);
  const sans: string[] = [];
  for (let position = startPosition(gameOf('flat')); sans.length < 80 && position.moves.length > 0;) {
    const move = pickFrom(position.moves, random);
    sans.push(`${position.setup.turn === 0 ? `${position.setup.round}. ` : ''}${makeSan(position, move)}`);
    position = position.play(move);
  }
  return `[Event "${seed}"]\n\n${sans.join(' ')} *\n\n`;
}

function peerReplay(file: string): void {
  for (const game of parsePgn(file)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) position.play(parseSan(position, san)!);
  }
}

export function* pgn(): Iterable<Row> {
  const hundred = range(100).map(randomGame).join('');
  const [small, large] = [1000, 10_000].map((games) => {
    const file = hundred.repeat(games / 100);
    let peak = 0;
    const [, seconds] = timed(() => {
      for (const _ of replay(file)) peak = Math.max(peak, process.memoryUsage().heapUsed);
    });
    return { games, seconds, megabytes: peak / 2 ** 20, peer: timed(() => peerReplay(file))[1] };
  });
  for (const { games, seconds, megabytes, peer } of [small!, large!])
    yield [
      `${games} games of 80 plies`,
      `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB; chessops ${peer.toFixed(1)} s`,
    ];
  const growth = Math.max(large!.seconds / small!.seconds, large!.megabytes / small!.megabytes);
  yield ['ten times the games costs', `${growth.toFixed(1)}× at most`, 'about 10×', growth < 12];
}
