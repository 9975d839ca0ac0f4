import { Chess } from 'chessops/chess';
import { perft as peerPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { range } from '../src/base/numbers.ts';
import { timed } from '../src/cli/output.ts';
import { GAMES } from '../src/games/registry.ts';
import { makeFen } from '../src/notation/fen.ts';
import { parsePosition, startPosition } from '../src/notation/position.ts';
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
