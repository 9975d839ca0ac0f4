import { useMemo, useState, type ReactElement } from 'react';
import { counted } from '../../../base/words.ts';
import { MOST_MOVES, USUAL_SECONDS, type Analysis, type Stipulation } from '../../../lab/solver/solve.ts';
import { describeAnalysis, describeStipulation } from '../../../lab/solver/words.ts';
import { parsePlies } from '../../../notation/plies.ts';
import type { Position } from '../../../rules/position.ts';
import type { Setup } from '../../../rules/setup.ts';
import { playerName } from '../../../rules/validate.ts';
import { useLine } from '../../features/use-line.ts';
import { describeTurn } from '../../illustrate/status.ts';
import { validated } from '../../model/editing.ts';
import { playedOut, UNPLAYED } from '../../model/played.ts';
import { useShow } from '../../stage/show.ts';
import { useJob } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { usePaged } from '../../ui/use-paged.tsx';
import { positionTicket } from '../../workers/ticket.ts';
import type { LabProps } from './props.ts';
import { Attacks, MoveButton, type TreeProps } from './SolutionTree.tsx';
import { Still } from './Still.tsx';

const KINDS = [
  { value: 'mate', label: 'Mate' },
  { value: 'helpmate', label: 'Helpmate' },
] as const;

function Solutions({
  analysis: { solutions, tries },
  lab: { stipulation },
  ...tree
}: TreeProps & { analysis: Analysis; lab: LabProps['lab'] }): ReactElement {
  const [shown, more] = usePaged(solutions);
  return (
    <div className="tree">
      {stipulation.kind === 'mate' ? (
        <Attacks
          {...tree}
          within={stipulation.moves}
          continuations={solutions.map(({ moves, mateIn }) => ({ san: moves[0]!, mateIn }))}
        />
      ) : (
        <ul>
          {shown.map(({ moves }) => (
            <li key={moves.join()}>
              {moves.map((_, ply) => (
                <MoveButton key={ply} {...tree} path={moves.slice(0, ply + 1)} />
              ))}
            </li>
          ))}
        </ul>
      )}
      {stipulation.kind === 'helpmate' && more}
      {tries.length > 0 && (
        <details>
          <summary>{counted(tries.length, 'try', 'tries')}, with only one refutation</summary>
          <ul>
            {tries.map(({ san, refutation }) => (
              <li key={san}>
                <MoveButton {...tree} path={[san]} mark="?" />
                <MoveButton {...tree} path={[san, refutation]} mark="!" />
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

/** The stipulation is a question until the solver has shown it to be true. */
function headline(start: Position, stipulation: Stipulation, analysis: Analysis | undefined): string {
  const asked = describeStipulation(start, stipulation);
  if (analysis?.solutions.length) return `${asked}.`;
  if (!analysis?.complete) return `${asked}?`;
  return stipulation.kind === 'mate'
    ? `${playerName(start.rules, start.setup.turn)} cannot force mate in ${stipulation.moves}.`
    : `There is no helpmate in ${stipulation.moves}.`;
}

function Solving({ lab, change, start }: LabProps & { start: Position }): ReactElement {
  const { game, stipulation, solution } = lab;
  const line = solution.plies.slice(0, solution.shown);
  const [seconds, setSeconds] = useState(USUAL_SECONDS);
  const job = useJob('solve', { position: positionTicket(game, start), stipulation, seconds });
  const board = useLine(start, solution, (played) => change({ solution: played }));
  const onPlay = (path: readonly string[]): void => {
    const plies = parsePlies(start, path.join(' '));
    const isNext = plies.length === line.length + 1 && line.every(({ san }, index) => san === plies[index]!.san);
    if (isNext) board.play(board.position.moves.find(({ code }) => code === plies.at(-1)!.move.code)!);
    else change({ solution: playedOut(plies) });
  };

  const onward = job.result?.solutions.find(
    ({ moves }) => moves.length > line.length && line.every(({ san }, index) => san === moves[index]),
  );
  useShow({
    ...board.show(line.length === 0 ? headline(start, stipulation, job.result) : describeTurn(board.position)),
    steps: { back: board.back, on: board.on ?? (onward && (() => onPlay(onward.moves.slice(0, line.length + 1)))) },
  });
  const [finding, completeness] = job.result ? describeAnalysis(job.result, stipulation) : [];

  return (
    <>
      <JobStatus job={job} label="Solving" share={job.progress} />
      {job.result && (
        <>
          <div className="field">
            <div>
              <h2>{finding}</h2>
              <p className="aside">{completeness}</p>
            </div>
            {line.length > 0 && <Button onClick={() => change({ solution: UNPLAYED })}>Reset</Button>}
            {!job.result.complete && <Button onClick={() => setSeconds(seconds * 5)}>Search longer</Button>}
          </div>
          <Solutions analysis={job.result} lab={lab} game={game} line={line} path={[]} onPlay={onPlay} />
          <p className="aside">
            A key is a first move that solves the problem. A second key is a cook, and a second way to go on is a dual.
            To repair a problem, change it under Edit, where this verdict follows every change.
          </p>
        </>
      )}
      {board.picker}
    </>
  );
}

export function SolveTool({ lab, change, draft }: LabProps & { draft: Setup }): ReactElement {
  const { game, stipulation } = lab;
  const { value: start, fault } = useMemo(() => validated(game, draft), [game, draft]);
  const ask = (changes: Partial<typeof stipulation>): void =>
    change({ stipulation: { ...stipulation, ...changes }, solution: UNPLAYED });
  const { kind, moves } = stipulation;

  return (
    <>
      <div className="row">
        <Choice label="Kind of problem" alternatives={KINDS} value={kind} onChange={(value) => ask({ kind: value })} />
        <Stepper
          labels={['Fewer moves', 'More moves']}
          value={moves}
          least={1}
          most={MOST_MOVES}
          onChange={(value) => ask({ moves: value })}
        >
          {`in ${moves}`}
        </Stepper>
      </div>
      {start ? (
        <Solving lab={lab} change={change} start={start} />
      ) : (
        <Still rules={game} setup={draft} prompt={fault} />
      )}
      {fault && <p className="fault">{fault} Mend it under Edit.</p>}
    </>
  );
}
