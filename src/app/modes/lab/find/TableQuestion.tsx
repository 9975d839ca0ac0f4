import { useState, type ReactElement } from 'react';
import { capitalised, counted } from '../../../../base/words.ts';
import { KEY_KINDS } from '../../../../lab/keys.ts';
import { MOST_MOVES, type Stipulation } from '../../../../lab/solver/stipulation.ts';
import { makeMaterial } from '../../../../lab/tables/material.ts';
import type { Query } from '../../../../lab/tables/query.ts';
import { makeSetup } from '../../../../notation/position.ts';
import { Position } from '../../../../rules/position.ts';
import { playerName } from '../../../../rules/rules.ts';
import { lookedUp, problemScreen } from '../../../model/lab-moves.ts';
import type { LabScreen } from '../../../model/lab-screen.ts';
import { puzzleOf } from '../../../model/puzzling.ts';
import { MOST_ASKED, type Seeking } from '../../../model/seeking.ts';
import { visit } from '../../../state/workspace.ts';
import { useJob } from '../../../state/use-job.ts';
import { Button } from '../../../ui/Button.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import type { Listed } from '../../../workers/compose-jobs.ts';
import { ticketOf } from '../../../workers/ticket.ts';
import { MaterialPicker } from '../MaterialPicker.tsx';
import type { LabProps } from '../props.ts';
import { FoundCard } from './FoundCard.tsx';

const PAGE = 12;

function Cards({ lab, wins }: { lab: LabScreen; wins: readonly Listed[] }): ReactElement {
  const { game } = lab;
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ol className="found" aria-label="Positions">
        {wins.slice(0, shown).map(({ setup, mateIn, keys }) => {
          const stipulation: Stipulation = { play: 'direct', goal: 'mate', series: false, moves: mateIn };
          const ways = {
            'Try it': mateIn > MOST_MOVES ? undefined : () => visit(puzzleOf(problemScreen(lab, setup, stipulation))),
            'Look it up': () => visit({ ...lookedUp(lab, Position.from(game, setup)), experiment: 'none' }),
          };
          const title = `${playerName(game, setup.turn)} mates in ${mateIn}`;
          return (
            <FoundCard
              key={makeSetup(game, setup)}
              game={game}
              setup={setup}
              title={title}
              badge={counted(keys, 'key')}
              ways={ways}
            />
          );
        })}
      </ol>
      {wins.length > shown && <Button onClick={() => setShown(shown + PAGE)}>More</Button>}
    </>
  );
}

export function TableQuestion({
  lab,
  change,
  seek,
}: LabProps & { seek: (changes: Partial<Seeking>) => void }): ReactElement {
  const { query } = lab.seeking;
  const { mate, keys, key } = query;
  const ask = (changes: Query): void => seek({ query: { ...query, ...changes } });
  const request = { game: ticketOf(lab.game), material: makeMaterial(lab.material), query };
  const job = useJob('wins', request);
  const { wins = [], isCut, building } = job.result ?? job.progress ?? {};

  return (
    <>
      <div className="brief">
        <MaterialPicker lab={lab} change={change} />
        <div className="row">
          <Stepper
            labels={['Fewer moves', 'More moves']}
            value={mate ?? 0}
            least={0}
            most={MOST_ASKED}
            onChange={(value) => ask({ mate: value || undefined })}
          >
            {mate ? `mate in ${mate}` : 'any length'}
          </Stepper>
        </div>
        <div className="row">
          <Stepper
            labels={['Fewer keys', 'More keys']}
            value={keys ?? 0}
            least={0}
            most={MOST_ASKED}
            onChange={(value) => ask({ keys: value || undefined })}
          >
            {keys ? counted(keys, 'key') : 'any keys'}
          </Stepper>
        </div>
        <select
          aria-label="Kind of key"
          value={key ?? ''}
          onChange={({ target }) => ask({ key: KEY_KINDS.find((kind) => kind === target.value) })}
        >
          <option value="">Any kind of key</option>
          {KEY_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {capitalised(kind)}
            </option>
          ))}
        </select>
      </div>
      <JobStatus
        job={job}
        label={building ? `Building ${building.table}` : 'Reading the table'}
        share={building?.share}
      />
      {job.result && (
        <p role="status">
          <b>
            {wins.length === 0
              ? 'No such position.'
              : `${isCut ? 'The first ' : ''}${counted(wins.length, 'position')}, up to symmetry.`}
          </b>{' '}
          <span className="aside">A key is a move that mates as quickly as can be. The longest mates come first.</span>
        </p>
      )}
      <Cards key={JSON.stringify(request)} lab={lab} wins={wins} />
    </>
  );
}
