import { capitalised, counted, listed } from '../../base/words.ts';
import type { Game } from '../../games/definition.ts';
import { nameOf } from '../../geometry/board.ts';
import { makeLongMove } from '../../notation/write-move.ts';
import type { Move, Position } from '../../rules/position.ts';
import { pieceName } from '../../rules/rules.ts';
import { legOf } from '../legs.ts';
import { walkingRules, type Lesson } from './lesson.ts';
import { twistOf } from './twists.ts';
import { VERDICTS, type Verdict } from './verdicts.ts';
import { pupilToMove, shortestWalk, walkedOn } from './walking.ts';

/** How far a lesson has got. */
export interface Progress {
  readonly lesson: Lesson;
  readonly position: Position;
  /** Each move that has been made, with the position that it was made in. */
  readonly made: readonly { readonly position: Position; readonly move: Move }[];
  /** The stars that are left. */
  readonly stars: readonly number[];
  readonly isDone: boolean;
  /** What to do, or what has been done. */
  readonly words: string;
}

/** What comes of a legal move. One that is wrong has a `progress` only to be shown, and then taken back. */
export interface Result extends Omit<Verdict, 'words'> {
  readonly progress: Progress;
}

export function startOf(game: Game, lesson: Lesson): Progress {
  const position = pupilToMove(lesson.aim === 'walk' ? walkingRules(game) : game, lesson.pieces);
  return { lesson, position, made: [], stars: lesson.stars, isDone: false, words: lesson.ask };
}

function walked(before: Progress, move: Move): Result {
  const { lesson, position } = before;
  const { rules, setup } = position;
  const walk = walkedOn({ pieces: setup.pieces, stars: before.stars }, move);
  const { pieces, stars } = walk;
  const made = [...before.made, { position, move }];
  const isDone = stars.length === 0;
  const next = pupilToMove(rules, pieces);
  const saying = (words: string, isRight: boolean): Result => ({
    isRight,
    progress: { lesson, position: next, made, stars, isDone, words },
  });

  const moves = counted(made.length, 'move');
  if (isDone)
    return saying(
      made.length === lesson.fewest
        ? `Done in ${moves}, the fewest there can be.`
        : `Done in ${moves}. It can be done in ${lesson.fewest}.`,
      true,
    );
  // Most pieces can go back the way they came, which spares a search.
  const canReturn = move.victim === undefined && next.moves.some(({ to }) => to === move.from);
  if (move.promotion || !(canReturn || shortestWalk(rules, walk))) {
    const names = listed(stars.map((star) => nameOf(rules.board, star)));
    const cause = move.promotion ? 'has promoted before visiting' : 'can no longer visit';
    return saying(`The ${pieceName(rules, move.piece.kind)} ${cause} ${names}.`, false);
  }
  const way = twistOf(rules.board, legOf(position, move))?.words;
  const arrival = `${way ? `${capitalised(way)}, to` : 'To'} ${nameOf(rules.board, move.to)}.`;
  return saying(`${arrival} ${counted(stars.length, 'star')} left.`, true);
}

export function resultOf(before: Progress, move: Move): Result {
  const { lesson, position } = before;
  if (lesson.aim === 'walk') return walked(before, move);
  const { isRight, words, reply } = VERDICTS[lesson.aim](position, move, lesson.hero);
  const progress = { ...before, position: position.play(move), made: [{ position, move }], isDone: isRight, words };
  return { isRight, reply, progress };
}

export const movesOf = ({ made, position }: Progress): string =>
  made.map(({ move }) => makeLongMove(position.rules.board, move)).join(' ');

/** A lesson after some moves, as far as they are right. They may be from a link to another version's position. */
export function resumed(start: Progress, moves: string): Progress {
  let progress = start;
  for (const word of moves.split(' ')) {
    const { position, isDone } = progress;
    const move = position.moves.find((other) => makeLongMove(position.rules.board, other) === word);
    const result = move && !isDone && resultOf(progress, move);
    if (!result || !result.isRight) break;
    progress = result.progress;
  }
  return progress;
}

/** The best next move of a lesson that is not done. */
export function answerTo(progress: Progress): Move {
  const { lesson, position, stars } = progress;
  if (lesson.aim !== 'walk') return position.moves.find((move) => resultOf(progress, move).isRight)!;
  return shortestWalk(position.rules, { pieces: position.setup.pieces, stars })![0]!;
}
