import { Gauge, Lightbulb } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { LEVELS } from '../../../engine/levels.ts';
import { pliesOf } from '../../../notation/plies.ts';
import type { Position } from '../../../rules/position.ts';
import type { Hint } from '../../illustrate/hint.ts';
import { arrows, type Layer } from '../../../drawing/pieces.ts';
import { pathOfMove } from '../../../drawing/play.ts';
import { movesLeft } from '../../../match/plan.ts';
import { seedOf } from '../../../match/seats.ts';
import { blend, PAPER, SUGGESTION } from '../../../drawing/palette.ts';
import { useInView } from '../../features/use-in-view.ts';
import { useJob, type Job } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import type { Opinion } from '../../workers/engine-jobs.ts';
import { positionTicket } from '../../workers/ticket.ts';
import { Analysis } from './Analysis.tsx';
import { dispatch } from './playing.ts';
import type { Turn } from './turn.ts';

const THINKING_MS = { hint: 700, analysis: 30_000 };
/** A series gets the time of each of its moves, up to so many. */
const MOST_MOVES_TIMED = 5;
const PLIES_DRAWN = 3;

/** The first moves of a line as arrows, each paler than the last. */
function lineLayer(position: Position, { codes }: Opinion): Layer {
  const plies = pliesOf(
    position,
    codes.slice(0, PLIES_DRAWN).map((code) => ({ code })),
  );
  return {
    trails: plies
      .flatMap(({ move, after }, ply) =>
        arrows([pathOfMove(after.previous!, move)], blend(SUGGESTION, PAPER, 0.3 * ply)),
      )
      .toReversed(),
  };
}

function useOpinion({ match, position }: Turn, wanted: boolean, purpose: keyof typeof THINKING_MS): Job<'think'> {
  const request = {
    milliseconds: THINKING_MS[purpose] * Math.min(movesLeft(position), MOST_MOVES_TIMED),
    seed: seedOf(match),
    level: LEVELS.length,
    named: match.named,
  };
  return useJob('think', wanted ? { ...request, position: positionTicket(match.game, position) } : undefined);
}

export interface Advice {
  /** A hint's words, once it has come. */
  readonly words: string | undefined;
  readonly layer: Layer | undefined;
  /** The analysis, and any failure. */
  readonly panel: ReactElement;
  readonly hintButton: ReactElement | false;
  readonly analysisSwitch: ReactElement | false;
}

/** Hints and analysis, which a room does not offer. `explain` makes a hint of the computer's line. */
export function useAdvice(
  turn: Turn,
  isClosed: boolean,
  explain: (position: Position, codes: readonly number[], named?: number) => Hint | undefined,
): Advice {
  const { match, position } = turn;
  const { named, analysing } = match;
  const [hinted, setHinted] = useState<{ position: Position; named: number | undefined }>();
  const hint = useOpinion(turn, !isClosed && hinted?.position === position && hinted.named === named, 'hint');
  const isAnalysed = analysing && position.moves.length > 0;
  const analysis = useOpinion(turn, isAnalysed, 'analysis');

  const tip = useMemo(
    () => explain(position, hint.result?.codes ?? [], named),
    [explain, position, hint.result, named],
  );
  useInView(match.game.board, hint.result, () => tip?.cells);

  const opinion = analysis.result ?? analysis.progress;
  return {
    words: tip?.words,
    layer: tip ?? (opinion && lineLayer(position, opinion)),
    panel: (
      <>
        {isAnalysed && <Analysis position={position} opinion={opinion} />}
        {[hint, analysis].map((job, index) => job.fault && <JobStatus key={index} job={job} label="" />)}
      </>
    ),
    hintButton: !match.room && (
      <Button
        icon={Lightbulb}
        label="Hint"
        aria-busy={hint.running}
        disabled={isClosed}
        onClick={() => setHinted({ position, named })}
      />
    ),
    analysisSwitch: !match.room && (
      <Button
        icon={Gauge}
        label="Analysis"
        role="switch"
        aria-checked={analysing}
        onClick={() => dispatch({ type: 'analyse', on: !analysing })}
      />
    ),
  };
}
