import { useEffect, useEffectEvent } from 'react';
import { pliesIn } from '../../../../lab/review/words.ts';
import type { Position } from '../../../../rules/position.ts';
import { arrows, type Layer } from '../../../../drawing/pieces.ts';
import { pathOfMove } from '../../../../drawing/play.ts';
import { positionOf, type Match } from '../../../../match/match.ts';
import { endOfTurn, findingAt, isSlip, positionBefore } from '../../../model/review/findings.ts';
import { DANGER, SUGGESTION } from '../../../../drawing/palette.ts';
import type { Trail } from '../../../../drawing/picture.ts';
import { bringIntoView } from '../../../stage/show.ts';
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

/** Turns the board to the last of some moves, whenever they are others. */
export function useMovesInView(before: Position, codes: readonly number[]): void {
  const look = useEffectEvent(() => {
    const move = pliesIn(before, codes).at(-1)?.move;
    if (move) bringIntoView(before.rules.board, [move.to, move.from]);
  });
  const moves = codes.join();
  useEffect(() => look(), [before, moves]);
}

/** At the end of a slip, the answer that punishes it, or if the user has asked, what was better. */
export function useReviewLayer(match: Match): Layer | undefined {
  const { record, review, path } = match;
  const finding = findingAt(useFindings(match), match);
  const slip = isSlip(finding) && path[0] === endOfTurn(finding) ? finding : undefined;
  const better = review?.showsAnswer ? slip?.better : undefined;
  const before = slip ? positionBefore(record, slip) : record.start;
  useMovesInView(before, better?.codes ?? []);
  return better ? betterLayer(before, better.codes) : slip && replyLayer(positionOf(match), slip.played.reply);
}
