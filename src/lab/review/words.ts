import { chancesOf } from '../../engine/chances.ts';
import { isMaterialBurden } from '../../engine/judge.ts';
import { mateInOf, SURE } from '../../engine/scores.ts';
import { pliesOf, type Ply } from '../../notation/plies.ts';
import type { Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';
import { reasonFor, reasonForTurn, warningFor, type Point } from '../tactics/reasons.ts';
import { losesPiece } from '../tactics/threats.ts';
import type { Assessment } from './grades.ts';

export const pliesIn = (start: Position, codes: readonly number[]): Ply[] =>
  pliesOf(
    start,
    codes.map((code) => ({ code })),
  );

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const makeSans = (plies: readonly Ply[]): string => plies.map(({ san }) => san).join(' ');

/** "mate in 2", where the rules and the search can count it. */
function winOf({ rules: { traits, players } }: Position, score: number): string {
  const isCounted = traits.alternating && traits.usualEndings && players.length === 2;
  return isCounted ? `mate in ${Math.abs(mateInOf(score)!)}` : 'a forced win';
}

/** Such things are no merit where pieces are not to be kept. */
const DEVELOPING: readonly Point['kind'][] = ['reach', 'frees', 'defends'];

/** What a turn does, unless it does nothing worth telling. */
function deedOf(before: Position, plies: readonly Ply[]): string | undefined {
  const [moves, { after }] = [plies.map(({ move }) => move), plies.at(-1)!];
  if (moves.length > 1) {
    const isEventful =
      after.outcome ?? (after.isInCheck() || moves.some((move) => move.victim !== undefined || move.promotion));
    return isEventful ? reasonForTurn(before, moves) : undefined;
  }
  const reason = reasonFor(before, moves[0]!);
  if (!reason) return undefined;
  const { kind } = reason.points[0]!;
  return kind === 'quiet' || (isMaterialBurden(before.rules) && DEVELOPING.includes(kind)) ? undefined : reason.text;
}

/** Why a turn is better than another: what it does, and what it is worth. */
export function meritOf(before: Position, { codes, score }: Assessment, worse: Assessment): string {
  const { rules, setup } = before;
  const plies = pliesIn(before, codes);
  if (score >= SURE && plies.at(-1)!.after.outcome) return deedOf(before, plies) ?? 'It wins the game.';
  if (score >= SURE) return `It leads to ${winOf(before, score)}.`;
  const [now, then] = [score, worse.score].map((worth) => percent(chancesOf(worth, rules.players.length)));
  return `${deedOf(before, plies) ?? ''} ${playerName(rules, setup.turn)}’s chances are ${now}, not ${then}.`.trim();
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
  const { move } = plies[0]!;
  const warning = plies.length === 1 ? warningFor(before, move) : undefined;
  if (reply.length === 0) return warning ?? 'There was something stronger.';
  const answer = `${playerName(after.rules, after.setup.turn)} can answer ${makeSans(reply)}.`;
  // What can be seen at a glance is told only if the search bears it out.
  if (warning && losesPiece(before, move) && reply[0]!.move.victim === move.to) return `${warning} ${answer}`;
  return `${answer}${deedOf(after, reply)?.replace(/^(It|The series)/, ' That') ?? ''}`;
}
