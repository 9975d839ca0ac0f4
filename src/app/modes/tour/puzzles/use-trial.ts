import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { cyclic } from '../../../../base/collections.ts';
import type { Judgement } from '../../../../lab/puzzles/judge.ts';
import { positionAfter, readTrial, replyTo, upToOwn } from '../../../../lab/puzzles/trial.ts';
import type { Problem } from '../../../../lab/solver/solutions.ts';
import { isResisted } from '../../../../lab/solver/stipulation.ts';
import { makePlies, plyOf, type Ply } from '../../../../notation/plies.ts';
import { moveWith, type Move, type Position } from '../../../../rules/position.ts';
import type { Motion } from '../../../../drawing/picture.ts';
import { useMoveMotion } from '../../../features/use-move-motion.ts';
import { runJobPatiently, useJob, useWork, type JobControls } from '../../../state/use-job.ts';
import type { TrialRequest } from '../../../workers/compose-jobs.ts';
import { positionTicket } from '../../../workers/ticket.ts';
import { REPLY_PAUSE_MS } from '../exercise.tsx';

export interface Trial {
  /** The moves on the board, a refutation included. */
  readonly plies: readonly Ply[];
  /** In which the next move is made. */
  readonly position: Position;
  readonly motion: Motion | undefined;
  /** `waiting` while a move is being judged or answered. */
  readonly state: 'open' | 'waiting' | 'wrong' | 'refuted' | 'solved' | 'unsolvable';
  readonly words: string;
  /** Whatever is being worked out. */
  readonly job: JobControls;
  readonly play: (move: Move, dragged: boolean) => void;
  readonly reveal: () => void;
  readonly takeBack: () => void;
  readonly restart: () => void;
  /** Goes back to the key, and meets it with the defence of another variation. */
  readonly vary: (() => void) | undefined;
}

function stateOf(judgement: Judgement | undefined, isAnswered: boolean): Trial['state'] {
  if (judgement?.result === 'wrong') return isAnswered && judgement.replies.length > 0 ? 'refuted' : 'wrong';
  if (!judgement || !isAnswered) return 'waiting';
  return judgement.result === 'solved' ? 'solved' : 'open';
}

/**
 * A puzzle being tried. The moves are the address's, and a worker judges the solver's last. `onSolved` hears of a solution
 * that was played here, with no move shown.
 */
export function useTrial(
  problem: Problem,
  moves: string,
  onMoves: (moves: string) => void,
  onSolved?: () => void,
): Trial {
  const { game, stipulation } = problem;
  const written = useMemo(() => readTrial(problem, moves), [problem, moves]);
  const own = upToOwn(problem, written);
  const requestFor = (line: readonly Ply[]): TrialRequest => ({
    position: positionTicket(game, problem.position),
    stipulation,
    codes: line.map(({ move }) => move.code),
  });
  const judging = useJob('judge', own.length > 0 ? requestFor(own) : undefined);
  const judgement = judging.result;
  const isWrong = judgement?.result === 'wrong';
  const [reply] = judgement?.replies ?? [];

  // A refutation is not in the address, since with three players it may be out of turn.
  const [refuted, setRefuted] = useState<Judgement>();
  const isAnswered = reply === undefined || (isWrong ? refuted === judgement : written.length > own.length);
  const plies = useMemo(() => {
    const tried = upToOwn(problem, written);
    if (!isWrong) return written;
    return isAnswered && reply !== undefined ? [...tried, replyTo(tried.at(-1)!, reply)] : tried;
  }, [problem, written, isWrong, isAnswered, reply]);
  const position = useMemo(() => positionAfter(problem, plies), [problem, plies]);

  const [motion, startMotion] = useMoveMotion(makePlies(plies));
  const arrive = (line: readonly Ply[], dragged: boolean = false): string => {
    const { after, move } = line.at(-1)!;
    startMotion(makePlies(line), after.previous!, move, dragged);
    return makePlies(line);
  };

  const answer = useEffectEvent((code: number) => {
    const line = arrive([...own, replyTo(own.at(-1)!, code)]);
    if (isWrong) setRefuted(judgement);
    else onMoves(line);
  });
  const pause = (motion?.duration ?? 0) + REPLY_PAUSE_MS;
  useEffect(() => {
    const timer = isAnswered ? undefined : setTimeout(() => answer(reply), pause);
    return () => clearTimeout(timer);
  }, [judgement, isAnswered, reply, pause]);

  const help = useRef<'none' | 'given'>(undefined);
  const play = (move: Move, dragged: boolean): void => {
    help.current ??= 'none';
    onMoves(arrive([...plies, plyOf(position, move)], dragged));
  };

  const [asked, setAsked] = useState<readonly Ply[]>();
  const asking = useWork(asked === plies ? moves : undefined, async (signal) => {
    const code = await runJobPatiently('answer', requestFor(plies), signal);
    if (code === null) return null;
    help.current = 'given';
    play(moveWith(position, code), false);
    return code;
  });

  const state = asking.result === null ? 'unsolvable' : own.length === 0 ? 'open' : stateOf(judgement, isAnswered);
  const credit = useEffectEvent(() => help.current === 'none' && onSolved?.());
  useEffect(() => {
    if (judgement?.result === 'solved') credit();
  }, [judgement]);

  const [key, defence] = plies;
  const hasDefences = state === 'solved' && isResisted(stipulation) && plies.length > 2;
  const defences = useJob('judge', hasDefences ? requestFor([key!]) : undefined).result?.replies ?? [];
  const another = (): number => cyclic(defences, defences.indexOf(defence!.move.code) + 1);

  return {
    plies,
    position,
    motion,
    state,
    words: judgement?.words ?? '',
    job: asked === plies ? asking : judging,
    play,
    reveal: () => setAsked(plies),
    takeBack: () => onMoves(makePlies(own.slice(0, -1))),
    restart() {
      help.current = undefined;
      onMoves('');
    },
    vary: defences.length > 1 ? () => onMoves(arrive([key!, replyTo(key!, another())])) : undefined,
  };
}
