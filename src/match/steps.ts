import { Position, type Move } from '../rules/position.ts';
import type { Setup } from '../rules/setup.ts';
import { choicesOf, optionsAt, STEP_NAMES, stillOpen, type Choice, type Revealed } from '../rules/synchronous.ts';
import { positionOf, type Match } from './match.ts';

// A synchronous turn is taken in steps, each revealed when both players have taken it.

const PLAYERS = [0, 1];

/** Each player's choices. They are kept by the position's setup, so that they are freed when that is. */
const choicesBySetup = new WeakMap<Setup, Choice[][]>();

function choicesAt(position: Position): Choice[][] {
  const choices = choicesBySetup.get(position.setup) ?? PLAYERS.map((player) => choicesOf(position, player));
  choicesBySetup.set(position.setup, choices);
  return choices;
}

/** How far a synchronous turn has come. */
export interface Progress {
  /** It includes the steps at which neither player had a choice. */
  readonly revealed: Revealed;
  /** For each player, the choices that fit those steps. */
  readonly open: readonly (readonly Choice[])[];
  /** Each player's next step, if it is chosen already or forced. */
  readonly next: readonly (string | undefined)[];
}

function progressAfter(position: Position, revealed: Revealed, secrets: Match['secrets']): Progress {
  const step = revealed.length;
  const open = choicesAt(position).map((choices, player) => stillOpen(choices, revealed, player));
  const options = open.map((choices) => optionsAt(choices, step));
  const next = options.map((own, player) => secrets[player]?.[step] ?? (own.length === 1 ? own[0] : undefined));
  if (step === STEP_NAMES.length || next.includes(undefined)) return { revealed, open, next };
  // Even a turn with no choice at all waits to be played.
  if (step === STEP_NAMES.length - 1 && secrets.flat().length === 0) return { revealed, open, next: [] };
  return progressAfter(position, [...revealed, next as string[]], secrets);
}

export const progressOfTurn = (match: Match): Progress =>
  progressAfter(positionOf(match), match.revealed, match.secrets);

export const playersToStep = (match: Match): number[] => {
  const { next } = progressOfTurn(match);
  return PLAYERS.filter((player) => next[player] === undefined);
};

/**
 * The turn after a player has chosen the next step, and perhaps some after it: as it then stands, or its two moves if
 * that completes it. Undefined if the steps are not open to the player.
 */
export function withSteps(
  match: Match,
  player: number,
  options: readonly string[],
): Pick<Match, 'revealed' | 'secrets'> | { moves: Move[] } | undefined {
  if (!match.game.traits.simultaneous || options.length === 0) return undefined;
  const before = progressOfTurn(match);
  const own = [...before.revealed.map((pair) => pair[player]!), ...options];
  if (!before.open[player]!.some(({ steps }) => own.every((option, step) => steps[step] === option))) return undefined;
  const secrets = PLAYERS.map((other) => (other === player ? own : (match.secrets[other] ?? [])));
  const { revealed, open } = progressAfter(positionOf(match), before.revealed, secrets);
  if (revealed.length === STEP_NAMES.length) return { moves: open.map(([choice]) => choice!.move) };
  return { secrets, revealed: revealed.length > before.revealed.length ? revealed : match.revealed };
}
