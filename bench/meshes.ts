import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { range } from '../src/base/numbers.ts';
import { timed } from '../src/cli/output.ts';
import { loadGame, loadGameInPassing } from '../src/games/registry.ts';
import { importMesh } from '../src/notation/mesh-file.ts';
import { parsePosition } from '../src/notation/position.ts';
import { antiprism, cone, uvSphere } from '../tests/meshes.ts';
import type { Row } from './support.ts';

const FOLDER = '.cache/bench/meshes';
const RUNS = 3;
const LOADS = 8;
const MOST_GROWTH = 2;

/** The least time that a command takes on a mesh, from the start of its process. */
function secondsFor(command: string, mesh: string, ...flags: string[]): number {
  const file = `${FOLDER}/mesh.off`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, mesh);
  const run = (): unknown => execFileSync(process.execPath, ['dist/node/cli.js', command, file, ...flags]);
  return Math.min(...range(RUNS).map(() => timed(run)[1]));
}

/** The heap after each load of one mesh under a new name, in megabytes. */
async function heapsOver(load: typeof loadGame, pausing: boolean): Promise<number[]> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const playOn = (name: string): number =>
    parsePosition(load(importMesh(name, uvSphere(16, 8))), 'white: Ra1').moves.length;
  const heaps: number[] = [];
  for (const count of range(LOADS)) {
    playOn(`sphere${count}.off`);
    if (pausing) await setImmediate();
    collect();
    heaps.push(process.memoryUsage().heapUsed / 2 ** 20);
  }
  return heaps;
}

export async function* meshes(): AsyncIterable<Row> {
  for (const sides of [12, 100]) {
    const seconds = secondsFor('board', antiprism(sides));
    yield [`board, an antiprism of ${2 * sides + 2} faces`, `${seconds.toFixed(2)} s`, '1 s', seconds <= 1];
  }
  const [few, many] = [50, 511].map((sides) => secondsFor('moves', cone(sides), '--position', 'white: Ra1'));
  yield [
    'moves, cones of 50 and 511 sides',
    `${few!.toFixed(2)} and ${many!.toFixed(2)} s`,
    '10 times',
    many! <= 10 * few!,
  ];

  for (const [how, load, pausing] of [
    ['in one task', loadGameInPassing, false],
    ['in a task each', loadGame, true],
  ] as const) {
    const heaps = await heapsOver(load, pausing);
    const [first, last] = [heaps[0]!, heaps.at(-1)!];
    yield [
      `Heap, first and last of ${LOADS} loads ${how}`,
      `${first.toFixed(1)} and ${last.toFixed(1)} MB`,
      `${MOST_GROWTH} MB more`,
      last - first <= MOST_GROWTH,
    ];
  }
}
