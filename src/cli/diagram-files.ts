import { InputError } from '../base/errors.ts';
import { filmOfLap, filmOfLine, type Film } from '../drawing/diagram/film.ts';
import type { Framed } from '../drawing/diagram/frame.ts';
import { projectorOf } from '../drawing/diagram/projector.ts';
import { fontWarning } from '../drawing/diagram/lettering.ts';
import { studyOfGame } from '../drawing/diagram/page.ts';
import { sizeAt, svgAt, WIDTHS } from '../drawing/diagram/sizes.ts';
import { mainLineOf } from '../drawing/diagram/steps.ts';
import { markupOf } from '../drawing/markup.ts';
import type { Game } from '../games/definition.ts';
import { printedBoard } from '../library/craft.ts';
import type { DiagramOptions } from '../library/diagram-types.ts';
import { diagramOf, finishOf, pageOf, piecesFrom, viewingOf } from '../library/diagrams.ts';
import { gamesIn } from '../library/played.ts';
import { parsePlies } from '../notation/plies.ts';
import { recordOfPlies } from '../notation/plies-record.ts';
import { readStudy } from '../notation/study/read.ts';
import { setupOfStep } from '../notation/study/steps.ts';
import { UNTITLED_STUDY, type Study } from '../notation/study/study.ts';
import { parseCell } from '../notation/tokens.ts';
import type { Placement } from '../rules/pieces.ts';
import { gameFrom, positionFrom, type PositionFlags } from './arguments.ts';
import { readInput } from './files.ts';
import { warn } from './output.ts';
import { pixelsOf, pngOf } from './raster.ts';
import { pdfWithSystemFonts, type BoardFlags } from './real-boards.ts';

export interface DiagramFlags extends PositionFlags, DiagramOptions, Omit<BoardFlags, 'style'> {
  readonly out?: string;
  readonly width?: number;
  readonly moves?: string;
  readonly chapter?: number;
  readonly lap?: string;
}

/** What is to be drawn. A picture of some moves is of the end of their first game. */
export interface Subject {
  readonly game: Game;
  readonly pieces: Placement;
  readonly study?: Study;
}

function atEnd(study: Study): Subject {
  const chapter = study.chapters[0]!;
  return { game: chapter.game, pieces: setupOfStep(chapter, mainLineOf(chapter).at(-1)!).pieces, study };
}

function studyIn(path: string, { chapter, position, moves, option, piece }: DiagramFlags): Study {
  if ([position, moves, option, piece].some((flag) => flag !== undefined))
    throw new InputError('bad-argument', 'A PGN file gives its own rules, pieces, position and moves.');
  const games = gamesIn(readInput(path));
  if (chapter !== undefined && chapter > games.length)
    throw new InputError('bad-argument', `There is no game ${chapter} in that file, which has ${games.length}.`);
  const { study, faults, warnings } = readStudy(chapter ? games.slice(chapter - 1, chapter) : games);
  if (!study || faults.length > 0) throw new InputError('unreadable-game', faults[0]!);
  for (const warning of warnings) warn(warning);
  const [only, ...more] = study.chapters;
  if (more.length === 0) return { ...study, title: only!.title };
  return study.title === UNTITLED_STUDY ? { ...study, title: 'Games' } : study;
}

export function subjectFrom(name: string, flags: DiagramFlags): Subject {
  if (name === '-' || /\.pgn$/i.test(name)) return atEnd(studyIn(name, flags));
  if (flags.chapter) throw new InputError('bad-argument', '--chapter is for a PGN file.');
  const game = gameFrom(name, flags);
  if (flags.moves === undefined) return { game, pieces: piecesFrom(game, flags.position) };
  const start = positionFrom(game, flags);
  const moves = flags.moves.replaceAll(/(?<!\S)\d+(\.+|…|(?!\S))|\s/g, ' ');
  return atEnd(studyOfGame(recordOfPlies(game, start, parsePlies(start, moves))));
}

function filmOf({ game, pieces, study }: Subject, { lap }: DiagramFlags): Film {
  if (lap !== undefined) return filmOfLap(game, pieces, parseCell(game.board, lap));
  if (study) return filmOfLine(study.chapters[0]!);
  if (pieces.size === 1) return filmOfLap(game, pieces, [...pieces.keys()][0]!);
  throw new InputError('bad-argument', 'An animation needs --moves, --lap or a PGN file.');
}

const drawn = ({ game, pieces }: Subject, flags: DiagramFlags): Framed => diagramOf(game, pieces, flags);

type Writer = (subject: Subject, flags: DiagramFlags) => string | Promise<string | Uint8Array>;

/** What makes each kind of file, by the ending of its name. */
export const WRITERS: Readonly<Record<string, Writer>> = {
  svg(subject, flags) {
    const picture = drawn(subject, flags);
    const warning = fontWarning([flags.caption, flags.stipulation].join(''));
    if (warning) warn(warning);
    return flags.width ? svgAt(picture, ...sizeAt(flags.width, picture, 'png')) : markupOf(picture.svg);
  },
  png: (subject, flags) => pngOf(drawn(subject, flags), flags.width ?? WIDTHS.png.usual),
  async gif(subject, flags) {
    const { makeGif } = await import('../drawing/diagram/gif.ts');
    const film = filmOf(subject, flags);
    return makeGif(film, {
      draw: projectorOf(subject.game, viewingOf(subject.game, flags), film, finishOf(flags)),
      rasterise: (frame) => pixelsOf(frame, flags.width ?? WIDTHS.gif.usual),
    });
  },
  html({ study }, flags) {
    if (!study) throw new InputError('bad-argument', 'A page needs --moves or a PGN file.');
    const [only, ...more] = study.chapters;
    const title = flags.caption ?? study.title;
    return pageOf({ title, chapters: more.length > 0 ? study.chapters : [{ ...only!, title }] }, flags);
  },
  pdf: ({ game }, flags) => pdfWithSystemFonts(game, flags),
  stl: ({ game }, flags) => printedBoard(game, flags),
};
