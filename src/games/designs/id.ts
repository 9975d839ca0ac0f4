import { InputError } from '../../base/errors.ts';
import type { Design, DesignedPiece } from '../definition.ts';
import { parseOptions } from '../options.ts';

// A design's id holds the whole design, so it goes wherever an id does: into links, PGN, saved games and workers.
// It reads `design1.NAME.ARRAY.OPTIONS.COUNT.PIECE….BOARD`, and a piece is its letter, its move, and `_` and its name.

const VERSION = 'design1';
const LAST_CODE = 0x10ffff;
export const LONGEST_NAME = 60;
export const LONGEST_PIECE_NAME = 24;
/** Nothing that a terminal would obey, or that would turn the words around it. */
export const NOT_IN_A_NAME: RegExp = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export const isPlainName = (name: string): boolean => name.search(NOT_IN_A_NAME) < 0;

/** A space is `_`, and anything else but a letter or digit is its code in base 36 between hyphens. */
const escaped = (text: string): string =>
  text.replaceAll(/[^A-Za-z\d]/gu, (sign) => (sign === ' ' ? '_' : `-${sign.codePointAt(0)!.toString(36)}-`));

const unescaped = (text: string): string =>
  text.replaceAll(/_|-([a-z\d]{1,4})-/g, (_, code?: string) =>
    code ? String.fromCodePoint(Math.min(Number.parseInt(code, 36), LAST_CODE)) : ' ',
  );

export const isDesignId = (id: string): boolean => /^design\d+\./.test(id);

export function designId({ name, board, pieces, array = '', options }: Design): string {
  const settings = Object.entries(options).map((setting) => setting.join('='));
  const own = Object.entries(pieces).map(([kind, piece]) =>
    [kind + piece.moves, ...(piece.name ? [piece.name] : [])].join(' '),
  );
  return [VERSION, ...[name, array, settings.join(' '), `${own.length}`, ...own].map(escaped), board].join('.');
}

/** An id may have come in a link, so nothing in it is trusted. Its board, moves and array are checked as they are used. */
export function parseDesignId(id: string): Design {
  const [version, ...fields] = id.split('.');
  if (version !== VERSION)
    throw new InputError(
      'unreadable-game',
      'The design is from a later version of Antipode. Update this one to open it.',
    );
  const damaged = new InputError('unreadable-game', 'The design is damaged: part of it is missing or changed.');
  const [name = '', array, settings = '', count = '', ...rest] = fields.map(unescaped);
  const board = fields.slice(4 + Number(count)).join('.');
  if (!/^\d\d?$/.test(count) || !board || isDesignId(board) || !fits(name, LONGEST_NAME)) throw damaged;

  const pieces = rest.slice(0, Number(count)).map((field): [string, DesignedPiece] => {
    const [, kind, moves, called] = /^([A-Z])([A-Za-z\d]+)(?: (.+))?$/s.exec(field) ?? [];
    if (!kind || !moves || !fits(called ?? '', LONGEST_PIECE_NAME)) throw damaged;
    return [kind, { moves, ...(called && { name: called }) }];
  });
  return {
    name,
    board,
    pieces: Object.fromEntries(pieces),
    ...(array && { array }),
    options: parseOptions([settings]),
  };
}

const fits = (name: string, longest: number): boolean => name.length <= longest && isPlainName(name);
