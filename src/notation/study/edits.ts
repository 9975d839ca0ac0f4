import { attempt } from '../../base/attempt.ts';
import { Position, type Move } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { promoted, truncated, withComment, withMove } from '../record-edits.ts';
import { commentAt, newRecord, type Place, type Placed } from '../record.ts';
import { makeSan } from '../write-move.ts';
import { makeSlides, parseSlides } from './slides.ts';
import { indexOfStep, setupOfStep, stepsOf } from './steps.ts';
import { BLANK_SLIDE, isGame, type Chapter, type GameChapter, type Slide, type Step } from './study.ts';

/** A chapter, and the step of it that an edit leads to. */
export interface Revised {
  readonly chapter: Chapter;
  readonly index: number;
}

const slidesAt = (chapter: Chapter, path: Place): Slide[] =>
  parseSlides(chapter.game, isGame(chapter) ? commentAt({ record: chapter, path }) : chapter.comment);

/** A chapter with other steps on one of its positions. With none, that has one blank step. */
export function withSlides(chapter: Chapter, path: Place, slides: readonly Slide[]): Chapter {
  const comment = makeSlides(chapter.game, slides);
  return { ...chapter, ...(isGame(chapter) ? withComment({ record: chapter, path }, comment) : { comment }) };
}

export function withSlide(
  chapter: Chapter,
  { path, nth }: Pick<Step, 'path' | 'nth'>,
  changes: Partial<Slide>,
): Chapter {
  const slides = slidesAt(chapter, path);
  return withSlides(chapter, path, slides.with(nth, { ...slides[nth]!, ...changes }));
}

/** A list with one of its items taken to another place. */
export const moved = <T>(items: readonly T[], from: number, to: number): T[] =>
  items.toSpliced(from, 1).toSpliced(to, 0, items[from]!);

/** Picks and orders the steps on one position. Each step of a diagram keeps the pieces that it showed. */
function rearranged(chapter: Chapter, path: Place, arrange: (slides: readonly Slide[]) => Slide[]): Chapter {
  if (isGame(chapter)) return withSlides(chapter, path, arrange(slidesAt(chapter, path)));
  const whole = arrange(stepsOf(chapter).map((step) => ({ ...step, setup: setupOfStep(chapter, step) })));
  const slides = whole.map((slide, at) =>
    at === 0 || slide.setup === whole[at - 1]!.setup ? { ...slide, setup: undefined } : slide,
  );
  return withSlides({ ...chapter, setup: whole[0]?.setup ?? chapter.setup }, path, slides);
}

/** Adds a step on the same position. */
export function withStepAfter(chapter: Chapter, index: number, slide: Partial<Slide> = {}): Revised {
  const { path, nth } = stepsOf(chapter)[index]!;
  const slides = slidesAt(chapter, path).toSpliced(nth + 1, 0, { ...BLANK_SLIDE, ...slide });
  return { chapter: withSlides(chapter, path, slides), index: index + 1 };
}

/** Undefined if there is no step on the same position to change places with. */
export function withStepShifted(chapter: Chapter, index: number, by: 1 | -1): Revised | undefined {
  const { path, nth } = stepsOf(chapter)[index]!;
  if (stepsOf(chapter)[index + by]?.nth !== nth + by) return undefined;
  return { chapter: rearranged(chapter, path, (slides) => moved(slides, nth, nth + by)), index: index + by };
}

const revisedTo = (title: string, { record, path }: Placed): Revised => {
  const chapter = { ...record, title };
  return { chapter, index: indexOfStep(chapter, path) };
};

/** Whether a step is the only one on a move, so that it cannot go without the move and all that follows. */
export const isWholeMove = (chapter: Chapter, { path, move }: Step): boolean =>
  move !== undefined && slidesAt(chapter, path).length === 1;

export function withoutStep(chapter: Chapter, index: number): Revised {
  const step = stepsOf(chapter)[index]!;
  if (isGame(chapter) && isWholeMove(chapter, step))
    return revisedTo(chapter.title, truncated({ record: chapter, path: step.path }));
  return {
    chapter: rearranged(chapter, step.path, (slides) => slides.toSpliced(step.nth, 1)),
    index: step.nth > 0 ? index - 1 : index,
  };
}

/** Undefined unless the step is in a variation. */
export const withLinePromoted = (chapter: Chapter, { path }: Step): Revised | undefined =>
  isGame(chapter) && path.length > 1 ? revisedTo(chapter.title, promoted({ record: chapter, path })) : undefined;

/** Pieces cannot be set up under moves that have been played. */
export const hasMoves = (chapter: Chapter): boolean => isGame(chapter) && chapter.line.length > 0;

/** A chapter that has no moves, with other pieces from one step on. That makes it a diagram. */
export function withSetup(chapter: Chapter, step: Step, setup: Setup): Chapter {
  const { title, game, tags, comment } = chapter;
  const diagram = {
    title,
    game,
    tags,
    comment,
    setup: step.nth === 0 ? setup : setupOfStep(chapter, stepsOf(chapter)[0]!),
  };
  return withSlide(diagram, step, { setup: step.nth === 0 ? undefined : setup });
}

/** A diagram can become a game if all its steps show one position, which is legal and has a piece for every player. */
export function asGame(chapter: Chapter): GameChapter | undefined {
  if (isGame(chapter)) return chapter;
  const { title, game, tags, comment, setup } = chapter;
  const sides = new Set(Array.from(setup.pieces.values(), ({ player }) => player));
  if (sides.size < game.players.length || stepsOf(chapter).some((step) => step.setup)) return undefined;
  const start = attempt(() => Position.from(game, setup)).value;
  return start && { ...newRecord(game, start), title, tags, comment };
}

/** Plays a move from a step, as a new step unless the chapter has it already. */
export const withMovePlayed = (chapter: GameChapter, { path }: Step, position: Position, move: Move): Revised =>
  revisedTo(chapter.title, withMove({ record: chapter, path }, { code: move.code, san: makeSan(position, move) }));
