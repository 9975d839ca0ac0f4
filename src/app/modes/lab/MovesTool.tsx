import { ChevronLeft, ChevronRight, Hand, Pause, Pencil, Play, StepForward, Undo2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { groupBy } from '../../../base/collections.ts';
import { capitalised } from '../../../base/words.ts';
import { entryOf } from '../../../lab/tables/table.ts';
import { describeVerdict } from '../../../lab/tables/words.ts';
import { makeSan } from '../../../notation/write-move.ts';
import { kingOf } from '../../../rules/inspect.ts';
import type { Position } from '../../../rules/position.ts';
import { PlayedLine } from '../../features/PlayedLine.tsx';
import { useTablePlay } from '../../features/use-table-play.ts';
import { looksSame } from '../../model/editing.ts';
import { withEnding, withTool } from '../../model/lab-moves.ts';
import type { Played } from '../../model/played.ts';
import { useShow } from '../../stage/show.ts';
import { workspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { goToEnding } from './go-to-ending.ts';
import type { TableProps } from './props.ts';
import { useLifting } from './use-lifting.ts';

const LIST_NAMES = { longest: 'Longest mate', zugzwangs: 'Zugzwang' } as const;
const SOLE_NAMES = { longest: 'The longest mate', zugzwangs: 'The only zugzwang' } as const;

/** Steps through the longest mates or the zugzwangs, if the position is one of them. */
function Browser({ table: { table, lists, positionAt }, start, lab }: TableProps): ReactElement | undefined {
  const entry = entryOf(table, start.setup);
  const list = (['longest', 'zugzwangs'] as const).find((name) => lists[name].entries.includes(entry));
  if (!list) return undefined;
  const { entries, count } = lists[list];
  if (count === 1) return <h2>{SOLE_NAMES[list]}</h2>;
  const index = entries.indexOf(entry);
  const go = (step: number): void => goToEnding(lab, withEnding(lab, positionAt(entries[index + step]!)));
  return (
    <div className="row">
      <h2>
        {LIST_NAMES[list]} {index + 1} of {count.toLocaleString('en')}
      </h2>
      <Button
        className="push"
        icon={ChevronLeft}
        label="Previous position"
        disabled={index === 0}
        onClick={() => go(-1)}
      />
      <Button icon={ChevronRight} label="Next position" disabled={index === entries.length - 1} onClick={() => go(1)} />
    </div>
  );
}

export function MovesTool(props: TableProps): ReactElement {
  const { lab, change, table, start } = props;
  const onLine = (line: Played): void => change({ ending: start, line, lifted: undefined });
  const play = useTablePlay(table.tablebase, start, lab.line, onLine, lab.replies);
  const { position, result } = play;
  const settle = (ending: Position, lifted: number | undefined): void =>
    looksSame(ending.setup, position.setup)
      ? change({ lifted })
      : goToEnding(lab, { ...withEnding(lab, ending), lifted });
  const lifting = useLifting(table.tablebase, position, lab.lifted, settle);
  useShow(lifting ? { ...play.show, ...lifting } : play.show);

  const { pieces } = position.setup;
  const groups = useMemo(
    () => [
      ...groupBy(
        result.moves.map((entry) => ({ ...entry, san: makeSan(position, entry.move) })),
        describeVerdict,
      ),
    ],
    [position, result],
  );

  return (
    <>
      <Browser {...props} />
      <div className="row wrap">
        <Button icon={Undo2} label="Undo" disabled={!play.back} onClick={play.back} />
        <Button icon={StepForward} label="Play the best move" disabled={!play.best} onClick={play.best} />
        <Button icon={play.running ? Pause : Play} disabled={!result.mateIn} onClick={() => play.run(!play.running)}>
          {play.running ? 'Pause' : 'Best line'}
        </Button>
        <Button
          icon={Hand}
          title="See the result with a piece on every cell"
          aria-pressed={lifting !== undefined}
          onClick={() => {
            // The next move of a line that is playing would put the piece down again.
            play.run(false);
            if (lifting) change({ lifted: undefined });
            else settle(position, kingOf(pieces, 1) ?? kingOf(pieces, 0));
          }}
        >
          Lift
        </Button>
        <Button
          className="push"
          icon={Pencil}
          label="Edit this position"
          onClick={() => workspace.carry(withTool(lab, 'edit'))}
        />
      </div>
      <Switch label="Perfect defence answers my moves" on={lab.replies} onChange={(replies) => change({ replies })} />
      {lab.line.plies.length > 0 && <PlayedLine line={lab.line} onLine={play.go} />}
      <dl className="verdicts">
        {groups.map(([verdict, moves]) => (
          <div key={verdict} className={moves[0]!.result}>
            <dt>{capitalised(verdict)}</dt>
            <dd>
              {moves.map(({ move, san }) => (
                <button key={move.code} type="button" className="san" onClick={() => play.play(move)}>
                  {san}
                </button>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {play.picker}
    </>
  );
}
