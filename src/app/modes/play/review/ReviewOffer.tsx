import { ChartSpline } from 'lucide-react';
import type { ReactElement } from 'react';
import { whyNoReview } from '../../../../lab/review/reviewer.ts';
import type { Match } from '../../../../match/match.ts';
import { workspace } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { useVenue } from '../venue.ts';
import { openReview } from './use-review.ts';

/** Stands beside the result of a game that can be reviewed. */
export function ReviewOffer({ match }: { match: Match }): ReactElement | undefined {
  const venue = useVenue();
  const open = (): void => {
    venue?.openCopy();
    openReview(venue ? (workspace.filed.screen as Match) : match);
  };
  if (match.record.line.length === 0 || whyNoReview(match.game)) return undefined;
  return (
    <Button icon={ChartSpline} label="Review the game" onClick={open}>
      Review
    </Button>
  );
}
