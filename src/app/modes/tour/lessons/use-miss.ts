import { useEffect, useEffectEvent } from 'react';
import type { Progress, Result } from '../../../../lab/lessons/progress.ts';
import { whyIllegal } from '../../../../rules/illegal.ts';
import { checksOn, without } from '../../../../rules/inspect.ts';
import type { Placement } from '../../../../rules/pieces.ts';
import type { Move } from '../../../../rules/position.ts';
import type { Layer } from '../../../../drawing/pieces.ts';
import { checkLayer, travelLayer } from '../../../../drawing/play.ts';
import { motionAfterDrag, motionOf } from '../../../picture/move-motion.ts';
import { DANGER } from '../../../../drawing/palette.ts';
import type { Motion } from '../../../../drawing/picture.ts';
import { describeRefusal } from '../../../features/move-input.ts';
import { bringIntoView } from '../../../stage/show.ts';
import { useStateFor } from '../../../ui/use-state-for.ts';
import { REPLY_PAUSE_MS } from '../exercise.tsx';
import { lessonLayers } from './pictures.ts';

/** A wrong try, as it stands on the board until it is taken back. */
export interface Miss {
  readonly words: string;
  readonly pieces: Placement;
  readonly layers: readonly (Layer | undefined)[];
  readonly motion?: Motion | undefined;
  readonly cells: readonly number[];
  /** What it becomes once the opponent has answered. */
  readonly answered?: (() => Miss) | undefined;
}

export function missOf(before: Progress, move: Move, { progress, reply }: Result, dragged: boolean): Miss {
  const { words, position } = progress;
  return {
    words,
    pieces: position.setup.pieces,
    layers: lessonLayers(progress, []),
    motion: (dragged ? motionAfterDrag : motionOf)(before.position, move),
    cells: [move.to],
    answered:
      reply &&
      (() => ({
        words,
        pieces: reply.position.play(reply.move).setup.pieces,
        layers: [travelLayer(reply.position, reply.move, DANGER)],
        motion: motionOf(reply.position, reply.move),
        cells: [reply.move.to, reply.move.from],
      })),
  };
}

/** A king put where he may not go, with the checks that forbid it. */
export function stepIntoCheck({ position }: Progress, from: number, to: number): Miss {
  const { rules, setup } = position;
  const pieces = without(setup.pieces, from).set(to, setup.pieces.get(from)!);
  return {
    words: describeRefusal(whyIllegal(position, from, to)),
    pieces,
    layers: [checkLayer({ rules, setup: { ...setup, pieces } })],
    cells: [to, ...checksOn(rules, pieces, setup.turn).map((check) => check.from)],
  };
}

/** The wrong try on the board, if there is one. It lapses when the lesson moves on. */
export function useMiss(progress: Progress): [Miss | undefined, (miss: Miss | undefined) => void] {
  const [miss, setMiss] = useStateFor<Miss>(progress);
  const answer = useEffectEvent(() => setMiss(miss?.answered?.()));
  useEffect(() => {
    if (miss) bringIntoView(progress.position.rules.board, miss.cells);
    const timer = miss?.answered && setTimeout(answer, (miss.motion?.duration ?? 0) + REPLY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [progress, miss]);
  return [miss, setMiss];
}
