import type { ReactElement } from 'react';
import { coloured } from '../../illustrate/reach.ts';
import type { ToolProps } from '../../model/exploration.ts';
import { bringIntoView } from '../../stage/show.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { countLines } from './line-words.ts';
import { LineList } from './LineList.tsx';

const FAMILIES = [
  { value: 'rook', label: 'Rook lines' },
  { value: 'bishop', label: 'Bishop lines' },
] as const;

export function LinesTool({ exploration: { game, family, line }, change }: ToolProps): ReactElement {
  const lines = game.lines[family];
  return (
    <>
      <Choice
        label="Lines of"
        alternatives={FAMILIES}
        value={family}
        onChange={(value) => change({ family: value, line: undefined })}
      />
      <div className="field tall">
        <h2>{countLines(game, lines)}</h2>
        {line && <Button onClick={() => change({ line: undefined })}>Show all</Button>}
      </div>
      <LineList
        rules={game}
        lines={coloured(lines)}
        picked={line}
        onPick={(picked) => {
          change({ line: picked });
          if (picked && !picked.closed) bringIntoView(game.board, picked.cells);
        }}
      />
    </>
  );
}
