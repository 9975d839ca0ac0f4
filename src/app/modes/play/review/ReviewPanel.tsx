import { ChevronLeft, ChevronRight, Eye, RotateCcw, X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { chancesAlong } from '../../../../lab/review/grades.ts';
import { percent } from '../../../../lab/review/words.ts';
import type { Match } from '../../../../match/match.ts';
import { playerName } from '../../../../rules/rules.ts';
import { endOfTurn, findingAt, isSlip, turnsBegun, type Slip } from '../../../model/review/findings.ts';
import { retrying, slipsToRetry } from '../../../model/review/retrying.ts';
import type { Reviewing } from '../../../../match/reviewing.ts';
import { workspace } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { SideDot } from '../../../ui/SideDot.tsx';
import { dispatch } from '../playing.ts';
import { ChanceGraph } from './ChanceGraph.tsx';
import { WhatWasBetter, WhatWasWrong, unitOf } from './SlipWords.tsx';
import { Tally } from './Tally.tsx';
import { useArrivalFocus } from './use-arrival-focus.ts';
import { closeReview, useReview } from './use-review.ts';
import './review.css';

/** The graph of a game, and what was wrong with the move on the board. */
export function ReviewPanel({ match, review }: { match: Match; review: Reviewing }): ReactElement {
  const { game, record, path } = match;
  const { findings, job, share } = useReview(match);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const chances = useMemo(() => chancesAlong(findings, game.players.length), [findings, game]);
  const [here, slips] = [findingAt(findings, match), findings.filter(isSlip)];
  const [first] = slipsToRetry(match, findings);

  const stepButton = (icon: typeof X, label: string, slip: Slip | undefined): ReactElement => (
    <Button
      tone="quiet"
      icon={icon}
      label={label}
      disabled={!slip}
      onClick={() => dispatch({ type: 'go', to: [endOfTurn(slip!)] })}
    />
  );
  const retryButton = (slip: Slip, words: string): ReactElement => (
    <Button tone="primary" icon={RotateCcw} onClick={() => workspace.turnTo(retrying(match, slip))}>
      {words}
    </Button>
  );

  return (
    <section className="review" aria-label="Review">
      <header className="row">
        <h2 ref={heading} tabIndex={-1}>
          Review
        </h2>
        <p className="row aside shares" title="Winning chances">
          {path.length > 1
            ? 'In a variation'
            : chances[turnsBegun(match)]?.map((chance, player) => (
                <span key={player} className="row">
                  <SideDot side={game.players[player]!} />
                  <span className="unseen">{playerName(game, player)}</span>
                  {percent(chance)}
                </span>
              ))}
        </p>
        {stepButton(
          ChevronLeft,
          'Previous mistake',
          slips.findLast((slip) => endOfTurn(slip) < path[0]!),
        )}
        {stepButton(
          ChevronRight,
          'Next mistake',
          slips.find((slip) => endOfTurn(slip) > path[0]!),
        )}
        <Button tone="quiet" icon={X} label="Close the review" onClick={() => closeReview(match)} />
      </header>
      {record.line.length === 0 ? (
        <p className="aside">There are no moves to review yet.</p>
      ) : (
        <ChanceGraph match={match} findings={findings} chances={chances} />
      )}
      <JobStatus job={job} label="Looking at every move" share={share} />
      <div className="findings">
        <div className="stack" aria-live="polite">
          {isSlip(here) && <WhatWasWrong record={record} slip={here} />}
          {isSlip(here) && review.showsAnswer && <WhatWasBetter record={record} slip={here} />}
        </div>
        {isSlip(here) ? (
          <div className="row">
            {retryButton(here, `Try that ${unitOf(game)} again`)}
            <Button
              icon={Eye}
              aria-pressed={review.showsAnswer}
              onClick={() => dispatch({ type: 'review', review: { showsAnswer: !review.showsAnswer } })}
            >
              Better {unitOf(game)}
            </Button>
          </div>
        ) : (
          <>
            <Tally match={match} findings={findings} />
            {first && !job.running && <div className="row">{retryButton(first, 'Learn from the mistakes')}</div>}
            {share === 1 && slips.length === 0 && <p className="aside">The computer found no mistakes.</p>}
          </>
        )}
      </div>
    </section>
  );
}
