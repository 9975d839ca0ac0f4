import { parentPort, workerData } from 'node:worker_threads';
import { follower, type Order } from '../lab/tables/builder/follower.ts';

const follow = follower(async (draft, thread, tables) => {
  const { loadGame, refereeOver } = await import('./table-referee.ts');
  return refereeOver(loadGame(...(workerData as Parameters<typeof loadGame>)), draft, thread, tables);
});

// A rejection ends the thread, and so reaches its leader.
parentPort!.on('message', (order: Order) => void follow(order));
