import { Check, RefreshCw, WandSparkles, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { counted } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { armyIn } from '../../../lab/design/army.ts';
import { suggestArray, type Workers, type Suggestion } from '../../../lab/design/suggestion.ts';
import { makeSetup, parseSetup } from '../../../notation/position.ts';
import type { PieceKind, Placement } from '../../../rules/pieces.ts';
import { setupOf, type Setup } from '../../../rules/setup.ts';
import { compose } from '../../../drawing/pieces.ts';
import { MapDrawing } from '../../map/MapDrawing.tsx';
import { runJobPatiently, useWork } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { reveal } from '../../ui/reveal.ts';
import { ticketOf } from '../../workers/ticket.ts';
import { movesKeyOf } from './caching.ts';
import { ResultRows } from './rows.tsx';
import { onEveryCore } from './scheduling.ts';
import { describeCandidate, titleOf } from './suggestion-words.ts';
import './verdict.css';

interface Props {
  readonly game: Game;
  /** The first player's pieces are the army to set out. With none, it makes one up. */
  readonly pieces: Placement;
  readonly onChoose: (array: Setup) => void;
}

/** What was asked for. It stands while the rules do, and the army is the one asked for or the one suggested. */
interface Request {
  readonly rules: string;
  readonly army: readonly PieceKind[];
  readonly seed: number;
}

const DOING: Readonly<Record<Suggestion['stage'], string>> = {
  arranging: 'Setting out arrays',
  comparing: 'Playing the quietest, to find the fairest',
  checking: 'Trying the best in new games',
  done: '',
};

function workersFor(game: Game, army: readonly PieceKind[], signal: AbortSignal): Workers {
  const ticket = ticketOf(game);
  return {
    run: (tasks) => onEveryCore(game, tasks),
    candidate: (seed) => runJobPatiently('candidate', { game: ticket, army, seed }, signal),
    game: (array, index, seed) => runJobPatiently('quickGame', { game: ticket, array, index, seed }, signal),
  };
}

function Preview({ game, array }: { game: Game; array: string }): ReactElement {
  return useMemo(
    () => (
      <MapDrawing
        role="img"
        aria-label={`The suggested array: ${array}`}
        picture={compose(game, parseSetup(game, array).pieces)}
        bare
      />
    ),
    [game, array],
  );
}

/** Searches for a fair and quiet array when it is asked to, and shows the best so far. */
export function SuggestArray({ game, pieces, onChoose }: Props): ReactElement {
  const [request, setRequest] = useState<Request>();
  const [rules, army] = [movesKeyOf(game), armyIn(pieces)];
  const job = useWork<Suggestion, Suggestion>(
    request?.rules === rules ? JSON.stringify(request) : undefined,
    (signal, report) => suggestArray(game.players, request!.seed, workersFor(game, request!.army, signal), report),
  );
  const { stage = 'arranging', share = 0, best, findings } = job.result ?? job.progress ?? {};
  const setup = best && parseSetup(game, best.array);
  const written = (placement: Placement): string => makeSetup(game, setupOf(placement));
  const stands =
    request?.rules === rules &&
    [request.army, setup && armyIn(setup.pieces)].some((kinds) => kinds?.join() === army.join());
  if (request && !stands) setRequest(undefined);

  // It opens at the foot of the panel, and grows when it has an array to show.
  const card = useRef<HTMLElement>(null);
  const hasArray = best !== undefined;
  useEffect(() => reveal(card.current), [request, hasArray]);

  if (!request || !stands)
    return (
      <Button icon={WandSparkles} className="suggest" onClick={() => setRequest({ rules, army, seed: 1 })}>
        Suggest an array
      </Button>
    );
  const isChosen = setup !== undefined && written(setup.pieces) === written(pieces);
  return (
    <section ref={card} className="suggestion verdict stack" aria-label="Suggested array">
      <div className="row">
        <h2 aria-live="polite">{best ? titleOf(best, findings) : 'Looking for an array'}</h2>
        <Button
          icon={X}
          tone="quiet"
          className="push"
          label="Close the suggestion"
          onClick={() => setRequest(undefined)}
        />
      </div>
      {best && <Preview game={game} array={best.array} />}
      {setup && (
        <div className="row wrap">
          <Button icon={Check} tone="primary" disabled={isChosen} onClick={() => onChoose(setup)}>
            {isChosen ? 'On the board' : 'Use this array'}
          </Button>
          <Button icon={RefreshCw} onClick={() => setRequest({ rules, army, seed: request.seed + 1 })}>
            Find another
          </Button>
        </div>
      )}
      {best && (
        <p className="aside">
          {describeCandidate(best)} {findings && `In ${counted(findings.games, 'quick game')}:`}
        </p>
      )}
      {findings && (
        <table className="figures">
          <tbody>
            <ResultRows columns={[{ players: game.players, findings }]} />
          </tbody>
        </table>
      )}
      <JobStatus job={job} label={DOING[stage]} share={share} />
    </section>
  );
}
