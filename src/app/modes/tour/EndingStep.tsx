import { useState, type ReactElement } from 'react';
import { describeProspect } from '../../../lab/tables/words.ts';
import type { Ply } from '../../../notation/plies.ts';
import { useTable, type OpenTable } from '../../features/use-table.ts';
import { useTablePlay } from '../../features/use-table-play.ts';
import { compose } from '../../illustrate/pieces.ts';
import { homeOf } from '../../illustrate/play.ts';
import type { Touring } from '../../model/touring.ts';
import type { EndingStep } from '../../model/tours/tour.ts';
import { LOOK_ONLY } from '../../picture/picture.ts';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { TourPanel } from './TourPanel.tsx';

/** Long enough to show the method, and short enough to watch. */
const MOVES_SHOWN = 4;

function Played({ touring, step, table }: { touring: Touring; step: EndingStep; table: OpenTable }): ReactElement {
  const [start] = useState(() => {
    const example = table.examples[0]![MOVES_SHOWN];
    return example === undefined ? table.first! : table.positionAt(example);
  });
  const [line, setLine] = useState<readonly Ply[]>([]);
  const play = useTablePlay(table.tablebase, start, line, setLine, true);
  const verdict = `The table of every position says that White to move ${describeProspect(table.table.summary, 0)}.`;
  return (
    <TourPanel
      touring={touring}
      show={play.show}
      text={`${step.text} ${verdict}`}
      onReveal={play.result.mateIn && !play.running ? () => play.run(true) : undefined}
    >
      <p className="task">Play White against perfect defence.</p>
      {play.picker}
    </TourPanel>
  );
}

export function Ending({ touring, step }: { touring: Touring; step: EndingStep }): ReactElement {
  const { game } = touring;
  const { job, table } = useTable(game, step.material);
  if (table) return <Played touring={touring} step={step} table={table} />;
  const show = {
    picture: compose(game, new Map()),
    handlers: LOOK_ONLY,
    opening: homeOf(game, 0),
    prompt: 'Working out every position…',
  };
  return (
    <TourPanel
      touring={touring}
      show={show}
      text={step.text}
      onReveal={undefined}
      aids={<JobStatus job={job} label={`Building ${step.material}`} share={job.progress?.share} />}
    />
  );
}
