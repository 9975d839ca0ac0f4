import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { range } from '../base/numbers.ts';
import { shareOut } from '../base/sharing.ts';
import type { Game, Options } from '../games/definition.ts';
import { openingOf } from '../lab/design/opening.ts';
import { forcedWinFrom } from '../lab/playtest/forced-win.ts';
import { playtest, playtestOf, type Playtest } from '../lab/playtest/playtest.ts';
import { playtestStart, type GameOptions, type TestGame } from '../lab/playtest/self-play.ts';
import { makePosition } from '../notation/position.ts';
import type { Position } from '../rules/position.ts';

/** What a thread is told when it starts. After that it is sent the number of each game to play. */
export interface PlaytestWorkerData extends GameOptions {
  readonly id: string;
  readonly options: Options;
  readonly position: string;
}

interface ThreadedOptions extends GameOptions {
  readonly games: number;
  readonly threads?: number;
}

/** The build puts it beside this file. */
const WORKER_FILE = 'playtest-worker.js';

/** The same playtest as the library's, with its games shared among threads. */
export async function playtestOnThreads(
  game: Game,
  given: Position,
  { games, seed, nodes, threads = availableParallelism() }: ThreadedOptions,
  onGame: (played: number) => void,
): Promise<Playtest> {
  const count = Math.min(threads, games);
  if (count === 1) return playtest(given, { games, seed, nodes, onProgress: (soFar) => onGame(soFar.games) });
  const start = playtestStart(given);
  const workerData: PlaytestWorkerData = {
    id: game.definition.id,
    options: game.options,
    position: makePosition(start),
    seed,
    nodes,
  };
  const workers = range(count).map(() => new Worker(new URL(WORKER_FILE, import.meta.url), { workerData }));
  const results: TestGame[] = [];
  let played = 0;
  try {
    const playing = shareOut(
      range(games),
      workers.map((worker) => async (index) => {
        worker.postMessage(index);
        [results[index]] = (await once(worker, 'message')) as [TestGame];
        onGame(++played);
      }),
    );
    const known = { opening: openingOf(start), forcedWin: forcedWinFrom(start, nodes) };
    await playing;
    return playtestOf(game.players, known, results);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
