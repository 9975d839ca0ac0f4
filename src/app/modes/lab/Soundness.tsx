import type { ReactElement } from 'react';
import { unique } from '../../../base/collections.ts';
import type { Game } from '../../../games/definition.ts';
import type { Stipulation } from '../../../lab/solver/solve.ts';
import { describeAnalysis, describeStipulation } from '../../../lab/solver/words.ts';
import type { Position } from '../../../rules/position.ts';
import { useJob } from '../../state/use-job.ts';
import { positionTicket } from '../../workers/ticket.ts';

const SECONDS = 3;
const MOST_KEYS = 4;

interface Props {
  readonly game: Game;
  readonly start: Position | undefined;
  readonly stipulation: Stipulation;
}

/** The solver's verdict, kept up to date while a problem is being repaired. */
export function Soundness({ game, start, stipulation }: Props): ReactElement {
  const { result } = useJob('solve', start && { position: positionTicket(game, start), stipulation, seconds: SECONDS });
  const keys = unique(result?.solutions.map(({ moves }) => moves[0]!) ?? []);
  return (
    <p className="soundness" role="status" data-testid="soundness">
      <span className="aside">{start ? `${describeStipulation(start, stipulation)}?` : 'Not a legal position.'}</span>{' '}
      <b>{result ? describeAnalysis(result, stipulation)[0] : start && '…'}</b> {keys.slice(0, MOST_KEYS).join(', ')}
      {keys.length > MOST_KEYS && ', …'}
    </p>
  );
}
