import { ChartSpline, NotebookPen } from 'lucide-react';
import type { Match } from '../../../../match/match.ts';
import { offerUndo } from '../../../features/offer-undo.ts';
import { isSlip, withFindings } from '../../../model/review/findings.ts';
import { workspace } from '../../../state/workspace.ts';
import type { MenuItem } from '../../../ui/popups.tsx';
import { dispatch } from '../playing.ts';
import { openReview, useFindings } from './use-review.ts';

/** What the More menu offers: a review, and during one, to keep what it has found. */
export function useReviewItems(match: Match): MenuItem[] {
  const findings = useFindings(match);
  const keep = (): void => {
    const before = workspace.filed.filing.revision;
    dispatch({ type: 'annotate', record: withFindings(match.record, findings) });
    if (workspace.filed.filing.revision === before) workspace.tell('The game has all of those notes already.');
    else offerUndo('The mistakes are marked in the game, with the better moves as variations.');
  };
  if (match.review)
    return findings.some(isSlip) ? [{ label: 'Keep the review as notes', icon: <NotebookPen />, onSelect: keep }] : [];
  return match.record.line.length > 0
    ? [{ label: 'Review the game', icon: <ChartSpline />, onSelect: () => openReview(match) }]
    : [];
}
