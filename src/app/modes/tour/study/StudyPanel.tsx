import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { loadGame } from '../../../../games/registry.ts';
import { newMatch } from '../../../../match/match.ts';
import { describeDate } from '../../../../notation/pgn/dates.ts';
import { knownValue } from '../../../../notation/pgn/known-value.ts';
import { playersIn } from '../../../../notation/record.ts';
import { answerTo, positionOfStep, stepsOf } from '../../../../notation/study/steps.ts';
import type { Chapter } from '../../../../notation/study/study.ts';
import { taskAt } from '../../../../notation/study/tasks.ts';
import { posed } from '../../../model/posed.ts';
import type { Standing } from '../../../model/study/standing.ts';
import { TOURS } from '../../../model/tours/index.ts';
import { visit } from '../../../state/workspace.ts';
import { StepPanel, type Itinerary, type StepProps } from '../StepPanel.tsx';
import { goToChapter, useEndKeys, wayTo } from './going.ts';
import { StepList } from './StepList.tsx';
import { ReaderMenu } from './ReaderMenu.tsx';

/** An answer's caption up to this length is shown under the question's, and a longer one in its place. */
const LONGEST_PRAISE = 160;

interface Props extends Partial<StepProps> {
  readonly standing: Standing;
  readonly show: StepProps['show'];
  /** The reader has done the step's task in a way of their own. */
  readonly isSolved?: boolean;
  /** It is said in place of the task or the prompt. */
  readonly remark?: string | undefined;
  /** Takes back something of the reader's, before any step is gone back. */
  readonly onBack?: (() => void) | undefined;
}

function wordsOf({ chapter, index, step }: Standing, isSolved: boolean): { text: string; praise?: string | undefined } {
  const isAnswer = step.task === undefined && index > 0 && answerTo(chapter, index - 1) === step;
  const [question, answer] = stepsOf(chapter).slice(isSolved ? index : index - 1);
  if (!isSolved && !isAnswer) return { text: step.caption };
  return answer!.caption.length > LONGEST_PRAISE || !question!.caption
    ? { text: answer!.caption }
    : { text: question!.caption, praise: answer!.caption || undefined };
}

/** Who played a chapter's game, where and when, so far as its title does not say. */
function occasionOf({ title, tags }: Chapter): string {
  const players = playersIn(tags).join(' v ');
  const parts = players ? [players, tags['Event'], describeDate(tags['Date'] ?? '')] : [];
  return parts.filter((part) => knownValue(part) && !title.includes(part!)).join(' · ');
}

/** A tour leads into its game. A talk ends on its last step, however often the clicker is pressed. */
function endOf(standing: Standing): Itinerary['end'] {
  const tour = TOURS.find(({ id }) => id === standing.touring.source);
  return tour
    ? { label: 'Play a game', go: () => visit(newMatch(posed(loadGame(tour.game)))) }
    : { label: 'Start again', icon: RotateCcw, isOptional: true, go: () => goToChapter(standing, 0) };
}

/** The words of a step of any study, and the way on. */
export function StudyPanel({
  standing,
  show,
  isSolved = false,
  remark,
  onBack,
  children,
  ...props
}: Props): ReactElement {
  const { study, number, chapter, index, step } = standing;
  useEndKeys(standing);
  const task = taskAt(chapter, index);
  const open = isSolved ? undefined : task;
  const { text, praise } = wordsOf(standing, isSolved);
  const cue = open?.ask ?? praise;
  const occasion = occasionOf(chapter);
  const itinerary: Itinerary = {
    title: study.title,
    stops: study.chapters.map(({ title }, other) => ({ title, go: () => goToChapter(standing, other) })),
    index: number,
    end: endOf(standing),
    within: {
      index,
      count: stepsOf(chapter).length,
      back: onBack ?? wayTo(standing, index - 1),
      on: wayTo(standing, index + (task?.answer ? 2 : 1)),
    },
  };
  const kind = open?.move ? 'move' : open?.cells.length ? 'cell' : 'open';

  return (
    <StepPanel
      itinerary={itinerary}
      text={text}
      byline={occasion}
      menu={<ReaderMenu standing={standing} />}
      onReveal={open?.answer && wayTo(standing, index + 1)}
      {...props}
      show={{
        ...show,
        prompt: remark ?? cue ?? show.prompt,
        task: open && { ask: open.ask, kind, position: positionOfStep(chapter, step) },
      }}
    >
      {cue && <p className={`task ${open ? '' : 'done'}`}>{cue}</p>}
      <StepList standing={standing} keepsAnswers />
      {children}
    </StepPanel>
  );
}
