import { useState, type ReactElement } from 'react';
import type { Game } from '../../../games/definition.ts';
import {
  describeMating,
  describeRange,
  describeRetracing,
  describeMatingForce,
} from '../../../lab/design/piece-words.ts';
import { isPawn, type PieceKind } from '../../../rules/pieces.ts';
import { runJobPatiently, useWork } from '../../state/use-job.ts';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { ticketOf } from '../../workers/ticket.ts';
import type { PieceFindings } from '../../workers/verdict-jobs.ts';
import { rulesKeyOf, withLatest } from './caching.ts';
import { untilSettled } from './scheduling.ts';
import './verdict.css';

interface Props {
  readonly game: Game;
  readonly kind: PieceKind;
}

interface Report extends Props {
  readonly findings: PieceFindings;
  readonly isDone: boolean;
}

/** Reports that were finished, so that going back to a piece builds no table twice. */
let finished: ReadonlyMap<string, PieceFindings> = new Map();

function sentencesOf({ game, kind, findings: { facts, mating, matingForce, noTables }, isDone }: Report): string[] {
  const endings = [
    ...(mating ? describeMating(game, kind, mating, isDone) : []),
    ...(matingForce ? [describeMatingForce(game, matingForce)] : []),
    ...(noTables ? [`Its endings cannot be worked out. ${noTables}`] : []),
  ];
  const travels = facts.moves > 0 && !isPawn({ kind });
  return [describeRetracing(facts), travels ? describeRange(game, facts) : '', endings.join(' ')].filter(Boolean);
}

function Figures({ facts: { reach, hops, value } }: PieceFindings): ReactElement {
  const span = reach.least === reach.most ? 'from every cell' : `from ${reach.least} to ${reach.most}`;
  return (
    <dl>
      <div>
        <dt>{hops ? 'Reach, given hurdles' : 'Mean reach'}</dt>
        <dd>
          <b>{reach.mean.toFixed(1)}</b> cells <small>{span}</small>
        </dd>
      </div>
      {value !== null && (
        <div>
          <dt>Worth about</dt>
          <dd>
            <b>{value.toFixed(1)}</b> pawns <small>by its reach in a crowd</small>
          </dd>
        </div>
      )}
    </dl>
  );
}

/** What one kind of piece is like on a game's board. While its move is being typed, the last report stays, dimmed. */
export function PieceReport({ game, kind }: Props): ReactElement {
  const key = kind + rulesKeyOf(game);
  const job = useWork<PieceFindings, PieceFindings>(key, async (signal, report) => {
    if (finished.has(key)) return finished.get(key)!;
    await untilSettled(signal);
    const findings = await runJobPatiently('piece', { game: ticketOf(game), kind }, signal, report);
    finished = withLatest(finished, key, findings);
    return findings;
  });
  const findings = job.result ?? job.progress;
  const [last, setLast] = useState<Report>();
  if (findings && (findings !== last?.findings || game !== last.game))
    setLast({ game, kind, findings, isDone: job.result !== undefined });
  const shown = job.running || findings ? last : undefined;

  return (
    <div className="piece-report stack">
      {shown && (
        <div className="stack" aria-busy={!findings}>
          <Figures {...shown.findings} />
          <ul>
            {sentencesOf(shown).map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ul>
        </div>
      )}
      {(findings || !shown) && <JobStatus job={job} label={findings ? 'Working out its endings' : 'Measuring it'} />}
    </div>
  );
}
