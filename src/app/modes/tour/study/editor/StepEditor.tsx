import { CircleHelp, VideoOff } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { LOOK_ONLY } from '../../../../../drawing/picture.ts';
import type { Layer } from '../../../../../drawing/pieces.ts';
import { toolLayers } from '../../../../../drawing/tools/step.ts';
import { positionAt } from '../../../../../notation/record.ts';
import { asGame, hasMoves, withMovePlayed } from '../../../../../notation/study/edits.ts';
import type { GameChapter } from '../../../../../notation/study/study.ts';
import type { Move } from '../../../../../rules/position.ts';
import { promptOf } from '../../../../features/move-input.ts';
import { MoveEntry } from '../../../../features/MoveEntry.tsx';
import { useMoveInput } from '../../../../features/use-move-input.tsx';
import { describeTurn } from '../../../../illustrate/status.ts';
import type { Standing } from '../../../../model/study/standing.ts';
import { useShow, type Show } from '../../../../stage/show.ts';
import { useGrip } from '../../../../stage/use-pen.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Choice } from '../../../../ui/Choice.tsx';
import { wayTo } from '../going.ts';
import { momentOf, useStepShow } from '../use-step-show.ts';
import { forgetView, keepView, reviseChapter, reviseStep } from './revise.ts';
import { SetUpFields, useArranging } from './SetUp.tsx';
import { ShowField } from './ShowField.tsx';
import { Caption, TaskField } from './Words.tsx';

const TOOLS = [
  { value: 'move', label: 'Move' },
  { value: 'set up', label: 'Set up' },
  { value: 'draw', label: 'Draw' },
] as const;

/** The step's board, with a tool's layers in place of what else it shows, if there are any. */
type Staging = (layers: readonly (Layer | undefined)[]) => Omit<Show, 'handlers' | 'prompt'>;

function Staged({ show }: { show: Show }): undefined {
  useShow(show);
}

interface PlayingProps {
  readonly standing: Standing;
  readonly chapter: GameChapter;
  readonly stage: Staging;
  readonly holdStill: () => void;
}

function Playing({ standing, chapter, stage, holdStill }: PlayingProps): ReactElement {
  const position = positionAt(chapter, standing.step.path);
  const play = (move: Move, dragged: boolean = false): void => {
    if (dragged) holdStill();
    reviseChapter(standing, withMovePlayed(chapter, standing.step, position, move));
  };
  const input = useMoveInput(position, play);
  const { handlers, layers, note, chosen, picker } = input;
  const usual = `${describeTurn(position)}${position.hasMove ? ' Each move that you play is a step.' : ''}`;
  useShow({ ...stage(chosen === undefined ? [] : layers), ...promptOf(input, usual), handlers, note });
  return (
    <>
      <MoveEntry position={position} closed={undefined} thinking={false} onMove={play} />
      {picker}
    </>
  );
}

/** The tools for one chapter's steps. Moving makes a new step, and all else changes the one on screen. */
export function StepEditor({ standing }: { standing: Standing }): ReactElement {
  const { chapter, index, step } = standing;
  const moment = momentOf(chapter, step);
  const { staged, holdStill } = useStepShow(standing, moment);
  const [isSettingUp, setSettingUp] = useState(moment.pieces.size === 0);
  const isDrawing = useGrip(({ inHand }) => inHand);
  const arranging = useArranging(standing, isSettingUp, holdStill);
  const playable = useMemo(() => asGame(chapter), [chapter]);
  const shown = useMemo(() => toolLayers(chapter, step), [chapter, step]);

  const stage: Staging = (layers) => ({
    ...staged(...(layers.some(Boolean) ? layers : shown)),
    keeper: { drawings: step.drawings, keep: (drawings) => reviseStep(standing, { drawings }) },
    keepView: (view) => keepView(standing, view),
    steps: { back: wayTo(standing, index - 1), on: wayTo(standing, index + 1) },
  });
  const pick = (tool: (typeof TOOLS)[number]['value']): void => {
    useGrip.setState({ inHand: tool === 'draw' });
    if (tool !== 'draw') setSettingUp(tool === 'set up');
  };
  const byHand = hasMoves(chapter)
    ? { handlers: LOOK_ONLY, prompt: 'Moves have been played in this chapter.' }
    : { handlers: arranging.handlers, prompt: arranging.hint };
  const isTask = step.task !== undefined;

  return (
    <>
      <div className="row step-tools">
        <Choice
          className="tight"
          label="On the board"
          alternatives={TOOLS}
          value={isDrawing ? 'draw' : isSettingUp ? 'set up' : 'move'}
          onChange={pick}
        />
        {step.view && (
          <Button
            icon={VideoOff}
            title="This step keeps the board as you turned it"
            onClick={() => forgetView(standing)}
          >
            Forget view
          </Button>
        )}
        <Button
          icon={CircleHelp}
          title="Make this step a task for the audience"
          aria-pressed={isTask}
          onClick={() => {
            setSettingUp(false);
            reviseStep(standing, { task: isTask ? undefined : '' });
          }}
        >
          Task
        </Button>
      </div>
      {isSettingUp && !isDrawing ? (
        <SetUpFields standing={standing} arranging={arranging} />
      ) : (
        <>
          {isTask && <TaskField key={`task ${index}`} standing={standing} />}
          <Caption key={index} standing={standing} />
          <ShowField standing={standing} />
        </>
      )}
      {playable && !isSettingUp ? (
        <Playing standing={standing} chapter={playable} stage={stage} holdStill={holdStill} />
      ) : (
        <Staged show={{ ...stage([arranging.layer]), ...byHand }} />
      )}
    </>
  );
}
