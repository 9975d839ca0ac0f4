import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { range } from '../src/base/numbers.ts';
import type * as antipode from '../src/index.ts';
import { KIWIPETE, type Row } from './support.ts';

// This checkout beside the first release, both through the built library. The machine may be busy, so the two take
// turns, time is CPU time, and the best run counts.

const RELEASE = 'a3c20fd';
const LIBRARY = 'dist/node/index.js';
const LEAST_SHARE = 0.9;
const WARM_RUNS = 10;
const COLD_RUNS = 3;
const LONGEST_RUN_MS = 60_000;

type Library = typeof antipode;

const PERFTS: readonly [name: string, id: string, depth: number, position?: string][] = [
  ['flat', 'flat', 4],
  ['Kiwipete', 'flat', 3, KIWIPETE],
  ['4-6-10', '4-6-10', 4],
  ['globe-3', 'globe-3', 4],
  ['total', 'total', 3],
  ['jester', 'jester', 3],
];
const PERFT_LEAVES = 1e6;
const SEARCHED = ['flat', '4-6-10', 'total', 'jester'];
const SEARCH_NODES = 30_000;

/** Builds the release with this checkout's packages, unless that has been done, and gives its folder. */
export function builtRelease(): string {
  const folder = resolve('.cache', RELEASE);
  if (existsSync(resolve(folder, LIBRARY))) return folder;
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 }),
  });
  if (!existsSync(resolve(folder, 'node_modules')))
    symlinkSync(resolve('node_modules'), resolve(folder, 'node_modules'));
  execFileSync('npx', ['vite', 'build', '--ssr', '--logLevel', 'warn'], { cwd: folder });
  return folder;
}

/** How much work is done in a second of CPU time. */
function rateOf(work: () => number): number {
  const before = process.cpuUsage();
  const amount = work();
  const { user, system } = process.cpuUsage(before);
  return amount / ((user + system) / 1e6);
}

/** The CPU seconds that an expression takes in a new process, where nothing is cached or compiled yet. */
function coldSeconds(url: string, expression: string): number {
  const script = `
    const { loadGame } = await import(${JSON.stringify(url)});
    const before = process.cpuUsage();
    ${expression};
    const { user, system } = process.cpuUsage(before);
    console.log((user + system) / 1e6);`;
  return Number(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      encoding: 'utf8',
      timeout: LONGEST_RUN_MS,
    }),
  );
}

/** The best rates of this checkout and the release, and whether the first is near enough the second. */
function compared(work: string, runs: number, rivals: readonly (() => number)[], show: (rate: number) => string): Row {
  const rates = range(runs).map(() => rivals.map((measure) => measure()));
  const [now, then] = rivals.map((_, rival) => Math.max(...rates.map((run) => run[rival]!))) as [number, number];
  const measured = `${show(now)} and ${show(then)}: ${Math.round((100 * now) / then)}%`;
  return [work, measured, `${100 * LEAST_SHARE}% or better`, now >= LEAST_SHARE * then];
}

export async function* release(): AsyncIterable<Row> {
  const urls = ['.', builtRelease()].map((folder) => pathToFileURL(resolve(folder, LIBRARY)).href);
  const libraries = await Promise.all(urls.map((url): Promise<Library> => import(url)));
  const warm = (work: string, prepare: (library: Library) => () => number): Row =>
    compared(
      work,
      WARM_RUNS,
      libraries.map(prepare).map((run) => () => rateOf(run)),
      (rate) => `${(rate / 1e6).toPrecision(3)} M/s`,
    );
  const cold = (work: string, expression: string): Row =>
    compared(
      work,
      COLD_RUNS,
      urls.map((url) => () => 1 / coldSeconds(url, expression)),
      (rate) => `${(1 / rate).toFixed(2)} s`,
    );

  for (const [name, id, depth, text] of PERFTS)
    yield warm(`perft, ${name}`, ({ loadGame }) => {
      const position = loadGame(id).position(text);
      return () => {
        let leaves = 0;
        while (leaves < PERFT_LEAVES) leaves += position.perft(depth);
        return leaves;
      };
    });
  for (const id of SEARCHED)
    yield warm(`search, ${id}`, ({ loadGame }) => {
      const position = loadGame(id).position();
      return () => position.best({ nodes: SEARCH_NODES }).nodes;
    });
  for (const id of SEARCHED) yield cold(`load and first moves, ${id}`, `loadGame('${id}').position().moves()`);
}
