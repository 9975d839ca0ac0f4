import { useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { range } from '../../../base/numbers.ts';
import { capitalised, counted } from '../../../base/words.ts';
import { describePlaytest } from '../../../lab/playtest.ts';
import { describeShare } from '../../../lab/statistics.ts';
import { startPosition } from '../../../notation/position.ts';
import { validated } from '../../model/editing.ts';
import type { LabProps } from '../../model/lab-screen.ts';
import { useJob } from '../../state/use-job.ts';
import { Choice } from '../../ui/Choice.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { OptionFields } from '../../ui/OptionFields.tsx';
import { positionTicket } from '../../workers/ticket.ts';
import { Histogram } from './Charts.tsx';
import { GameCount } from './GameCount.tsx';

const MOVES_PER_BAR = 10;

export function Playtesting({ lab: { game, draft }, change }: LabProps): ReactElement {
  const [games, setGames] = useState(20);
  const [fromDraft, setFromDraft] = useState(!game.definition.array);
  const { value: start, fault } = draft && fromDraft ? validated(game, draft) : attempt(() => startPosition(game));
  const job = useJob('playtest', start && { position: positionTicket(game, start), games });
  const found = job.result ?? job.progress;
  const bars = range(Math.floor(Math.max(0, ...(found?.lengths ?? [])) / MOVES_PER_BAR) + 1);

  return (
    <div className="stack">
      <p className="aside">
        The computer plays itself on this board. To test an array of your own, set it up under Edit and choose My
        position here. Ranges are 95% confidence intervals.
      </p>
      <div className="field wrap">
        <GameCount counts={[20, 50, 200, 1000]} games={games} onChange={setGames} />
        {draft && game.definition.array && (
          <Choice
            label="Start from"
            alternatives={[
              { value: false, label: 'The array' },
              { value: true, label: 'My position' },
            ]}
            value={fromDraft}
            onChange={setFromDraft}
          />
        )}
      </div>
      <OptionFields starting game={game} onChange={(chosen) => change({ game: chosen, ending: undefined, line: [] })} />
      {fault && <p className="fault">{fault}</p>}
      {found && (
        <>
          <table className="figures">
            <thead>
              <tr>
                <th scope="col">Result</th>
                <th scope="col">Games</th>
                <th scope="col">Share</th>
              </tr>
            </thead>
            <tbody>
              {Object.entries(found.results).map(([name, count]) => (
                <tr key={name}>
                  <th scope="row">{name === 'draw' ? 'Draw' : `${capitalised(name)} wins`}</th>
                  <td>{count}</td>
                  <td>{describeShare(found.shares[name]!)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p>{describePlaytest(game.players, found).join(' ')}</p>
          {bars.length > 1 && (
            <Histogram
              title="Games, by their length in moves"
              counts={bars.map(
                (bar) => found.lengths.filter((length) => Math.floor(length / MOVES_PER_BAR) === bar).length,
              )}
              describe={(bar, count) =>
                `${bar * MOVES_PER_BAR} to ${(bar + 1) * MOVES_PER_BAR - 1} moves: ${counted(count, 'game')}`
              }
              nameOf={(bar) => bar * MOVES_PER_BAR}
            />
          )}
        </>
      )}
      <JobStatus job={job} label={`${found?.games ?? 0} of ${games} games`} share={(found?.games ?? 0) / games} />
    </div>
  );
}
