import { runs } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { capitalised } from '../../base/words.ts';
import { makeOptions } from '../../games/options.ts';
import { makePieces } from '../../games/pieces.ts';
import { describeOutcome } from '../../notation/outcome.ts';
import { describeDate } from '../../notation/pgn/dates.ts';
import { knownValue } from '../../notation/pgn/known-value.ts';
import { isArray } from '../../notation/pgn/write.ts';
import { outcomeOf, playersIn, positionAt, UNFINISHED, type GameRecord } from '../../notation/record.ts';
import { lineOf, stepsOf } from '../../notation/study/steps.ts';
import { gameChapter, isGame, type Chapter, type Step, type Study } from '../../notation/study/study.ts';
import { markupOf } from '../markup.ts';
import { tag, type Drawn } from '../tag.ts';
import { toolLayers } from '../tools/step.ts';
import { drawDiagram, subjectsOf, type Finish } from './diagram.ts';
import { hasNet, layOut, type Viewing } from './layout.ts';
import { PAGE_STYLE } from './page-style.ts';
import { isOnMainLine, pictureOfStep } from './steps.ts';

/** How a page's diagrams are drawn. */
export interface Setting extends Pick<Finish, 'style' | 'names'> {
  /** Of a chapter's step. A board that has no net is drawn as its map. */
  readonly viewingOf: (chapter: Chapter, index: number) => Viewing;
}

const MOST_DIAGRAMS = 400;
/** How many moves of the main line go by before a comment has a diagram, and before there is one regardless. */
const APART = { least: 6, most: 20 };

/** The steps that have a diagram: those with something to see, the end, and enough between to follow the game by. */
function illustrated(chapter: Chapter): Step[] {
  const steps = stepsOf(chapter);
  if (!isGame(chapter)) return [...steps];
  const end = chapter.line.length;
  let last = 0;
  return steps.filter((step) => {
    const { path, nth, drawings, task, show, caption } = step;
    const isShowing = drawings.length > 0 || task !== undefined || show !== undefined;
    if (!isOnMainLine(step)) return isShowing;
    const ply = path[0]!;
    const isDue = ply - last >= (caption ? APART.least : APART.most) && end - ply >= APART.least;
    const isEnd = nth === 0 && (ply === end || (ply === 0 && !isArray(chapter.game, chapter.start)));
    if (isShowing || isDue || isEnd) last = ply;
    return isShowing || isDue || isEnd;
  });
}

/** Who played what, where and when, leaving out what a title says. */
function factsOf({ game, tags }: Chapter, title: string): Drawn {
  const date = knownValue(tags['Date']) && describeDate(tags['Date']!);
  const rules = [game.definition.name, ...makeOptions(game), ...makePieces(game)].join(', ');
  const facts = [playersIn(tags).join(' v '), tags['Event'], tags['Site'], date, rules];
  const told = facts.filter((fact) => knownValue(fact) && fact !== title);
  return told.length > 0 && tag('p', { class: 'facts' }, told.join(' · '));
}

function endingOf(record: GameRecord): Drawn {
  const outcome = outcomeOf(record, positionAt(record, [record.line.length]));
  const result = record.result.replaceAll('1/2', '½').replaceAll('-', '–');
  // A result with no reason on the board may have come about in any way.
  const reason = outcome && outcome.reason !== 'resignation' && ` ${describeOutcome(record.game, outcome)}`;
  return record.result !== UNFINISHED && tag('p', {}, tag('b', {}, result), reason);
}

const numberOf = ({ move }: Step): string | undefined => move?.match(/^\d+/)?.[0];

/** Some steps of one line. A move keeps its number unless it runs on from the last. */
function paragraphOf(steps: readonly Step[]): Drawn {
  const depth = (steps[0]!.path.length - 1) / 2;
  const words = steps.flatMap((step, index): Drawn[] => {
    const { move, nth, caption, task } = step;
    const before = steps[index - 1];
    const runsOn = before && !before.caption && numberOf(before) === numberOf(step);
    const shown = nth === 0 && (runsOn ? move?.replace(/^\S+ /, '') : move);
    return [shown && tag(depth === 0 ? 'b' : 'span', { class: 'move' }, shown), caption, task && tag('i', {}, task)];
  });
  const spaced = words.filter(Boolean).map((word, index) => [index > 0 && ' ', word]);
  return spaced.length > 0 && tag('p', depth > 0 ? { class: 'aside', style: `--depth: ${depth}` } : {}, spaced);
}

function figureOf(chapter: Chapter, step: Step, setting: Setting): Drawn {
  const { game } = chapter;
  const picture = pictureOfStep(chapter, step, toolLayers(chapter, step));
  const viewing = setting.viewingOf(chapter, stepsOf(chapter).indexOf(step));
  const kind = viewing.kind === 'net' && !hasNet(game.board) ? 'map' : viewing.kind;
  const layout = layOut(game, { ...viewing, kind }, subjectsOf(picture));
  const mover = isGame(chapter) && !game.traits.simultaneous && game.players[chapter.start.setup.turn];
  const stipulation = step.move ? `After ${step.move}` : mover ? `${capitalised(mover)} to play` : undefined;
  return tag('figure', {}, drawDiagram(layout, picture, { ...setting, stipulation }).svg);
}

function bodyOf(chapter: Chapter, figures: ReadonlyMap<Step, Drawn>): Drawn {
  const paragraphs = runs(
    stepsOf(chapter),
    (before, step) =>
      lineOf(before) === lineOf(step) && !figures.has(before) && !(before.caption && isOnMainLine(before)),
  );
  return [
    paragraphs.map((steps) => [paragraphOf(steps), figures.get(steps.at(-1)!)]),
    isGame(chapter) && endingOf(chapter),
  ];
}

/** A game alone, under its own name, its players' or its board's. */
export function studyOfGame(record: GameRecord, name?: string): Study {
  const { tags, game } = record;
  const title = [name, playersIn(tags).join(' v '), tags['Event']].find(knownValue) ?? game.definition.name;
  return { title, chapters: [gameChapter(title, record)] };
}

/** Sets a study as one HTML file, which needs no other and runs no script. After each diagram it says what share is done. */
export function* typeset({ title, chapters }: Study, setting: Setting): Generator<number, string> {
  const pictured = chapters.flatMap((chapter) => illustrated(chapter).map((step) => ({ chapter, step })));
  if (pictured.length > MOST_DIAGRAMS)
    throw new InputError('too-large', `A page has ${MOST_DIAGRAMS} diagrams at most, and this would need more.`);
  const figures = new Map<Step, Drawn>();
  for (const { chapter, step } of pictured)
    yield figures.set(step, figureOf(chapter, step, setting)).size / pictured.length;

  const isAlone = chapters.length === 1 && chapters[0]!.title === title;
  const sections = chapters.map((chapter) =>
    tag(
      'section',
      {},
      !isAlone && [tag('h2', {}, chapter.title), factsOf(chapter, chapter.title)],
      bodyOf(chapter, figures),
    ),
  );
  const head = [
    tag('meta', { charset: 'utf-8' }),
    tag('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    tag('title', {}, title),
    tag('style', {}, PAGE_STYLE),
  ];
  const header = tag('header', {}, tag('h1', {}, title), isAlone && factsOf(chapters[0]!, title));
  const page = tag('html', { lang: 'en' }, tag('head', {}, head), tag('body', {}, header, tag('main', {}, sections)));
  return `<!doctype html>\n${markupOf(page)}\n`;
}
