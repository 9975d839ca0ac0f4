import { oncePer } from '../base/collections.ts';
import { seeded } from '../base/random.ts';
import { Engine } from '../engine/engine.ts';
import { LEVELS } from '../engine/levels.ts';
import { carelessOption, drawOption, solveStep } from '../engine/synchronous/steps.ts';
import type { Limits } from '../engine/thought.ts';
import { UnseenPlayer } from '../engine/unseen/unseen-player.ts';
import type { Rules } from '../rules/rules.ts';
import { STEP_NAMES } from '../rules/synchronous.ts';
import { ANY } from '../rules/umpire.ts';
import type { Action } from './actions.ts';
import type { Observation } from './seats.ts';

/** The part of an observation that the computer goes by. */
export type Knowledge = Pick<Observation, 'player' | 'position' | 'veil' | 'named' | 'revealed' | 'seed'>;

/** A search needs one of these. A synchronous step takes a fraction of a second, and heeds neither. */
export type Allowance = Pick<Limits, 'milliseconds' | 'nodes'>;

export const engineOf: (rules: Rules) => Engine = oncePer((rules) => new Engine(rules));

const unseenPlayerOf = oncePer((rules: Rules) => new UnseenPlayer(rules));

function nextStep({ position, revealed, player, seed }: Knowledge, slip: number): string {
  const random = seeded(seed + 1 + revealed.length + STEP_NAMES.length * player);
  return (
    (random() < slip && carelessOption(position, revealed, player, random)) ||
    drawOption(solveStep(position, revealed, seed), player, random)
  );
}

/** What the computer does at a level, counted from 1, in any kind of turn. It is given nothing that its seat may not know. */
export function decide(knowledge: Knowledge, levelNumber: number, { milliseconds, nodes }: Allowance): Action {
  const { position, veil, named, seed } = knowledge;
  const [{ rules }, level] = [position, LEVELS[levelNumber - 1]!];
  if (rules.traits.simultaneous) return { type: 'steps', options: [nextStep(knowledge, level.slip)] };
  if (veil) {
    const question = unseenPlayerOf(rules).ask(position, veil, { milliseconds, nodes, seed, level });
    return question === ANY ? { type: 'any' } : { type: 'try', ...question };
  }
  const { code } = engineOf(rules).think(position, { milliseconds, nodes, seed, level, named }).move;
  return { type: named === undefined ? 'move' : 'pick', code };
}
