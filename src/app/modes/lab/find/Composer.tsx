import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { attempt } from '../../../../base/attempt.ts';
import type { Game } from '../../../../games/definition.ts';
import {
  checkBrief,
  COMPOSING_SECONDS,
  MOST_COMPOSED_PIECES,
  parseArmies,
  type Brief,
} from '../../../../lab/compose/brief.ts';
import { describeExcess, describeLack } from '../../../../lab/compose/words.ts';
import { parseStipulation } from '../../../../lab/solver/stipulation.ts';
import { makeMaterial, type Material } from '../../../../lab/tables/material.ts';
import { makeSetup } from '../../../../notation/position.ts';
import { KING_KIND } from '../../../../rules/pieces.ts';
import type { LabScreen } from '../../../model/lab-screen.ts';
import { MOST_ADDED, type Seeking } from '../../../model/seeking.ts';
import { inScreenWords } from '../../../model/variants.ts';
import { Button } from '../../../ui/Button.tsx';
import { Fault } from '../../../ui/Fault.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { SidesPicker } from '../MaterialPicker.tsx';
import { StipulationPicker } from '../StipulationPicker.tsx';
import { ComposedCard } from './ComposedCard.tsx';
import { useComposing } from './use-composing.ts';

/** It fills two rows of three, or three of two. */
const COUNT = 6;
const MATE_IN_ONE = parseStipulation('#1');

const forceOf = (game: Game, text: string | undefined): Material =>
  (text ? attempt(() => parseArmies(game, text)).value : undefined) ??
  game.players.map((_, player) => ({ kind: KING_KIND, player }));

export function Composer({ lab, seek }: { lab: LabScreen; seek: (changes: Partial<Seeking>) => void }): ReactElement {
  const { game, seeking } = lab;
  const { add, seed } = seeking;
  const isForTwo = game.players.length === 2;
  const stipulation = isForTwo ? seeking.stipulation : MATE_IN_ONE;
  const material = forceOf(game, seeking.force);
  const brief: Brief = {
    material,
    add,
    exact: false,
    stipulation,
    count: COUNT,
    seed: seed ?? 0,
    seconds: COMPOSING_SECONDS,
  };
  const { fault } = attempt(() => checkBrief(game, brief));
  const { job, composed } = useComposing(game, seed === undefined || fault ? undefined : brief);
  const ask = (changes: Partial<Seeking>): void => seek({ ...changes, seed: undefined });
  const { problems, share, survey } = composed;
  const lack = share === 1 ? describeLack(composed, brief) : problems.length < COUNT && describeExcess(survey);

  return (
    <div className="stack finding">
      <div className="brief">
        <SidesPicker
          game={game}
          material={material}
          most={MOST_COMPOSED_PIECES - add}
          onChange={(chosen) => ask({ force: makeMaterial(chosen) })}
        />
        <div className="row" title="How many pieces of its own choice the program may add">
          <Stepper
            labels={['Add fewer pieces', 'Add more pieces']}
            value={add}
            least={0}
            most={Math.min(MOST_ADDED, MOST_COMPOSED_PIECES - material.length)}
            onChange={(value) => ask({ add: value })}
          >
            {add === 0 ? 'and no more' : `and up to ${add} more`}
          </Stepper>
        </div>
        {isForTwo ? (
          <StipulationPicker value={stipulation} onChange={(value) => ask({ stipulation: value })} />
        ) : (
          <b>Mate in 1</b>
        )}
        <Button
          tone="primary"
          icon={Sparkles}
          disabled={fault !== undefined || job.running}
          onClick={() => seek({ seed: ((seed ?? 0) % 2 ** 32) + 1 })}
        >
          {seed === undefined ? 'Find problems' : 'Find others'}
        </Button>
      </div>
      {fault && <Fault>{inScreenWords(fault)}</Fault>}
      {!job.cancelled && (
        <JobStatus
          job={job}
          label={problems.length > 0 ? 'Looking for better ones' : 'Composing'}
          share={job.progress}
        />
      )}
      {lack && <p role="status">{lack}</p>}
      <ol className="found" aria-label="Problems">
        {problems.map((problem, place) => (
          <ComposedCard
            key={makeSetup(game, problem.setup)}
            lab={lab}
            problem={problem}
            place={place}
            stipulation={stipulation}
          />
        ))}
      </ol>
      <p className="aside">
        The program composes these itself. Each has one solution and no idle piece, and is ranked by what composers
        value. The best so far appear as they are found, and it stops within a minute.
      </p>
    </div>
  );
}
