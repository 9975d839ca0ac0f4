import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { makeMaterial } from '../../../lab/tables/material.ts';
import { canProbe } from '../../../lab/tables/probe.ts';
import { useTable } from '../../features/use-table.ts';
import { withEnding } from '../../model/lab-moves.ts';
import { amend } from '../../state/screen.ts';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { MaterialPicker } from './MaterialPicker.tsx';
import { MatesTool } from './MatesTool.tsx';
import { MovesTool } from './MovesTool.tsx';
import type { LabProps } from './props.ts';
import { Still } from './Still.tsx';
import { TableTool } from './TableTool.tsx';

/** The three tools that read a table, and the building of it. */
export function TableTools({ lab, change }: LabProps): ReactElement {
  const { game, tool, ending } = lab;
  const material = makeMaterial(lab.material);
  const { job, table } = useTable(game, material);
  const start = table && ending && canProbe(table.tablebase, ending.setup) ? ending : table?.first;
  const props = { lab: start && start !== ending ? withEnding(lab, start) : lab, change };

  // The table has chosen the position, and the address must hold it as it would any other.
  const adopt = useEffectEvent(() => props.lab !== lab && amend({ ...props.lab, pattern: lab.pattern }));
  useEffect(() => void adopt(), [start, ending]);

  return (
    <>
      {(tool !== 'moves' || !start) && <MaterialPicker {...props} />}
      <JobStatus job={job} label={`Building ${job.progress?.table ?? material}`} share={job.progress?.share} />
      {!start && (
        <Still
          rules={game}
          setup={ending?.setup}
          prompt={
            table
              ? 'These pieces have no legal position on this board.'
              : 'Choose the pieces, and see what they can do.'
          }
        />
      )}
      {table && start && tool === 'table' && <TableTool {...props} table={table} start={start} />}
      {table && start && tool === 'moves' && <MovesTool {...props} table={table} start={start} />}
      {table && start && tool === 'mates' && <MatesTool key={material} lab={lab} change={change} />}
    </>
  );
}
