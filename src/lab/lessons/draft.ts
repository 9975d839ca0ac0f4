import { minBy } from '../../base/collections.ts';
import type { Lesson } from './lesson.ts';

const ENOUGH_DRAFTS = 4;

/** A lesson that works, and how well it teaches. */
export interface Draft extends Pick<Lesson, 'text' | 'pieces' | 'hero'> {
  readonly merit: number;
}

/** The best of the first few tries that come off. */
export function bestOf<T extends { merit: number }>(tries: number, draw: () => T | undefined): T | undefined {
  const drafts: T[] = [];
  for (let tried = 0; tried < tries && drafts.length < ENOUGH_DRAFTS; tried++) {
    const draft = draw();
    if (draft) drafts.push(draft);
  }
  return minBy(drafts, ({ merit }) => -merit);
}
