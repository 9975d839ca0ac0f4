import { useState, type ReactElement } from 'react';
import { whyNoExactResults } from '../../../lab/duel.ts';
import { makeMaterial } from '../../../lab/tables/material.ts';
import { canProbe } from '../../../lab/tables/probe.ts';
import { useTable } from '../../features/use-table.ts';
import { firstDraft, validated } from '../../model/editing.ts';
import type { LabScreen, LabProps } from '../../model/lab-screen.ts';
import { amend, visit } from '../../state/screen.ts';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { Editor } from './Editor.tsx';
import { Experiments } from './Experiments.tsx';
import { MaterialPicker } from './MaterialPicker.tsx';
import { MatesTool } from './MatesTool.tsx';
import { MovesTool } from './MovesTool.tsx';
import { SolveTool } from './SolveTool.tsx';
import { Soundness } from './Soundness.tsx';
import { Still } from './Still.tsx';
import { TableTool } from './TableTool.tsx';

const TABS = { table: 'Table', moves: 'Moves', mates: 'Mates', edit: 'Edit', solve: 'Solve', more: 'More' };

export default function Lab({ lab }: { lab: LabScreen }): ReactElement {
  const { game, material, ending, line } = lab;
  const refusal = whyNoExactResults(game, 'Tables and the solver');
  const tool = refusal && lab.tool !== 'more' ? 'edit' : lab.tool;
  const usesTable = tool === 'table' || tool === 'moves' || tool === 'mates';
  const { job, table } = useTable(game, usesTable ? makeMaterial(material) : undefined);

  const [hasSolved, setHasSolved] = useState(false);
  if (tool === 'solve' && !hasSolved) setHasSolved(true);

  const start = table && ending && canProbe(table.tablebase, ending.setup) ? ending : table?.first;
  const shown = start === ending ? (line.at(-1)?.after ?? start) : start;
  const draft = lab.draft ?? shown?.setup ?? firstDraft(game);
  const props: LabProps = {
    lab: usesTable && start !== ending ? { ...lab, line: [], lifted: undefined } : lab,
    change: (changes) => amend({ ...lab, ...changes }),
  };

  const openTool = (chosen: LabScreen['tool']): void => {
    const editing = chosen === 'edit' || chosen === 'solve';
    const keepsLine = usesTable && !editing;
    visit({
      ...lab,
      tool: chosen,
      draft: editing ? draft : lab.draft,
      line: keepsLine ? line : [],
      lifted: undefined,
    });
  };

  return (
    <Tabs label="Tools" tabs={refusal ? { edit: TABS.edit, more: TABS.more } : TABS} value={tool} onChange={openTool}>
      {usesTable && (tool !== 'moves' || !start) && <MaterialPicker {...props} />}
      {usesTable && (
        <JobStatus
          job={job}
          label={`Building ${job.progress?.table ?? makeMaterial(material)}`}
          share={job.progress?.share}
        />
      )}
      {usesTable && !start && (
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
      {table && start && tool === 'mates' && <MatesTool key={makeMaterial(material)} {...props} />}
      {tool === 'edit' && hasSolved && !refusal && (
        <Soundness game={game} start={validated(game, draft).value} stipulation={lab.stipulation} />
      )}
      {tool === 'edit' && <Editor {...props} draft={draft} />}
      {tool === 'solve' && <SolveTool {...props} draft={draft} />}
      {tool === 'more' && <Experiments {...props} />}
      {refusal && <p className="aside">{refusal}</p>}
    </Tabs>
  );
}
