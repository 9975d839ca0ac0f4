import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { readDocument } from '../src/app/model/saving/pgn.ts';
import { range, sum } from '../src/base/numbers.ts';
import { pickFrom, seeded } from '../src/base/random.ts';
import { replay } from '../src/library/records.ts';
import { splitGames } from '../src/notation/pgn/split.ts';
import { makePgn } from '../src/notation/pgn/write.ts';
import { plyOf } from '../src/notation/plies.ts';
import { startPosition } from '../src/notation/position.ts';
import { newRecord, type Entry, type GameRecord } from '../src/notation/record.ts';
import { peerReplay } from './peer-replay.ts';
import { gameOf, type Row } from './support.ts';

const GAMES = 2000;
const PLIES = 80;
const RUNS = 3;
const FILE = '.cache/bench/games.pgn';
const COMMAND = ['dist/node/cli.js', 'replay'];
const TELL_USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function randomGame(seed: number): GameRecord {
  const [game, random] = [gameOf('flat'), seeded(seed)];
  const line: Entry[] = [];
  for (let position = startPosition(game); line.length < PLIES && position.hasMove;) {
    const { move, san, after } = plyOf(position, pickFrom(position.moves, random));
    line.push({ move: { code: move.code, san } });
    position = after;
  }
  const tags = { Event: `Game ${seed}`, Date: '2005.08.01', Round: `${seed}` };
  return { ...newRecord(game, startPosition(game)), tags, line };
}

/** As a server exports it, with the time left after each move. */
const withClocks = (record: GameRecord): GameRecord => ({
  ...record,
  line: record.line.map((entry, ply) => ({ ...entry, comment: `[%clk 0:0${9 - (ply >> 4)}:${59 - (ply % 16) * 3}]` })),
});

const fileOf = (records: readonly GameRecord[]): string => records.map(makePgn).join('\n');

function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** What a new process takes over the file, from its start. */
function costOf(...args: string[]): { seconds: number; megabytes: number } {
  const { status, stderr } = spawnSync(process.execPath, ['--import', TELL_USAGE, ...args, FILE], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 2 ** 10 };
}

/** The best of several runs. The rivals take turns, so that noise falls on all alike. */
function bestOf(rivals: readonly (() => number)[]): number[] {
  const runs = range(RUNS).map(() => rivals.map((measure) => measure()));
  return rivals.map((_, rival) => Math.min(...runs.map((run) => run[rival]!)));
}

function replayAll(file: string): number {
  let plies = 0;
  for (const { faults, played } of replay(file)) {
    if (faults[0]) throw new Error(faults[0]);
    plies += played!.plies;
  }
  return plies;
}

function importAll(file: string): void {
  for (const source of splitGames(file)) {
    const [fault] = readDocument(source).faults;
    if (fault) throw new Error(fault);
  }
}

const beside = (work: string, ours: number, theirs: number): Row => [
  work,
  `${ours.toFixed(2)} and ${theirs.toFixed(2)} s: ${(ours / theirs).toFixed(2)}×`,
  '2× at most',
  ours <= 2 * theirs,
];

function* besideChessops(name: string, file: string, plies: number): Iterable<Row> {
  const whole = (read: (file: string) => number) => (): void => {
    if (read(file) !== plies) throw new Error('Some moves were not played.');
  };
  writeFileSync(FILE, file);
  const [peer, library, app, peerCommand, command] = bestOf([
    () => cpuSeconds(whole(peerReplay)),
    () => cpuSeconds(whole(replayAll)),
    () => cpuSeconds(() => importAll(file)),
    () => costOf('.cache/bench/peer-command.js').seconds,
    () => costOf(...COMMAND).seconds,
  ]);
  yield beside(`${name}, the library beside chessops`, library!, peer!);
  yield beside(`${name}, the command`, command!, peerCommand!);
  yield beside(`${name}, the app's import`, app!, peer!);
}

function costOfCommand(file: string): ReturnType<typeof costOf> {
  writeFileSync(FILE, file);
  return costOf(...COMMAND);
}

export function* pgn(): Iterable<Row> {
  const records = range(GAMES).map(randomGame);
  const plies = sum(records.map(({ line }) => line.length));
  yield* besideChessops('moves alone', fileOf(records), plies);
  yield* besideChessops('with clocks', fileOf(records.map(withClocks)), plies);

  const thousand = `${fileOf(records.slice(0, 1000))}\n`;
  const [small, large] = [costOfCommand(thousand), costOfCommand(thousand.repeat(10))];
  const growth = Math.max(large.seconds / small.seconds, large.megabytes / small.megabytes);
  yield ['the command on 10,000 games', `${large.seconds.toFixed(1)} s, ${large.megabytes.toFixed(0)} MB`];
  yield ['ten times the games costs', `${growth.toFixed(1)}× at most`, 'about 10×', growth < 12];
}
