import { Table2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Tool } from '../../../drawing/tools/state.ts';
import { useExploring } from '../../features/use-exploring.ts';
import type { Exploration, ToolProps } from '../../model/exploration.ts';
import { useShow } from '../../stage/show.ts';
import { amend } from '../../state/screen.ts';
import { Button } from '../../ui/Button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import { LinesTool } from './LinesTool.tsx';
import { MovesTool } from './MovesTool.tsx';
import { ReachTool } from './ReachTool.tsx';
import { ShapeTool } from './ShapeTool.tsx';

const Comparison = onDemand(() => import('./Comparison.tsx'), { dialog: true });

const TABS = { moves: 'Moves', lines: 'Lines', reach: 'Reach' };

export function Explore({ exploration }: { exploration: Exploration }): ReactElement {
  const { game, tool, view, comparing, adding } = exploration;

  const props: ToolProps = { exploration, change: (changes) => amend({ ...exploration, ...changes }) };
  useShow(useExploring(props));
  useKeys({ Escape: adding && (() => props.change({ adding: undefined })) });

  const openTool = (chosen: Tool): void =>
    props.change({
      tool: chosen,
      line: undefined,
      adding: undefined,
      note: undefined,
      view: { ...view, pole: undefined },
    });

  return (
    <div className="explore">
      <Tabs
        label="Tools"
        tabs={game.board.form === 'ball' ? { ...TABS, shape: 'Shape' } : TABS}
        value={tool}
        onChange={openTool}
      >
        {tool === 'moves' && <MovesTool {...props} />}
        {tool === 'lines' && <LinesTool {...props} />}
        {tool === 'reach' && <ReachTool {...props} />}
        {tool === 'shape' && <ShapeTool {...props} />}
      </Tabs>
      <Button
        className="beside-tabs"
        tone="quiet"
        icon={Table2}
        label="Compare boards"
        onClick={() => props.change({ comparing: true })}
      >
        <span>Compare</span>
      </Button>

      {comparing && <Comparison game={game} onClose={() => props.change({ comparing: false })} />}
    </div>
  );
}
