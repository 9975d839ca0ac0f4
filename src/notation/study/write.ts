import { makePgn, makeSetupPgn } from '../pgn/write.ts';
import type { Tags } from '../record.ts';
import { isGame, type Chapter, type Study } from './study.ts';

/** The first chapter of a study that was written here has this tag, so two studies in one file stay two. */
export const OWN_TAG = 'Antipode';
/** A `ChapterMode`. */
export const DIAGRAM = 'diagram';

/** What lichess calls a chapter's event, when it has no other. */
export const eventOf = (study: string, chapter: string): string => `${study}: ${chapter}`;

export function makeChapterPgn(chapter: Chapter, more: Tags = {}): string {
  const tags = { ...more, ...chapter.tags, ChapterName: chapter.title };
  return isGame(chapter)
    ? makePgn({ ...chapter, tags })
    : makeSetupPgn(chapter.game, chapter.setup, { ...tags, ChapterMode: DIAGRAM }, chapter.comment);
}

/** A game for each chapter, with the tags that lichess uses. `own` is the value of our own tag. */
export const makeStudyPgn = ({ title, chapters }: Study, own: string = 'v=1&kind=study'): string =>
  chapters
    .map((chapter, index) =>
      makeChapterPgn(chapter, {
        Event: eventOf(title, chapter.title),
        StudyName: title,
        ...(index === 0 && { [OWN_TAG]: own }),
      }),
    )
    .join('\n');
