import { InputError } from '../base/errors.ts';
import type { Rules } from '../rules/rules.ts';

/** Exact results need two players who move in turn. `subject` is plural: "Tables". */
export function whyNoExactResults(rules: Rules, subject: string): string | undefined {
  if (rules.traits.simultaneous) return `${subject} are for moves made in turn, and not for synchronous play.`;
  return rules.players.length === 2
    ? undefined
    : `${subject} are for two players, and this game has ${rules.players.length}.`;
}

export function refuseUnlessDuel(rules: Rules, subject: string): void {
  const reason = whyNoExactResults(rules, subject);
  if (reason) throw new InputError('unsupported', reason);
}
