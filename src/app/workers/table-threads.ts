import { wrap } from 'comlink';
import type { Game } from '../../games/definition.ts';
import { follower, type Order } from '../../lab/tables/builder/follower.ts';
import type { Threads } from '../../lab/tables/builder/hands.ts';
import { refereeOver } from '../../lab/tables/builder/referee.ts';
import { gameFromTicket, ticketOf, type GameTicket } from './ticket.ts';

let follow: (order: Order) => Promise<void>;

/** For a worker that another has started, to help with its tables. */
export const HAND_JOBS = {
  enlist(game: GameTicket): void {
    follow = follower((draft, thread, tables) => refereeOver(gameFromTicket(game), draft, thread, tables));
  },
  carryOut: (order: Order): Promise<void> => follow(order),
};

/** More workers of this one's own script, which end with it. Only an isolated page may share memory. */
export const tableThreads = (game: Game): Threads => ({
  count: crossOriginIsolated ? navigator.hardwareConcurrency : 1,
  hire(onFailure) {
    const worker = new Worker(location.href, { type: 'module' });
    const jobs = wrap<typeof HAND_JOBS>(worker);
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onFailure(new Error(event.message));
    });
    jobs.enlist(ticketOf(game)).catch(onFailure);
    return { give: (order) => void jobs.carryOut(order).catch(onFailure), dismiss: () => worker.terminate() };
  },
});
