import { InputError, type ErrorCode } from '../base/errors.ts';
import { quoted } from '../base/words.ts';
import type { Board } from '../geometry/board.ts';

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
/** The letters that chess writing gives those figures. */
export const ENGLISH_LETTERS = 'KQRBNP';
/** Any piece's letter, for a pattern. X and Y are poles. */
export const ANY_LETTER = '[A-WZ]';

/** Turns what word processors and web pages make of chess text back into plain letters. */
export function plainText(text: string): string {
  return text
    .replaceAll(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll(/[♔-♟]/g, (figurine) => ENGLISH_LETTERS[FIGURINES.indexOf(figurine) % ENGLISH_LETTERS.length]!)
    .replaceAll(/[‐-―−]/g, '-')
    .replaceAll('×', 'x')
    .trim();
}

/** Text with one kind of line end, and no byte-order mark, even one that was misread as three letters. */
export const plainLines = (text: string): string => text.replace(/^(?:\uFEFF|ï»¿)/, '').replaceAll(/\r+\n?/g, '\n');

export function refuseIfLonger(text: string, limit: number, code: ErrorCode, what: string): void {
  if (text.length > limit)
    throw new InputError(
      code,
      `${what} has ${limit.toLocaleString('en')} characters at most, and this has ${text.length.toLocaleString('en')}.`,
    );
}

/** The cell that a user named. `where` says in what, such as ` in "Rz9"`. */
export function parseCell(board: Board, name: string, where: string = ''): number {
  const cell = board.find(name);
  if (cell && cell.index < board.cells.length) return cell.index;
  if (cell)
    throw new InputError(
      'unknown-cell',
      `No piece can stand on the pole ${cell.name} in this game${where && `, as one does${where}`}.`,
    );
  const level = board.find(`${name}:1`) ? ` A cell needs its level, as in ${board.find(`${name}:1`)!.name}.` : '';
  throw new InputError(
    'unknown-cell',
    `Unknown cell ${quoted(name)}${where}: this board has none of that name.${level}`,
  );
}

/** One cell, or several run together, as in `e5d5`. */
export const parseCells = (board: Board, names: string, where: string = ''): number[] =>
  (board.find(names) ? [names] : names.split(/(?<=\d)(?=[a-z])/i)).map((name) => parseCell(board, name, where));

export function parseCounter(text: string, least: number, what: string): number {
  if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InputError(
    'unreadable-position',
    `${what} must be a whole number from ${least} to 999999, not ${quoted(text)}.`,
  );
}
