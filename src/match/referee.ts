import { timeOf } from './clock.ts';
import type { Match } from './match.ts';
import { PERSON } from './person.ts';
import type { MatchEvent } from './reduce.ts';
import { observe, playersToAct, seatOf, type Observation, type Seat } from './seats.ts';

export interface RefereeHooks {
  /** Who sits where a match has PERSON, or a level. */
  seat(seat: number): Seat;
  onAction(event: MatchEvent, seat: number): void;
  /** A seat could not answer. It is asked again only by `retry`. */
  onFailure(error: Error, retry: () => void): void;
}

interface SeatRequest {
  readonly seat: number;
  readonly observation: Observation;
  readonly asking: AbortController;
}

const isSame = (a: Observation, b: Observation): boolean =>
  a.position === b.position &&
  a.seed === b.seed &&
  a.revealed.length === b.revealed.length &&
  a.named === b.named &&
  a.veil?.calls.length === b.veil?.calls.length;

/** Asks each seat whose turn it is, and withdraws the request when the match moves on without its answer. */
export class Referee {
  readonly #hooks: RefereeHooks;
  readonly #requests = new Map<number, SeatRequest>();
  #match: Match | undefined;

  constructor(hooks: RefereeHooks) {
    this.#hooks = hooks;
  }

  /** Takes the match that is on screen, each time that it changes, or nothing when there is none. */
  watch(match: Match | undefined): void {
    this.#match = match;
    const due = match ? dueIn(match) : [];
    for (const [player, { seat, observation }] of this.#requests) {
      const stands = due.some(
        (now) => now.observation.player === player && now.seat === seat && isSame(now.observation, observation),
      );
      if (!stands) this.#withdraw(player);
    }
    for (const { seat, observation } of due) if (!this.#requests.has(observation.player)) this.#ask(seat, observation);
  }

  #withdraw(player: number): void {
    this.#requests.get(player)?.asking.abort();
    this.#requests.delete(player);
  }

  #ask(seat: number, observation: Observation): void {
    const { player } = observation;
    const asking = new AbortController();
    const carryOn = (): void => {
      if (!asking.signal.aborted) this.#withdraw(player);
      this.watch(this.#match);
    };
    this.#requests.set(player, { seat, observation, asking });
    this.#hooks
      .seat(seat)
      .choose(observation, asking.signal)
      .then(
        (action) => {
          if (asking.signal.aborted) return;
          this.#hooks.onAction({ type: 'act', player, action }, seat);
          carryOn();
        },
        (error: Error) => {
          if (!asking.signal.aborted) this.#hooks.onFailure(error, carryOn);
        },
      );
  }
}

/** One computer thinks at a time, so that the same worker serves both. */
function dueIn(match: Match): Omit<SeatRequest, 'asking'>[] {
  const due = playersToAct(match).map((player) => ({
    seat: seatOf(match, player),
    observation: { ...observe(match, player), time: timeOf(match, player) },
  }));
  const thinker = due.find(({ seat }) => seat !== PERSON);
  return due.filter((request) => request.seat === PERSON || request === thinker);
}
