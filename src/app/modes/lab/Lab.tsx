import type { ReactElement } from 'react';
import { listed } from '../../../base/words.ts';
import { whyNoSolver } from '../../../lab/requirements.ts';
import { usesTable, whyNoTool, whyToolsAreMissing, type LabScreen, type LabTool } from '../../model/lab-screen.ts';
import { openTool } from '../../model/lab-tabs.ts';
import { amend } from '../../state/screen.ts';
import { workspace } from '../../state/workspace.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { Editor } from './Editor.tsx';
import { Experiments } from './Experiments.tsx';
import './lab.css';
import type { LabProps } from './props.ts';
import { SolveTool } from './solve/SolveTool.tsx';
import { Soundness } from './solve/Soundness.tsx';
import { TableTools } from './TableTools.tsx';

const TABS = { table: 'Table', moves: 'Moves', mates: 'Mates', edit: 'Edit', solve: 'Solve', more: 'More' };

export default function Lab({ lab }: { lab: LabScreen }): ReactElement {
  const { game, tool, draft } = lab;
  const offered = Object.entries(TABS).filter(([name]) => !whyNoTool(game, name as LabTool));
  const missing = Object.entries(TABS).flatMap(([name, title]) => (whyNoTool(game, name as LabTool) ? title : []));
  const props: LabProps = { lab, change: (changes) => amend({ ...lab, ...changes }) };
  return (
    <Tabs
      label="Tools"
      tabs={Object.fromEntries(offered)}
      value={tool}
      onChange={(chosen) => openTool(workspace, lab, chosen as LabTool)}
    >
      {usesTable(tool) && <TableTools {...props} />}
      {draft && tool === 'edit' && lab.posed && !whyNoSolver(game) && <Soundness lab={lab} draft={draft} />}
      {draft && tool === 'edit' && <Editor lab={lab} draft={draft} />}
      {draft && tool === 'solve' && <SolveTool {...props} draft={draft} />}
      {tool === 'more' && <Experiments {...props} />}
      {tool === 'edit' && missing.length > 0 && (
        <p className="aside">
          {listed(missing)} are left out. {whyToolsAreMissing(game)}
        </p>
      )}
    </Tabs>
  );
}
