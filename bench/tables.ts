import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { mean } from '../src/base/numbers.ts';
import { medianOf } from '../src/lab/statistics.ts';
import { builtRelease } from './release.ts';
import type { Row } from './support.ts';

// Each table is built by the library in a new process, with its game, symmetries and smaller tables. Time is the
// clock's, so the machine should be idle.

const BESIDE_THE_RELEASE = ['flat KQvKR', 'flat KBNvK', 'globe-3 KRvKN', '4-6-10 KRNvKR', 'total KRvK'];
/** With the rounds of each. A short build's time varies by more than the gain that is being measured. */
const ON_TWO_THREADS = { '4-6-10 KRNvKR': 21, 'flat KRBvKR': 3 };
const LARGE = ['flat KRBvKR', 'globe-1 KRBvKR', 'globe-2 KRBvKR', 'globe-3 KRBvKR', 'total KQvKR', '4-6-10 KRNvKRN'];
const TARGET = { speed: 5, threads: 1.7, seconds: 300, megabytes: 3072 };
const QUESTIONS = [
  ['4-6-10 KRNvKRN, built and kept', 'table', '4-6-10', 'KRNvKRN'],
  ['the same table again', 'table', '4-6-10', 'KRNvKRN'],
  ['a probe of it', 'probe', '4-6-10', '--position', 'white: Ka1 Rb1 Nc1; black: Kc4 Rg5 Nh5'],
];
const ROUNDS = 3;
const NOW = resolve('dist/node/node.js');

const execute = promisify(execFile);

interface Run {
  readonly seconds: number;
  readonly megabytes: number;
  readonly longest: number;
}

async function run(library: string, work: string, threads?: number): Promise<Run> {
  const [id, material] = work.split(' ');
  const script = `
    const { loadGame } = await import(${JSON.stringify(pathToFileURL(library).href)});
    const start = performance.now();
    const game = loadGame('${id}');
    const { white } = ${threads ? `await game.tableAsync('${material}', { threads: ${threads} })` : `game.table('${material}')`};
    const seconds = (performance.now() - start) / 1000;
    console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1024, longest: white.longestWin }));`;
  const { stdout } = await execute(process.execPath, ['--input-type=module', '-e', script]);
  return JSON.parse(stdout) as Run;
}

/** The median seconds of each rival, over some rounds in which they take turns. */
async function race(rounds: number, ...rivals: (() => Promise<Run>)[]): Promise<number[]> {
  const times = rivals.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, rival] of rivals.entries()) times[index]!.push((await rival()).seconds);
  return times.map(medianOf);
}

const ratioRow = (work: string, first: number, second: number, target: number): Row => [
  work,
  `${first.toFixed(2)} s and ${second.toFixed(2)} s: ${(second / first).toFixed(2)}×`,
  `${target}×`,
  second / first >= target,
];

export async function* tables(): AsyncIterable<Row> {
  const then = resolve(builtRelease(), 'dist/node/index.js');
  for (const work of BESIDE_THE_RELEASE) {
    const [now, before] = await race(
      ROUNDS,
      () => run(NOW, work),
      () => run(then, work),
    );
    yield ratioRow(`${work}, beside the release`, now!, before!, TARGET.speed);
  }
}

/** Two whole builds side by side share nothing, so they show the most that the machine's second core can give. */
export async function* threads(): AsyncIterable<Row> {
  for (const [work, rounds] of Object.entries(ON_TWO_THREADS)) {
    const alone = (): Promise<Run> => run(NOW, work, 1);
    const sideBySide = async (): Promise<Run> => {
      const both = await Promise.all([alone(), alone()]);
      return { ...both[0], seconds: mean(both.map(({ seconds }) => seconds)) };
    };
    const [two, one, each] = await race(rounds, () => run(NOW, work, 2), alone, sideBySide);
    yield ratioRow(`${work}, two threads and one`, two!, one!, TARGET.threads);
    yield [`${work}, two builds side by side`, `${each!.toFixed(2)} s each: ${((2 * one!) / each!).toFixed(2)}×`];
  }
}

export async function* large(): AsyncIterable<Row> {
  for (const work of LARGE) {
    const { seconds, megabytes, longest } = await run(NOW, work, 2);
    yield [
      `${work}, mate in ${longest} at most`,
      `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
      `${TARGET.seconds} s, ${TARGET.megabytes} MB`,
      seconds <= TARGET.seconds && megabytes <= TARGET.megabytes,
    ];
  }
}

/** The command is timed from the start of its process, first with nothing on disk. */
export async function* kept(): AsyncIterable<Row> {
  const folder = await mkdtemp(join(tmpdir(), 'antipode-'));
  try {
    for (const [work, ...args] of QUESTIONS) {
      const start = performance.now();
      await execute(process.execPath, ['dist/node/cli.js', ...args], {
        env: { ...process.env, ANTIPODE_TABLES: folder },
      });
      yield [work!, `${((performance.now() - start) / 1000).toFixed(2)} s`];
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
