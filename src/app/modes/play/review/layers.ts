import { pliesIn } from '../../../../lab/review/words.ts';
import type { Position } from '../../../../rules/position.ts';
import { arrows, type Layer } from '../../../illustrate/pieces.ts';
import { pathOfMove } from '../../../illustrate/play.ts';
import { positionOf, type Match } from '../../../model/play/match.ts';
import { endOfTurn, findingAt, isSlip, positionBefore } from '../../../model/review/findings.ts';
import { DANGER, SUGGESTION } from '../../../picture/palette.ts';
import type { Trail } from '../../../picture/picture.ts';
import { useFindings } from './use-review.ts';

const trailsOf = (before: Position, codes: readonly number[], colour: string): Trail[] =>
  arrows(
    pliesIn(before, codes).map(({ move, after }) => pathOfMove(after.previous!, move)),
    colour,
  );

export const betterLayer = (before: Position, codes: readonly number[]): Layer => ({
  trails: trailsOf(before, codes, SUGGESTION),
});

/** The way not to go ends in a bar. */
export const slipLayer = (before: Position, codes: readonly number[]): Layer => ({
  trails: trailsOf(before, codes, DANGER).map((trail) => ({ ...trail, weight: 'plain', end: 'bar' })),
});

export const replyLayer = (after: Position, codes: readonly number[]): Layer => ({
  trails: trailsOf(after, codes, DANGER).map((trail) => ({ ...trail, weight: 'plain' })),
});

/** At a slip, the answer that punishes it, or if the user has asked, what was better. */
export function useReviewLayer(match: Match): Layer | undefined {
  const { record, review, path } = match;
  const slip = findingAt(useFindings(match), match);
  if (!isSlip(slip)) return undefined;
  const before = positionBefore(record, slip);
  if (review?.showsAnswer) return betterLayer(before, slip.better.codes);
  return path[0] === endOfTurn(slip) ? replyLayer(positionOf(match), slip.played.reply) : undefined;
}
