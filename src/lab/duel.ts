import { InputError } from '../rules/errors.ts';
import type { Rules } from '../rules/rules.ts';

/** Exact results need two players who move in turn. `subject` is plural: "Tables". */
export function refuseUnlessDuel(rules: Rules, subject: string): void {
  if (rules.players.length !== 2)
    throw new InputError('unsupported', `${subject} are for two players, and this game has ${rules.players.length}.`);
}
