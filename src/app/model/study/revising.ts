import type { Params } from '../../../base/params.ts';
import type { Game } from '../../../games/definition.ts';
import { nameOf } from '../../../geometry/board.ts';
import { describeStipulation } from '../../../lab/solver/stipulation.ts';
import { playersIn } from '../../../notation/record.ts';
import { asGame, withSlide, withSlides, type Revised } from '../../../notation/study/edits.ts';
import { setupOfStep, stepsOf } from '../../../notation/study/steps.ts';
import { diagramChapter, gameChapter, type Chapter, type Slide, type Study } from '../../../notation/study/study.ts';
import { withheld } from '../../../match/secrecy.ts';
import type { Placement } from '../../../rules/pieces.ts';
import { setupOf, type Setup } from '../../../rules/setup.ts';
import type { Screen } from '../address.ts';
import { gameOf } from '../designing.ts';
import { changesBetween, fitted, withPieces } from '../editing.ts';
import { exploreCodec } from '../exploration.ts';
import { ownLabSetup } from '../lab-moves.ts';
import { touringOf, type Studying } from '../touring.ts';
import { pack } from './packing.ts';
import { touringAt, type Standing } from './standing.ts';

/** A study of the user's own, at one of its chapters. Throws an `InputError` if it is too large, as do those below. */
export function studyingOf(study: Study, editing: boolean, number: number = 0, at: number = 0): Studying {
  const source = pack(study);
  return { ...touringAt(touringOf(source, study.chapters[number]!.game), study, number, at), source, editing };
}

/** The title is kept as it was typed, even while that is blank. */
export const titleOf = ({ touring: { source }, study }: Standing): string =>
  (typeof source === 'object' ? source : study).title;

/** The study with other chapters. The step on screen stays there if its chapter does, and otherwise `number` is opened. */
export function withChapters(standing: Standing, chapters: readonly Chapter[], number?: number): Studying {
  const study = { title: titleOf(standing), chapters };
  const kept = number === undefined ? chapters.indexOf(standing.chapter) : -1;
  if (kept < 0) return studyingOf(study, true, Math.min(number ?? standing.number, chapters.length - 1));
  return { ...studyingOf(study, true, kept, standing.index), view: standing.touring.view };
}

/** The study with the chapter on screen changed. The board stays as it is turned. */
export function withChapter(standing: Standing, { chapter, index }: Revised): Studying {
  const { study, number, touring } = standing;
  const chapters = study.chapters.with(number, chapter);
  return { ...studyingOf({ title: titleOf(standing), chapters }, true, number, index), view: touring.view };
}

/** The study with another view for the step on screen. With none, the step keeps the view of the steps before it. */
export function withView(standing: Standing, view: Params | undefined): Studying {
  const { study, number, chapter, index, step } = standing;
  const chapters = study.chapters.with(number, withSlide(chapter, step, { view }));
  return studyingOf({ title: titleOf(standing), chapters }, true, number, index);
}

export const withTitle = ({ touring, study }: Standing, title: string): Studying => ({
  ...touring,
  source: pack({ ...study, title }),
});

/** A chapter named after its board. It is a game if it can be, and otherwise a diagram. */
export function freshChapter(game: Game, setup: Setup): Chapter {
  const diagram = diagramChapter(game.definition.name, game, setup);
  return asGame(diagram) ?? diagram;
}

/** A chapter that has no moves, under other rules, and without the pieces that those do not have. */
export function underRules(chapter: Chapter, game: Game): Chapter {
  const steps = stepsOf(chapter);
  const diagram = diagramChapter(chapter.title, game, fitted(game, setupOfStep(chapter, steps[0]!)));
  const slides = steps.map((step) => ({ ...step, setup: step.setup && fitted(game, step.setup) }));
  return withSlides({ ...diagram, tags: chapter.tags }, [0], slides);
}

/** What a screen shows, as a chapter. A screen that has no position of its own has `pieces` in sight. */
export function chapterOfScreen(screen: Screen, pieces: Placement = new Map(), slide: Partial<Slide> = {}): Chapter {
  const [first, { game }] = [{ path: [0], nth: 0 }, screen];
  const title = game.definition.name;
  if (screen.mode === 'play') {
    const { record } = withheld(screen);
    return gameChapter(playersIn(record.tags).join(' v ') || title, record);
  }
  if (screen.mode === 'explore') {
    const { tool, family, line, measure, goal, together } = exploreCodec.write(screen);
    const show = {
      tool: tool ?? screen.tool,
      cell: nameOf(game.board, screen.active),
      family,
      line,
      measure,
      goal,
      together,
    };
    return withSlide(diagramChapter(title, game, withPieces(game, screen.origin, screen.pieces)), first, {
      ...slide,
      show,
    });
  }
  const own = screen.mode === 'lab' ? (ownLabSetup(screen) ?? screen.draft) : undefined;
  const setup = own && (pieces.size === 0 || changesBetween(own.pieces, pieces) === 0) ? own : setupOf(pieces);
  const isProblem = screen.mode === 'lab' && screen.posed;
  const caption = isProblem ? `${describeStipulation({ rules: game, setup }, screen.stipulation)}.` : '';
  const diagram = diagramChapter(title, screen.mode === 'design' ? gameOf(screen) : game, setup);
  return withSlide(diagram, first, { ...slide, caption });
}
