import { useState, type ReactElement, type ReactNode } from 'react';
import { overlookedBeginner, withTurn } from '../../../../lab/problems/diagram.ts';
import type { Twin } from '../../../../lab/problems/twins.ts';
import { writeUp } from '../../../../lab/problems/write-up.ts';
import { MOST_LINES, playLine, startOf, USUAL_SECONDS } from '../../../../lab/solver/solutions.ts';
import { isResisted } from '../../../../lab/solver/stipulation.ts';
import { describeAnalysis } from '../../../../lab/solver/words.ts';
import { makeSetup } from '../../../../notation/position.ts';
import { playerName } from '../../../../rules/rules.ts';
import { problemScreen, withDraft, withTwinLine, withTwins } from '../../../model/lab-moves.ts';
import { playedOut } from '../../../model/played.ts';
import { posed } from '../../../model/posed.ts';
import { amend } from '../../../state/screen.ts';
import { visit } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import type { LabProps } from '../props.ts';
import { Still } from '../Still.tsx';
import { FromHere } from './FromHere.tsx';
import { SheetView } from './SheetView.tsx';
import { TwinSection } from './TwinSection.tsx';
import { useAnalyses, type Solved } from './use-analyses.ts';
import { useTwinBoard, type TwinBoard } from './use-twin-board.ts';

/** With more lines than this, nobody is asked whether they are all meant. */
const MOST_MEANT = 12;

interface Props extends LabProps {
  readonly twins: readonly Twin[];
  /** What follows the solutions. It is told whether there may be any. */
  readonly children: (mayBeSolved: boolean) => ReactNode;
}

const isInsoluble = (solved: Solved | undefined): boolean =>
  solved !== undefined && solved.analysis.complete && solved.analysis.solutions.length === 0;

/** Holds the stage for as long as some twin can be shown. */
function OnBoard({
  lab,
  twin,
  solved,
  children,
}: Pick<Props, 'lab'> & {
  twin: Twin;
  solved: Solved | undefined;
  children: (board: TwinBoard) => ReactNode;
}): ReactElement {
  const board = useTwinBoard(lab, twin, solved);
  return (
    <>
      {children(board)}
      {board.picker}
    </>
  );
}

/** Solves each twin in turn, and writes out its solution. */
export function Solving({ lab, change, twins, children }: Props): ReactElement {
  const { game, draft, intended, title } = lab;
  const [seconds, setSeconds] = useState(USUAL_SECONDS);
  const problems = twins.map(({ problem }) => problem.value);
  const { job, share, solved } = useAnalyses(problems, seconds, false);
  const isAlone = lab.twins.length === 0;
  const here = twins.filter(({ problem }) => problem.value?.game.board === game.board);
  const shown = here.find(({ number }) => number === lab.twin?.number) ?? here[0];

  const verdictOf = (index: number): [finding: string, completeness: string] =>
    describeAnalysis(solved[index]!.analysis, problems[index]!.stipulation, intended);
  const solutionText = (): string => {
    const parts = twins.flatMap((twin, index) =>
      solved[index] ? writeUp(twin, isAlone, verdictOf(index), solved[index].sheet) : [],
    );
    return [title, game.definition.name, makeSetup(game, draft!), '', parts.join('\n\n')].join('\n').trim();
  };

  const showLine = (twin: Twin, codes: readonly number[] = []): void => {
    const problem = twin.problem.value!;
    const line = playedOut(playLine(startOf(problem), codes));
    if (here.includes(twin)) return amend(withTwinLine(lab, twin.number, line));
    const own = problemScreen(posed(problem.game), problem.position.setup, problem.stipulation);
    visit({ ...own, intended, solution: line, note: `Twin ${twin.letter}. Back returns to the whole problem.` });
  };

  const solution = (twin: Twin, index: number, board: TwinBoard | undefined): ReactNode => {
    if (!solved[index]) return undefined;
    const [{ analysis, sheet }, problem] = [solved[index], problems[index]!];
    const [finding, completeness] = verdictOf(index);
    const { length } = analysis.solutions;
    const resisted = isResisted(problem.stipulation);
    const mayBeMeant = !resisted && !intended && analysis.complete && length > 1 && length <= MOST_MEANT;
    const usual = length === 0 && twin.number === 0 ? overlookedBeginner({ ...lab, setup: draft! }) : undefined;
    const boardLine = { line: board?.line ?? [], onPlay: board?.onPlay ?? ((codes) => showLine(twin, codes)) };
    return (
      <>
        <div className="field">
          <div>
            <h2>{finding}</h2>
            {(isAlone || !analysis.complete) && <p className="aside">{completeness}</p>}
          </div>
          <div className="row">
            {boardLine.line.length > 0 && <Button onClick={() => showLine(twin)}>Reset</Button>}
            {isAlone && <CopyButton text={solutionText} label="Copy the solution" />}
          </div>
        </div>
        <SheetView sheet={sheet} {...boardLine}>
          {board && resisted && board.line.length > 0 && !board.isWritten && (
            <FromHere problem={problem} plies={board.plies} {...boardLine} />
          )}
          {usual !== undefined && (
            <Button onClick={() => amend(withDraft(lab, withTurn(draft!, usual)))}>
              Let {playerName(game, usual)} begin, as is the custom
            </Button>
          )}
          {mayBeMeant && <Button onClick={() => change({ intended: length })}>All {length} are meant</Button>}
          {!analysis.complete && length < MOST_LINES && (
            <Button onClick={() => setSeconds(seconds * 5)}>Search longer</Button>
          )}
        </SheetView>
      </>
    );
  };

  const solutions = (board?: TwinBoard): ReactNode =>
    isAlone ? (
      solution(twins[0]!, 0, board)
    ) : (
      <>
        {twins.map((twin, index) => (
          <TwinSection
            key={twin.number}
            twin={twin}
            isShown={twin === shown}
            isAway={problems[index] !== undefined && !here.includes(twin)}
            onShow={() => showLine(twin)}
            onRemove={() => amend(withTwins(lab, lab.twins.toSpliced(twin.number - 1, 1)))}
          >
            {solution(twin, index, twin === shown ? board : undefined)}
          </TwinSection>
        ))}
        {solved.some(Boolean) && (
          <div className="row">
            <CopyButton text={solutionText}>Copy the solution</CopyButton>
          </div>
        )}
      </>
    );

  const fault = twins[0]!.problem.fault;
  return (
    <>
      <JobStatus job={job} label="Solving" share={share} />
      {shown ? (
        <OnBoard lab={lab} twin={shown} solved={solved[twins.indexOf(shown)]}>
          {solutions}
        </OnBoard>
      ) : (
        <>
          <Still rules={game} setup={draft} prompt={fault ?? 'Each twin is on another board.'} />
          {isAlone ? <p className="fault">{fault} Mend it under Edit.</p> : solutions()}
        </>
      )}
      {children(problems.some((problem, index) => problem && !isInsoluble(solved[index])))}
    </>
  );
}
