import { RotateCcw, Shuffle } from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import type { Game } from '../../../../games/definition.ts';
import type { Lesson } from '../../../../lab/lessons/lesson.ts';
import { answerTo, movesOf, resultOf, resumed, startOf } from '../../../../lab/lessons/progress.ts';
import { reachOf } from '../../../../lab/reach.ts';
import type { Move } from '../../../../rules/position.ts';
import { useMoveInput } from '../../../features/use-move-input.tsx';
import { compose } from '../../../../drawing/pieces.ts';
import { boardNotes } from '../../../model/card.ts';
import { LAST_SET, type Learning } from '../../../model/learning.ts';
import { showcaseAim } from '../../../../drawing/aim.ts';
import { promptOf } from '../../../features/move-input.ts';
import { useMoveMotion } from '../../../features/use-move-motion.ts';
import { bringIntoView } from '../../../stage/show.ts';
import { amend } from '../../../state/screen.ts';
import { visit } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { takingBack, TaskLine } from '../exercise.tsx';
import { StepPanel, type Itinerary } from '../StepPanel.tsx';
import { noteDone } from './done.ts';
import { cellsInPlay, lessonLayers, routesLayer } from './pictures.ts';
import { missOf, stepIntoCheck, useMiss } from './use-miss.ts';
import { useWalkInput } from './use-walk-input.ts';

interface Props {
  readonly learning: Learning;
  readonly lesson: Lesson;
  readonly itinerary: Itinerary;
}

/** What the rules card says of the thing that a lesson is named after. */
function ruleFor(game: Game, { title }: Lesson): string | undefined {
  const subject = title.toLowerCase().split(' ').at(-1);
  return boardNotes(game).find((note) => note.title.toLowerCase() === subject)?.text;
}

export function LessonStep({ learning, lesson, itinerary }: Props): ReactElement {
  const { game, view, moves, set } = learning;
  const { board } = game;
  const start = useMemo(() => startOf(game, lesson), [game, lesson]);
  const progress = useMemo(() => resumed(start, moves), [start, moves]);
  const rule = useMemo(() => ruleFor(game, lesson), [game, lesson]);
  const { position, made, isDone } = progress;
  const isWalk = lesson.aim === 'walk';
  const [motion, startMotion] = useMoveMotion(moves);
  const [miss, setMiss] = useMiss(progress);

  useEffect(() => {
    if (!miss) bringIntoView(board, cellsInPlay(progress));
  }, [board, progress, miss]);

  const attempt = (move: Move, dragged: boolean, isOwn: boolean = true): void => {
    const result = resultOf(progress, move);
    setMiss(result.isRight ? undefined : missOf(progress, move, result, dragged));
    if (!result.isRight) return;
    startMotion(movesOf(result.progress), position, move, dragged);
    amend({ ...learning, moves: movesOf(result.progress) });
    if (result.progress.isDone && isOwn) noteDone(game, lesson.name);
  };
  const walking = useWalkInput(
    position,
    isWalk && !isDone ? (made.at(-1)?.move.to ?? lesson.hero) : undefined,
    attempt,
  );
  const moving = useMoveInput(position, attempt, {
    closed: isDone ? 'this lesson is done' : undefined,
    showMoves: lesson.aim === 'escape' ? routesLayer : undefined,
  });
  const input = isWalk ? walking : moving;

  const choose = (cell: number): void => {
    const { hero, aim } = lesson;
    const isFlight =
      aim === 'escape' && !isDone && input.chosen === hero && reachOf(game, lesson.pieces, hero!).includes(cell);
    if (isFlight && !position.moves.some(({ to }) => to === cell)) setMiss(stepIntoCheck(progress, hero!, cell));
    else input.handlers.choose(cell);
  };
  const takeBack = (): void => setMiss(undefined);
  const refusal = miss?.words ?? (isDone ? undefined : input.refusal);
  const picture = miss
    ? { ...compose(game, miss.pieces, ...miss.layers), motion: miss.motion }
    : { ...compose(game, position.setup.pieces, ...lessonLayers(progress, input.layers)), motion };
  const hasWandered = isWalk && made.length > 0 && !(isDone && made.length === lesson.fewest);
  const again = miss ? takeBack : hasWandered ? () => amend({ ...learning, moves: '' }) : undefined;
  const another = (): void =>
    visit({
      ...learning,
      view: { ...view, camera: undefined },
      lesson: lesson.name,
      set: (set % LAST_SET) + 1,
      moves: '',
    });

  return (
    <StepPanel
      itinerary={itinerary}
      text={lesson.text}
      onReveal={isDone ? undefined : () => attempt(answerTo(progress), false, false)}
      show={{
        picture,
        handlers: miss ? takingBack(takeBack) : { ...input.handlers, choose },
        opening: showcaseAim(board, cellsInPlay(start)[0]!),
        ...promptOf({ ...input, refusal }, progress.words),
        note: miss ? undefined : input.note,
      }}
      actions={
        again ? (
          <Button
            icon={RotateCcw}
            label={miss ? 'Try again' : 'Start again'}
            tone={miss ? 'primary' : 'plain'}
            onClick={again}
          />
        ) : (
          isDone && <Button icon={Shuffle} label="Another like this" onClick={another} />
        )
      }
    >
      <TaskLine isMissed={miss !== undefined} isDone={isDone}>
        {miss?.words ?? (isDone ? progress.words : lesson.ask)}
      </TaskLine>
      {miss && <p className="aside lesson-rule">Choose any cell to take it back and try again.</p>}
      {rule && !miss && <p className="aside lesson-rule">{rule}</p>}
      {input.picker}
    </StepPanel>
  );
}
