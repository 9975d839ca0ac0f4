import type { ReactElement } from 'react';
import { withGames } from '../../../games/fetching.ts';
import { loadGame } from '../../../games/registry.ts';
import { VERDICTS, type Example } from '../../../lab/claims/claim.ts';
import { parsePosition } from '../../../notation/position.ts';
import type { Screen } from '../../model/address.ts';
import { exploreCodec } from '../../model/exploration.ts';
import { labCodec } from '../../model/lab-codec.ts';
import { lookedUp } from '../../model/lab-moves.ts';
import { playCodec } from '../../model/play/codec.ts';
import { posed } from '../../model/posed.ts';
import { offerReload, visit } from '../../state/workspace.ts';
import { useJob } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import type { LabProps } from './props.ts';

const PAGES = [
  { value: 'claims', label: 'Round boards' },
  { value: 'game-claims', label: 'Other games' },
] as const;

function screenFor({ game: id, options, position, aspect, note }: Example): Screen {
  const board = { ...posed(loadGame(id, options)), note };
  if (typeof aspect === 'object' && 'moves' in aspect)
    return { ...playCodec.read(board, { ...aspect, position, seats: '0.0' }), note };
  if (typeof aspect === 'object')
    return 'line' in aspect
      ? exploreCodec.read(board, { tool: 'lines', line: `${aspect.line + 1}` })
      : labCodec.read(board, aspect);
  if (aspect === 'ending') return lookedUp(labCodec.read(board, {}), parsePosition(board.game, position!));
  const exploration = exploreCodec.read(board, { position });
  if (aspect === 'shapes') return { ...exploration, tool: 'shape' };
  if (aspect !== 'pole') return { ...exploration, tool: 'reach', measure: aspect };
  const view = { pole: exploration.active, shape: { ...board.view.shape, roundness: 0 } };
  return { ...exploration, tool: 'shape', view };
}

export function Claims({ lab, change }: LabProps): ReactElement {
  const page = lab.experiment === 'game-claims' ? lab.experiment : 'claims';
  const job = useJob('claims', page === 'claims' ? 'boards' : 'games');
  return (
    <>
      <Choice<typeof page>
        label="Claims about"
        alternatives={PAGES}
        value={page}
        onChange={(experiment) => change({ experiment })}
      />
      <ul className="claims">
        {(job.result ?? job.progress)?.map(({ claim, holds, evidence, examples }) => (
          <li key={claim}>
            <span className={`badge ${holds}`}>{VERDICTS[holds]}</span>
            <div>
              <p>{claim}</p>
              <p className="aside">{evidence}</p>
              <div className="row wrap">
                {examples.map((example) => (
                  <Button
                    key={example.note}
                    onClick={() => withGames([example.game], () => visit(screenFor(example)), offerReload)}
                  >
                    Show me {example.label}
                  </Button>
                ))}
              </div>
            </div>
          </li>
        ))}
      </ul>
      <JobStatus job={job} label="Checking the next claim" />
    </>
  );
}
