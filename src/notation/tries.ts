import type { Board } from '../geometry/board.ts';
import type { Rules } from '../rules/rules.ts';
import { ANY, tryOf, type Question } from '../rules/umpire.ts';
import { makeLongMove } from './write-move.ts';

// What a player put to the umpire before a move is kept in the move's comment: `[%try e4-e5 any]`.

const TRIES = /\[%try\s([^[\]]*)\]/;

export const makeQuestions = (board: Board, questions: readonly Question[]): string =>
  questions.map((question) => (question === ANY ? ANY : makeLongMove(board, question))).join(' ');

function parseQuestion({ board }: Rules, word: string): Question | undefined {
  if (word === ANY) return ANY;
  const [, origin = '', destination = '', promotion] = /^([^-]+)-([^=]+)(?:=([A-Z]))?$/.exec(word) ?? [];
  const [from, to] = [board.find(origin), board.find(destination)];
  return from && to && tryOf({ from: from.index, to: to.index, promotion });
}

/** Any word that is no question is left out. */
export const parseQuestions = (rules: Rules, text: string = ''): Question[] =>
  text.split(/\s+/).flatMap((word) => parseQuestion(rules, word) ?? []);

export const questionsIn = (rules: Rules, comment: string = ''): Question[] =>
  parseQuestions(rules, TRIES.exec(comment)?.[1]);

export const withQuestions = (board: Board, comment: string, questions: readonly Question[]): string =>
  `[%try ${makeQuestions(board, questions)}] ${comment.replace(TRIES, '').trim()}`.trim();
