import { attempt } from '../../../../../base/attempt.ts';
import type { View } from '../../../../../drawing/view.ts';
import { withSlide, type Revised } from '../../../../../notation/study/edits.ts';
import type { Chapter, Slide } from '../../../../../notation/study/study.ts';
import { withChapter, withChapters, withView } from '../../../../model/study/revising.ts';
import type { Standing } from '../../../../model/study/standing.ts';
import type { Studying, Touring } from '../../../../model/touring.ts';
import { keptView } from '../../../../stage/snapshot.ts';
import { workspace } from '../../../../state/workspace.ts';

let last: { readonly source: Touring['source']; readonly run: string | undefined } | undefined;

/** Makes an edit, unless it is refused. Those in a row that have the same `run`, such as a field's keystrokes, are undone together. */
export function revise({ touring }: Standing, edited: () => Studying, run?: string): void {
  const { value, fault } = attempt(edited);
  if (!value) return workspace.tell(fault);
  workspace.amend(value, run !== undefined && last?.run === run && last.source === touring.source);
  last = { source: value.source, run };
}

export const reviseChapter = (standing: Standing, revised: Revised, run?: string): void =>
  revise(standing, () => withChapter(standing, revised), run);

export function reviseStep(standing: Standing, changes: Partial<Slide>, field?: string): void {
  const { number, chapter, index, step } = standing;
  reviseChapter(
    standing,
    { chapter: withSlide(chapter, step, changes), index },
    field && `${field} ${number} ${index}`,
  );
}

/** A step is shown as its author last turned it. */
export function keepView(standing: Standing, view: View): void {
  const { touring, number, index } = standing;
  revise(standing, () => ({ ...withView(standing, keptView({ ...touring, view })), view }), `view ${number} ${index}`);
}

export const forgetView = (standing: Standing): void => revise(standing, () => withView(standing, undefined));

/** Puts some chapters after the one on screen, and opens the first of them. */
export function addChapters(standing: Standing, added: readonly Chapter[]): void {
  const { study, number } = standing;
  revise(standing, () => withChapters(standing, study.chapters.toSpliced(number + 1, 0, ...added), number + 1));
}
