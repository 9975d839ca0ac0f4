import { attempt } from '../../../base/attempt.ts';
import { mean } from '../../../base/numbers.ts';
import { chancesOf } from '../../../engine/chances.ts';
import { gradeOf, type Assessment } from '../../../lab/review/grades.ts';
import { faultOf, meritOf } from '../../../lab/review/words.ts';
import { parsePlies, type Ply } from '../../../notation/plies.ts';
import type { Position } from '../../../rules/position.ts';
import type { Match } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { reduce } from '../../../match/reduce.ts';
import { endOfTurn, isSameTurn, isSlip, type Finding, type Slip } from './findings.ts';
import type { Reviewing } from '../../../match/reviewing.ts';

const reviewedAt = (match: Match, moves: number, review: Reviewing): Match =>
  reduce(reduce(match, { type: 'go', to: [moves] }), { type: 'review', review });

/** The match at the position before a slip, with the answer hidden. */
export const retrying = (match: Match, { index }: Slip): Match =>
  reviewedAt(match, index, { showsAnswer: false, retry: { index, tried: '' } });

/** The match back in its review, at the turn that was being tried. */
export const doneRetrying = (match: Match, finding: Finding | undefined): Match =>
  reviewedAt(match, finding ? endOfTurn(finding) : match.path[0]!, { showsAnswer: false });

/** The slips to learn from: the people's, or everyone's if only the computer played, and any of one more player's. */
export function slipsToRetry({ seats }: Match, findings: readonly Finding[], also?: number): Slip[] {
  const learns = (player: number): boolean => seats[player] === PERSON || player === also || !seats.includes(PERSON);
  return findings.filter(isSlip).filter(({ player }) => learns(player));
}

export const endsTurn = ({ after }: Ply): boolean => after.setup.made === 0 || after.outcome !== undefined;

/** The moves that an address says were tried, as far as the end of the turn. Any that cannot be played are no try at all. */
export function triedPlies(before: Position, tried: string): Ply[] {
  const plies = attempt(() => parsePlies(before, tried)).value ?? [];
  return plies.slice(0, plies.findIndex(endsTurn) + 1 || undefined);
}

/** The review's own assessment of a try, if it has one. */
export const knownAssessment = ({ played, better }: Slip, codes: readonly number[]): Assessment | undefined =>
  [played, better].find((known) => isSameTurn(known.codes, codes));

export interface Judgement {
  readonly isGood: boolean;
  readonly headline: string;
  readonly reason: string;
}

/** A try is good if the review would have found nothing wrong with it, and it wins back at least half of what was lost. */
export function judgementOf(before: Position, slip: Slip, tried: Assessment): Judgement {
  const { better, played } = slip;
  const players = before.rules.players.length;
  const halfway = mean([better, played].map(({ score }) => chancesOf(score, players)));
  if (!gradeOf(better.score, tried.score, players) && chancesOf(tried.score, players) >= halfway) {
    const headline = isSameTurn(tried.codes, better.codes) ? 'That is the computer’s choice.' : 'That is good too.';
    return { isGood: true, headline, reason: meritOf(before, tried, played) };
  }
  const headline = isSameTurn(tried.codes, played.codes)
    ? 'That is what was played.'
    : gradeOf(tried.score, played.score, players)
      ? 'Better, but there is more to be had.'
      : 'That is no real improvement.';
  return { isGood: false, headline, reason: faultOf(before, tried, better) };
}
