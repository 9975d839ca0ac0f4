import type { ReactElement } from 'react';
import { sum } from '../../../base/numbers.ts';
import { CONDITIONS, describeRaid, RAID_HEADINGS } from '../../../lab/raid.ts';
import { inScreenWords } from '../../model/variants.ts';
import { useJob } from '../../state/use-job.ts';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { WideTable } from '../../ui/WideTable.tsx';
import { ticketOf } from '../../workers/ticket.ts';
import { GameCount } from './GameCount.tsx';
import type { LabProps } from './props.ts';

const USUAL_GAMES = 10;

export function Raid({ lab: { game, games = USUAL_GAMES }, change }: LabProps): ReactElement {
  const job = useJob('raid', { game: ticketOf(game), games });
  const found = job.result ?? job.progress ?? [];
  const [done, total] = [sum(found.map((finding) => finding.games)), games * Object.keys(CONDITIONS).length];

  return (
    <div className="stack">
      <p className="aside">
        An essay on synchronous chess argues that a lone queen who raids the enemy camp cannot be caught, and that this
        spoils any such game. Here Black raids on this board with his strongest piece, and the computer defends, knowing
        the plan. Afterwards both play the game out. A piece is worth what it can do on this board
        {found[0] && `, which makes the defender’s army worth ${Math.round(found[0].army)} pawns`}. Ranges are 95%
        confidence intervals.
      </p>
      <GameCount counts={[USUAL_GAMES, 50, 200]} games={games} onChange={(count) => change({ games: count })} />
      <WideTable label="The raids">
        <thead>
          <tr>
            {RAID_HEADINGS.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {found.map(describeRaid).map(([rules, ...figures]) => (
            <tr key={rules}>
              <th scope="row">{rules}</th>
              {figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </WideTable>
      <JobStatus
        job={{ ...job, fault: job.fault && inScreenWords(job.fault) }}
        label={`${done} of ${total} games`}
        share={done / total}
      />
    </div>
  );
}
