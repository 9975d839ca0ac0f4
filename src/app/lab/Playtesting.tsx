import { useState, type ReactElement } from 'react';
import { range, sum } from '../../geometry/numbers.ts';
import { describePlaytest } from '../../lab/playtest.ts';
import { CONDITIONS } from '../../lab/raid.ts';
import { describeMean, describeShare } from '../../lab/statistics.ts';
import { startPosition } from '../../notation/position.ts';
import { capitalised, counted } from '../../rules/words.ts';
import { attempt } from '../state/attempt.ts';
import { Choice } from '../ui/Choice.tsx';
import { JobStatus } from '../ui/JobStatus.tsx';
import { OptionFields } from '../ui/OptionFields.tsx';
import { WideTable } from '../ui/WideTable.tsx';
import { positionTicket, ticketOf } from '../workers/ticket.ts';
import { useJob } from '../workers/use-job.ts';
import { Histogram } from './Charts.tsx';
import { validated } from './editing.ts';
import type { StudyProps } from './study.ts';

const MOVES_PER_BAR = 10;

function GameCount({
  counts,
  games,
  onChange,
}: {
  counts: readonly number[];
  games: number;
  onChange: (games: number) => void;
}): ReactElement {
  return (
    <div className="field">
      Games
      <Choice
        label="Games"
        alternatives={counts.map((value) => ({ value, label: `${value}` }))}
        value={games}
        onChange={onChange}
      />
    </div>
  );
}

export function Playtesting({ study: { game, draft }, change }: StudyProps): ReactElement {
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

export function Raid({ study: { game } }: StudyProps): ReactElement {
  const [games, setGames] = useState(10);
  const job = useJob('raid', { game: ticketOf(game), games });
  const found = job.result ?? job.progress ?? [];
  const [done, total] = [sum(found.map((finding) => finding.games)), games * Object.keys(CONDITIONS).length];

  return (
    <div className="stack">
      <p className="aside">
        An essay on synchronous chess argues that a lone queen who raids the enemy camp cannot be caught, and that this
        spoils any such game. Here Black raids on this board, and the computer defends, knowing the plan. Afterwards
        both play the game out. A piece is worth what it can do on this board
        {found[0] && `, which makes the defender’s army worth ${Math.round(found[0].army)} pawns`}. Ranges are 95%
        confidence intervals.
      </p>
      <GameCount counts={[10, 50, 200]} games={games} onChange={setGames} />
      <WideTable label="The raids">
        <thead>
          <tr>
            {['Rules', 'She takes, in pawns', 'She is caught', 'Raider wins', 'Draws', 'Defender wins'].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {found.map(({ condition, taken, caught, shares }) => (
            <tr key={condition}>
              <th scope="row">{CONDITIONS[condition]}</th>
              <td>{describeMean(taken)}</td>
              {[caught, shares['black']!, shares['draw']!, shares['white']!].map((share, column) => (
                <td key={column}>{describeShare(share)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </WideTable>
      <JobStatus job={job} label={`${done} of ${total} games`} share={done / total} />
    </div>
  );
}
