import type { ReactElement } from 'react';
import { counted } from '../../../base/words.ts';
import { describeProspect } from '../../../lab/tables/words.ts';
import { playerName } from '../../../rules/rules.ts';
import { useTablePlay } from '../../features/use-table-play.ts';
import { withEnding } from '../../model/lab-moves.ts';
import { useShow } from '../../stage/show.ts';
import { visit } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Histogram, Shares } from './Charts.tsx';
import type { TableProps } from './props.ts';

export function TableTool({ lab, change, table, start }: TableProps): ReactElement {
  const { game, quiet } = lab;
  const { lists, examples, positionAt } = table;
  const { summary } = table.table;

  const play = useTablePlay(table.tablebase, start, lab.line, (line) => change({ ending: start, line }), lab.replies);
  useShow(play.show);

  const stronger = Number(summary[1].wins * summary[0].legal > summary[0].wins * summary[1].legal);
  const { longestWin } = summary[1 - stronger]!;
  const jump = (entry: number | undefined): void => {
    if (entry !== undefined) visit({ ...withEnding(lab, positionAt(entry)), tool: 'moves' });
  };

  return (
    <>
      <h2>
        {playerName(game, stronger)} to move {describeProspect(summary, stronger)}
      </h2>
      {longestWin > summary[stronger]!.longestWin && (
        <p className="aside">
          The longest mate is {playerName(game, 1 - stronger)}’s, in {longestWin}.
        </p>
      )}
      <div className="row">
        <Button disabled={lists.longest.count === 0} onClick={() => jump(lists.longest.entries[0])}>
          Longest mates <span className="badge">{lists.longest.count.toLocaleString('en')}</span>
        </Button>
        <Button
          title="Positions in which neither side wants to move"
          disabled={lists.zugzwangs.count === 0}
          onClick={() => jump(lists.zugzwangs.entries[0])}
        >
          Zugzwangs <span className="badge">{lists.zugzwangs.count.toLocaleString('en')}</span>
        </Button>
      </div>
      {summary.map((side, player) => (
        <Shares key={player} title={`${playerName(game, player)} to move`} tally={quiet ? side.quiet : side} />
      ))}
      <Switch label="Leave out positions with a capture at once" on={quiet} onChange={(on) => change({ quiet: on })} />
      {summary.map(
        ({ wins, winsByLength }, player) =>
          wins > 0 && (
            <Histogram
              key={player}
              title={`${playerName(game, player)}’s wins, by moves to mate`}
              counts={winsByLength.slice(1)}
              describe={(index, count) => `Mate in ${index + 1}: ${counted(count, 'position')}`}
              nameOf={(index) => index + 1}
              onPick={(index) => jump(examples[player]![index + 1])}
            />
          ),
      )}
      {play.picker}
    </>
  );
}
