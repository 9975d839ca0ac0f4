import type { Game } from '../games/definition.ts';
import { lineAt, type Entry, type Placed } from '../notation/record.ts';
import { Position, type Move } from '../rules/position.ts';
import type { Revealed } from '../rules/synchronous.ts';
import type { Veil } from '../rules/umpire.ts';
import type { Action } from './actions.ts';
import { ELSEWHERE, isAtEnd, isAtEndOfGame, isOver, positionOf, type Match } from './match.ts';
import { PERSON } from './person.ts';
import { playersToStep, progressOfTurn } from './steps.ts';
import { veilOf } from './veil.ts';

/** All that one player may know when asked to act. It holds nobody's secrets. */
export interface Observation {
  readonly game: Game;
  readonly player: number;
  /** Behind a `veil`, this is only the position that the game began from. */
  readonly position: Position;
  readonly veil?: Veil | undefined;
  /** The group of the opponent's moves from which the player is to pick. */
  readonly named?: number | undefined;
  readonly revealed: Revealed;
  /** What was played here before, if the game has been here before. */
  readonly recorded: Pick<Move, 'code'> | undefined;
  /** The same whenever this game comes to this move, so that reloading gets no second opinion. */
  readonly seed: number;
  /** The player's milliseconds, and those that a move adds, if the game is against the clock. */
  readonly time?: { readonly left: number; readonly increment: number } | undefined;
}

/** Whoever plays a side. The signal aborts when the request no longer stands. */
export interface Seat {
  choose(observation: Observation, signal: AbortSignal): Promise<Action>;
}

/** The people at this screen, who answer by `act`. */
export class People implements Seat {
  readonly #asked = new Map<number, (action: Action) => void>();

  choose({ player }: Observation, signal: AbortSignal): Promise<Action> {
    return new Promise((resolve) => {
      this.#asked.set(player, resolve);
      signal.addEventListener('abort', () => this.#asked.delete(player));
    });
  }

  act(player: number, action: Action): void {
    this.#asked.get(player)?.(action);
  }
}

export function playersToAct(match: Match): number[] {
  if (isOver(match)) return [];
  if (match.sight && isAtEndOfGame(match)) return [...match.sight.toAct];
  if (match.game.traits.simultaneous) return playersToStep(match);
  const { turn } = positionOf(match).standing;
  return [match.named === undefined ? turn : 1 - turn];
}

/** Who acts for a player just now. While a game is paused or being looked through, a person may move for the computer. */
export function seatOf(match: Match, player: number): number {
  const { game, seats, paused, arrival, named } = match;
  if (match.room) return isAtEndOfGame(match) ? seats[player]! : ELSEWHERE;
  const awake = !paused && !match.review && (isAtEnd(match) || arrival === 'move' || named !== undefined);
  return awake || (game.traits.simultaneous && seats.includes(PERSON)) ? seats[player]! : PERSON;
}

export const recordedMove = ({ record, path }: Placed): Entry['move'] | undefined =>
  lineAt(record.line, path)![path.at(-1)!]?.move;

export function seedOf(match: Match): number {
  const { round, turn, made } = positionOf(match).setup;
  return (Number.parseInt(match.thread, 36) + 64 * round + 8 * turn + 2 ** 16 * made) % 2 ** 31;
}

export const observe = (match: Match, player: number): Observation => ({
  game: match.game,
  player,
  ...(match.game.traits.visible
    ? { position: positionOf(match), named: match.named }
    : { position: match.record.start, veil: veilOf(match, player) }),
  revealed: match.game.traits.simultaneous ? progressOfTurn(match).revealed : [],
  recorded: recordedMove(match),
  seed: seedOf(match),
});

/** Where a game has been before, the computer plays as it was played, so that looking through it changes nothing. */
export function asRecorded({ game, recorded, named }: Observation): Action | undefined {
  if (!recorded || game.traits.simultaneous) return undefined;
  if (named === undefined) return { type: 'move', code: recorded.code };
  return game.groupOf!(recorded.code) === named ? { type: 'pick', code: recorded.code } : undefined;
}
