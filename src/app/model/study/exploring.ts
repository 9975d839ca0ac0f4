import { attempt } from '../../../base/attempt.ts';
import type { Game } from '../../../games/definition.ts';
import { makeSetup } from '../../../notation/position.ts';
import { setupOfStep } from '../../../notation/study/steps.ts';
import type { Chapter, Step } from '../../../notation/study/study.ts';
import { exploreCodec, type Exploration } from '../exploration.ts';
import type { Params } from '../../../base/params.ts';
import { posed } from '../posed.ts';

/** A step's board as Explore would have it, with the reader's changes. Parts that do not fit are passed over. */
export function explorationOfStep(game: Game, chapter: Chapter, step: Step, changes: Params = {}): Exploration {
  const position = makeSetup(chapter.game, setupOfStep(chapter, step));
  const read = (params: Params): Exploration | undefined =>
    attempt(() => exploreCodec.read(posed(game), { position, ...params, adding: undefined })).value;
  return read({ ...step.show, ...changes }) ?? read({ ...step.show }) ?? read({}) ?? exploreCodec.read(posed(game), {});
}
