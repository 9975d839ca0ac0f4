import type { ReactElement } from 'react';
import { quoted } from '../../../../base/words.ts';
import type { Game } from '../../../../games/definition.ts';
import { PUPIL, type Lesson } from '../../../../lab/lessons/lesson.ts';
import { against, GENTLEST } from '../../../../match/match.ts';
import { startIfAny } from '../../../../notation/position.ts';
import { screenOf } from '../../../model/address.ts';
import { FIRST_LESSON, type Learning } from '../../../model/learning.ts';
import { EmptyBoard } from '../../../features/EmptyBoard.tsx';
import { posed } from '../../../model/posed.ts';
import { visit } from '../../../state/workspace.ts';
import { useJob } from '../../../state/use-job.ts';
import { Button } from '../../../ui/Button.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { ticketOf } from '../../../workers/ticket.ts';
import type { Itinerary } from '../StepPanel.tsx';
import { useLessonsDone } from './done.ts';
import { LessonStep } from './LessonStep.tsx';

/** A game against the gentlest computer. With no array to play from, the way to it is through the editor. */
function endOf(game: Game): Itinerary['end'] {
  const seats = against({ game }, GENTLEST, PUPIL).join('.');
  return {
    label: startIfAny(game) ? 'Play a game' : 'Set up a game',
    go: () => visit(screenOf('play', posed(game), { seats })),
  };
}

/** The empty board, while there is no lesson to put on it. */
function NoLesson({ game, prompt, children }: { game: Game; prompt: string; children: ReactElement }): ReactElement {
  return (
    <div className="stack tour">
      <EmptyBoard game={game} prompt={prompt} />
      <h2>Lessons</h2>
      {children}
    </div>
  );
}

export function Lessons({ learning }: { learning: Learning }): ReactElement {
  const { game, view, set } = learning;
  const job = useJob('course', { game: ticketOf(game), seed: set });
  const done = useLessonsDone(game);
  const course = job.result;
  if (!course)
    return (
      <NoLesson game={game} prompt={job.running ? 'Making the lessons…' : 'The lessons have not been made.'}>
        <JobStatus job={job} label="Finding positions on this board" />
      </NoLesson>
    );

  const open = ({ name }: Pick<Lesson, 'name'>): void =>
    visit({
      ...learning,
      view: { ...view, camera: undefined, level: undefined },
      note: undefined,
      lesson: name,
      moves: '',
    });
  const index = learning.lesson === FIRST_LESSON ? 0 : course.findIndex(({ name }) => name === learning.lesson);
  const lesson = course[index];
  const end = endOf(game);
  if (!lesson) {
    const [first] = course;
    return (
      <NoLesson
        game={game}
        prompt={
          first
            ? `This game has no lesson called ${quoted(learning.lesson)}.`
            : 'No piece can move on this board, so it has no lessons.'
        }
      >
        <Button tone="primary" onClick={first ? () => open(first) : end.go}>
          {first ? 'Go to the first lesson' : end.label}
        </Button>
      </NoLesson>
    );
  }

  const stops = course.map((other) => ({
    title: other.title,
    isDone: done.includes(other.name),
    go: () => open(other),
  }));
  return (
    <LessonStep
      key={`${set} ${lesson.name}`}
      learning={learning}
      lesson={lesson}
      itinerary={{ title: 'Lessons', stops, index, end }}
    />
  );
}
