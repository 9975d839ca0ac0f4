import { mateInOf, SURE } from '../../engine/scores.ts';
import { pliesOf, type Ply } from '../../notation/plies.ts';
import type { Position } from '../../rules/position.ts';
import { playerName } from '../../rules/validate.ts';
import { reasonForTurn, warningFor } from '../tactics/reasons.ts';
import type { Assessment } from './grades.ts';

export const pliesIn = (start: Position, codes: readonly number[]): Ply[] =>
  pliesOf(
    start,
    codes.map((code) => ({ code })),
  );

export const makeSans = (plies: readonly Ply[]): string => plies.map(({ san }) => san).join(' ');

/** "mate in 2", where the rules and the search can count it. */
function winOf({ rules: { traits, players } }: Position, score: number): string {
  const isCounted = traits.alternating && traits.usualEndings && players.length === 2;
  return isCounted ? `mate in ${Math.abs(mateInOf(score)!)}` : 'a forced win';
}

/** What a turn does, in a sentence. */
export function meritOf(before: Position, { codes, score }: Assessment): string {
  const plies = pliesIn(before, codes);
  if (score >= SURE && !plies.at(-1)!.after.outcome) return `It leads to ${winOf(before, score)}.`;
  return reasonForTurn(
    before,
    plies.map(({ move }) => move),
  )!;
}

/** Why a turn is worse than another, without giving that other away. */
export function faultOf(before: Position, played: Assessment, better: Assessment): string {
  const plies = pliesIn(before, played.codes);
  const { after } = plies.at(-1)!;
  if (after.outcome) return after.outcome.winner === undefined ? 'It ends the game in a draw.' : 'It loses the game.';
  const reply = pliesIn(after, played.reply);
  if (played.score <= -SURE) {
    const how =
      reply.length === 0 ? '' : `, ${reply.at(-1)!.after.outcome ? 'by' : 'beginning with'} ${makeSans(reply)}`;
    return `It allows ${winOf(before, played.score)}${how}.`;
  }
  if (better.score >= SURE) return `It misses ${winOf(before, better.score)}.`;
  const warning = plies.length === 1 ? warningFor(before, plies[0]!.move) : undefined;
  if (reply.length === 0) return warning ?? 'There was something stronger.';
  const answer = `${playerName(after.rules, after.setup.turn)} can answer ${makeSans(reply)}`;
  // What can be seen at a glance is told only if the search bears it out.
  if (warning && reply[0]!.move.victim !== undefined) return `${warning} ${answer}.`;
  const deed = meritOf(after, { codes: played.reply, score: 0, reply: [] });
  return `${answer}${deed.replace(/^(It|The series)/, ', which')}`;
}
