import { InputError } from '../base/errors.ts';
import { counted } from '../base/words.ts';
import type { Game } from '../games/definition.ts';
import { restingShapeOf } from '../geometry/board.ts';
import { isOver, matchFrom, type Match } from '../match/match.ts';
import { PERSON } from '../match/person.ts';
import { timed } from '../match/seating.ts';
import { parsePosition, startPosition } from '../notation/position.ts';
import { playerName } from '../rules/rules.ts';
import type { Opening } from './entries.ts';
import type { GamePlan, Proposable } from './protocol.ts';
import { forbid } from './room-error.ts';

/** One place in a room. Its holder keeps it from game to game, while the sides go round. */
export interface Chair {
  /** PERSON, or the computer's level. */
  readonly seat: number;
  /** The hash of its holder's token, once a person has taken it. */
  readonly key?: string | undefined;
  readonly name: string;
}

export interface Proposal {
  readonly what: Proposable;
  /** The chairs that have agreed to it, its proposer's first. */
  readonly agreed: readonly number[];
}

/** A room’s players and their games, as its referee knows them. It follows from its opening and its entries alone. */
export interface Sitting {
  readonly plan: GamePlan;
  readonly match: Match;
  readonly chairs: readonly Chair[];
  /** How many games came before this one. */
  readonly round: number;
  /** It goes up whenever the players have something new to answer. A secret step leaves it alone. */
  readonly count: number;
  readonly proposal?: Proposal | undefined;
  /** What each chair has proposed at this count, and may not again. */
  readonly proposed: readonly { readonly chair: number; readonly what: Proposable }[];
}

type Seated = Pick<Sitting, 'chairs' | 'round'>;

export const playerIn = ({ chairs, round }: Seated, chair: number): number => (chair + round) % chairs.length;

/** The chair of each player. */
export const chairsByPlayer = (sitting: Seated): number[] =>
  [...sitting.chairs.keys()].toSorted((a, b) => playerIn(sitting, a) - playerIn(sitting, b));

export const isFree = ({ seat, key }: Chair): boolean => seat === PERSON && key === undefined;

function withNames(match: Match, sitting: Seated): Match {
  const names = sitting.chairs.flatMap(({ name }, chair) =>
    name ? [[playerName(match.game, playerIn(sitting, chair)), name] as const] : [],
  );
  return { ...match, record: { ...match.record, tags: { ...match.record.tags, ...Object.fromEntries(names) } } };
}

function gameAt(sitting: Seated, game: Game, { position, control }: GamePlan, seed: number, time: number): Match {
  const start = position === undefined ? startPosition(game) : parsePosition(game, position);
  const seats = chairsByPlayer(sitting).map((chair) => sitting.chairs[chair]!.seat);
  const match = timed(matchFrom({ game, view: { shape: restingShapeOf(game.board) } }, start.setup, seats), control);
  const tags = { ...match.record.tags, Date: new Date(time).toISOString().slice(0, 10).replaceAll('-', '.') };
  return withNames({ ...match, record: { ...match.record, tags }, thread: seed.toString(36) }, sitting);
}

/** Throws an `InputError` if the plan is not one for a game. */
export function openSitting(game: Game, plan: GamePlan, { key, seed, time }: Opening): Sitting {
  if (plan.seats.length !== game.players.length)
    throw new InputError('bad-argument', `This game needs ${counted(game.players.length, 'seat')}.`);
  if (plan.seats[plan.chair] !== PERSON)
    throw new InputError('bad-argument', 'Whoever opens a room must have a seat in it.');
  const chairs = plan.seats.map((seat, chair) =>
    chair === plan.chair ? { seat, key, name: plan.name } : { seat, name: '' },
  );
  const match = gameAt({ chairs, round: 0 }, game, plan, seed, time);
  return { plan, match, chairs, round: 0, count: 0, proposed: [] };
}

export function withSitter(sitting: Sitting, chair: number, key: string, name: string): Sitting {
  const wanted = sitting.chairs[chair];
  if (sitting.chairs.some((other) => other.key === key)) forbid('You have a seat already.');
  if (!wanted || !isFree(wanted)) forbid('That seat has been taken.');
  const seated = { ...sitting, chairs: sitting.chairs.with(chair, { ...wanted, key, name }) };
  return { ...seated, match: withNames(sitting.match, seated) };
}

/** The sitting when its game has moved on, which ends whatever was proposed. */
export const movedOn = (sitting: Sitting, match: Match): Sitting => ({
  ...sitting,
  match,
  count: sitting.count + 1,
  proposal: undefined,
  proposed: [],
});

/** The same, if only the clocks have changed and they may have ended the game. */
export const withClocks = (sitting: Sitting, match: Match): Sitting =>
  match.record !== sitting.match.record && isOver(match) ? movedOn(sitting, match) : { ...sitting, match };

/** The next game, in which each chair plays the next side. */
export function rematch(sitting: Sitting, time: number): Sitting {
  const next = { ...sitting, round: sitting.round + 1 };
  const { game, thread } = sitting.match;
  return movedOn(next, gameAt(next, game, sitting.plan, Number.parseInt(thread, 36) + 1, time));
}
