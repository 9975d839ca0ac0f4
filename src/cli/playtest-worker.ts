import { parentPort, workerData } from 'node:worker_threads';
import '../games/magazine/index.ts';
import { loadGame } from '../games/registry.ts';
import { playGame, playtestStart } from '../lab/playtest/self-play.ts';
import { parsePosition } from '../notation/position.ts';
import type { PlaytestWorkerData } from './playtest-threads.ts';

const { id, options, position, seed, nodes } = workerData as PlaytestWorkerData;
const start = playtestStart(parsePosition(loadGame(id, options), position));

parentPort!.on('message', (index: number) => parentPort!.postMessage(playGame(start, index, { seed, nodes })));
