import { runs } from '../../base/collections.ts';
import { readGame, readSetup } from '../pgn/read.ts';
import type { GameText } from '../pgn/split.ts';
import { playersIn, type Entry, type GameRecord, type Tags } from '../record.ts';
import { counterAt } from '../turns.ts';
import { withSlide } from './edits.ts';
import {
  gameChapter,
  isGame,
  LONGEST_TITLE,
  MOST_CHAPTERS,
  UNTITLED_STUDY,
  type Chapter,
  type Study,
} from './study.ts';
import { DIAGRAM, eventOf, OWN_TAG } from './write.ts';

/** Tags that say what the study itself holds. Like all that are looked for here, they are matched in any letter case. */
const STUDY_TAGS = ['studyname', 'chaptername', 'chaptermode', 'orientation', OWN_TAG.toLowerCase()];
const LICHESS_CHAPTER = /\blichess\.org\/study\/(\w+)/;

const isKnown = (value: string): boolean => !/^[?.\s]*$/.test(value);

const tagIn = (tags: Tags, name: string): string | undefined =>
  Object.entries(tags)
    .find(([other, value]) => other.toLowerCase() === name.toLowerCase() && value.trim())?.[1]
    .trim();

/** What tells a game's study from others, if it is in one. Older exports from lichess give only the chapter's address. */
const studyKeyOf = ({ tags }: GameText): string | undefined =>
  tagIn(tags, 'StudyName') ??
  LICHESS_CHAPTER.exec(['ChapterURL', 'Site', 'Source'].map((name) => tagIn(tags, name)).join(' '))?.[1];

/** A game that was saved here as a game stays one, wherever it first came from. */
export const isChapter = (game: GameText): boolean =>
  studyKeyOf(game) !== undefined && !/\bkind=(?!study)/.test(game.tags[OWN_TAG] ?? '');

/** The games of a file, with each study's chapters together and any other game alone. */
export const groupChapters = (games: readonly GameText[]): GameText[][] =>
  runs(games, (before, game) => isChapter(before) && studyKeyOf(game) === studyKeyOf(before) && !game.tags[OWN_TAG]);

/** With no tag to name it, a study is called what the events of lichess's chapters all begin with. */
function titleOfStudy(games: readonly GameText[]): string | undefined {
  const named = tagIn(games[0]!.tags, 'StudyName');
  const events = games.map(({ tags }) => tagIn(tags, 'Event') ?? '').filter(isKnown);
  const [first, ...others] = events
    .filter((event) => event.includes(': '))
    .map((event) => event.split(': ').slice(0, -1));
  const shared = first?.filter((_, at) =>
    others.every((parts) => first.slice(0, at + 1).join() === parts.slice(0, at + 1).join()),
  );
  const isOneEvent = events.length === games.length && new Set(events).size === 1;
  return named ?? (shared?.join(': ') || (isOneEvent ? events[0] : undefined));
}

function titleOfChapter({ tags, number }: GameText, study: string): string {
  const event = [tagIn(tags, 'Event') ?? ''].find(isKnown);
  const own = event?.startsWith(eventOf(study, '')) ? event.slice(eventOf(study, '').length) : undefined;
  return tagIn(tags, 'ChapterName') ?? own ?? (playersIn(tags).join(' v ') || (event ?? `Chapter ${number}`));
}

/** A lesson on lichess asks for each move of the side that it is seen from. */
function asLesson(record: GameRecord, solver: number): GameRecord {
  let counter = counterAt(record.start);
  const asks = record.line.map((entry) => {
    const { player } = counter;
    counter = counter.after(entry);
    return player === solver;
  });
  const asking = (comment: string | undefined): string => `${comment ?? ''} [%task]`.trim();
  return {
    ...record,
    comment: asks[0] ? asking(record.comment) : record.comment,
    line: record.line.map((entry, index): Entry =>
      asks[index + 1] ? { ...entry, comment: asking(entry.comment) } : entry,
    ),
  };
}

export interface ReadChapter {
  /** As much as could be read. */
  readonly chapter: Chapter | undefined;
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
}

function readContents(source: GameText, title: string): ReadChapter {
  const game = tagIn(source.tags, 'ChapterMode') === DIAGRAM ? undefined : readGame(source);
  // With no moves, a set-up that could not be played is still worth showing.
  const still = game?.record ? undefined : readSetup(source);
  if (still?.setup) return { chapter: { ...still, setup: still.setup, title }, faults: [], warnings: [] };
  const { record, faults, warnings } = game ?? readGame(source);
  return { chapter: record && gameChapter(title, record), faults, warnings };
}

export function readChapter(source: GameText, study: string = ''): ReadChapter {
  const title = titleOfChapter(source, study).slice(0, LONGEST_TITLE);
  const read = readContents(source, title);
  if (!read.chapter) return read;
  const isKept = ([name, value]: [string, string]): boolean =>
    isKnown(value) && !STUDY_TAGS.includes(name.toLowerCase()) && (name !== 'Event' || value !== eventOf(study, title));
  let chapter: Chapter = {
    ...read.chapter,
    tags: Object.fromEntries(Object.entries(read.chapter.tags).filter(isKept)),
  };

  const side = chapter.game.players.indexOf(tagIn(source.tags, 'Orientation')?.toLowerCase() ?? '');
  if (isGame(chapter) && tagIn(source.tags, 'ChapterMode') === 'gamebook')
    chapter = { ...chapter, ...asLesson(chapter, side < 0 ? chapter.start.setup.turn : side) };
  if (side > 0) chapter = withSlide(chapter, { path: [0], nth: 0 }, { view: { side: `${side + 1}` } });
  return { ...read, chapter };
}

export interface ReadStudy extends Omit<ReadChapter, 'chapter'> {
  /** Undefined if no chapter could be read. */
  readonly study: Study | undefined;
}

/** Any games as the chapters of one study. One that cannot be read is left out, and a fault says why. */
export function readStudy(games: readonly GameText[]): ReadStudy {
  if (games.length > MOST_CHAPTERS) {
    const fault = `A study has ${MOST_CHAPTERS} chapters at most, and this has ${games.length.toLocaleString('en')}.`;
    return { study: undefined, faults: [fault], warnings: [] };
  }
  const title = (titleOfStudy(games) ?? UNTITLED_STUDY).slice(0, LONGEST_TITLE);
  const read = games.map((game) => readChapter(game, title));
  const chapters = read.flatMap(({ chapter }) => chapter ?? []);
  return {
    study: chapters.length > 0 ? { title, chapters } : undefined,
    faults: read.flatMap(({ faults }) => faults),
    warnings: read.flatMap(({ warnings }) => warnings),
  };
}
