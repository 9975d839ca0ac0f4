import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { compose } from '../../../../drawing/pieces.ts';
import { homeOf } from '../../../../drawing/home.ts';
import { positionOf, type Match } from '../../../../match/match.ts';
import { sideOfPerson } from '../../../../match/person.ts';
import { isSlip } from '../../../model/review/findings.ts';
import { doneRetrying, retrying, slipsToRetry } from '../../../model/review/retrying.ts';
import type { Retry as RetryState } from '../../../../match/reviewing.ts';
import { LOOK_ONLY } from '../../../../drawing/picture.ts';
import { useShow } from '../../../stage/show.ts';
import { amend } from '../../../state/screen.ts';
import { workspace } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { Exercise, type Onward } from './Exercise.tsx';
import { unitOf } from './SlipWords.tsx';
import { useReview } from './use-review.ts';

interface Props {
  readonly match: Match;
  readonly retry: RetryState;
}

/** The position alone, until the review has reached it, or if it has nothing to say against the move. */
function Waiting({ match, prompt }: { match: Match; prompt: string }): ReactElement {
  const picture = compose(match.game, positionOf(match).setup.pieces);
  useShow({ picture, handlers: LOOK_ONLY, opening: homeOf(match.game, sideOfPerson(match.seats)), prompt });
  return <p>{prompt}</p>;
}

/** Takes the place of the whole game, so that nothing done here can change it. */
export function Retry({ match, retry }: Props): ReactElement {
  const { findings, job, share } = useReview(match);
  const finding = findings.find(({ index, count }) => retry.index < index + count);
  const slips = slipsToRetry(match, findings, finding?.player);
  const next = slips.find(({ index }) => index > retry.index);
  const title = `Try that ${unitOf(match.game)} again`;
  const leave = (): void => workspace.turnTo(doneRetrying(match, finding));
  const onward: Onward = next
    ? { label: 'Next mistake', go: () => amend(retrying(match, next)) }
    : { label: 'Finish', go: leave };

  return (
    <section className="stack review retry" aria-label={title}>
      <header className="row">
        <h2>{title}</h2>
        <p className="aside shares">{isSlip(finding) && `${slips.indexOf(finding) + 1} of ${slips.length}`}</p>
        <Button tone="quiet" icon={X} label="Back to the review" onClick={leave} />
      </header>
      {isSlip(finding) ? (
        <Exercise key={finding.index} match={match} retry={retry} slip={finding} onward={onward} />
      ) : (
        <Waiting
          match={match}
          prompt={
            finding || share === 1 ? 'The review finds no mistake here.' : 'The review has not reached this move yet.'
          }
        />
      )}
      <JobStatus job={job} label="Reviewing the game" share={share} />
      <p className="aside">Nothing that you try here changes the game.</p>
    </section>
  );
}
