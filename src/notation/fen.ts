import { InputError } from '../base/errors.ts';
import { range } from '../base/numbers.ts';
import { listed, quoted } from '../base/words.ts';
import { nameOf, type Board } from '../geometry/board.ts';
import { CHESSBOARD } from '../geometry/boards/squares.ts';
import type { Piece, PieceKind } from '../rules/pieces.ts';
import type { Castling, Rules } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { parseCell, parseCounter } from './tokens.ts';

const { files: SIZE, squares: SQUARES } = CHESSBOARD;

/** FEN describes the first 64 cells of a board that begins with the ordinary squares. */
const takesFen = (board: Board): boolean =>
  SQUARES.every(
    ({ label }, square) => board.cells[square]?.file === label.file && board.cells[square]?.rank === label.rank,
  ) && board.cells.every(({ rank = 1 }) => rank <= SIZE);

const cased = (letter: string, player: number): string => (player === 0 ? letter : letter.toLowerCase());
const castlingLetter = ({ name, player }: Castling): string => cased(name === 'O-O' ? 'K' : 'Q', player);

const unreadable = (message: string): InputError => new InputError('unreadable-position', message);

/** The piece of a letter in either case. Problemists write S for the knight, so it is one unless the game has its own S. */
export function kindOfLetter({ kinds }: Rules, letter: string): PieceKind | undefined {
  const capital = letter.toUpperCase();
  return kinds.find((kind) => kind === capital) ?? kinds.find((kind) => kind === 'N' && capital === 'S');
}

/** In Forsyth's own notation, empty ranks in a row are counted together. */
const ranksIn = (row: string): string[] =>
  /^[1-6]\d$/.test(row) && Number(row) % SIZE === 0 ? range(Number(row) / SIZE).map(() => `${SIZE}`) : [row];

function parsePlacement(rules: Rules, field: string): Map<number, Piece> {
  const rows = field.split('/').flatMap(ranksIn);
  if (rows.length !== SIZE) throw unreadable(`A FEN has ${SIZE} ranks, and this has ${rows.length}.`);
  const pieces = new Map<number, Piece>();
  rows.forEach((row, fromTop) => {
    const rank = SIZE - fromTop;
    let file = 0;
    for (const letter of row) {
      const kind = kindOfLetter(rules, letter);
      if (kind)
        pieces.set(CHESSBOARD.squareAt(file++, rank - 1), { kind, player: letter === letter.toUpperCase() ? 0 : 1 });
      else if (/[1-8]/.test(letter)) file += Number(letter);
      else
        throw unreadable(
          `Rank ${rank} of the FEN has ${quoted(letter)}, which is not a piece. The pieces are ${listed(rules.kinds)}.`,
        );
    }
    if (file !== SIZE) throw unreadable(`Rank ${rank} of the FEN has ${file} squares, not ${SIZE}.`);
  });
  return pieces;
}

function parseCastling(rules: Rules, field: string): number[] {
  return Array.from(new Set(field === '-' ? '' : field), (letter) => {
    const castling = rules.castlings.find((candidate) => castlingLetter(candidate) === letter);
    if (!castling)
      throw unreadable(
        `The FEN's castling rights are letters from KQkq, not ${quoted(field)}. Chess960 is not supported.`,
      );
    return castling.rook[0]!;
  });
}

/** The first field of a FEN, loosely enough that a slip in it is still named. */
export const PLACEMENT: string = String.raw`(?:[A-Za-z1-9]{1,9}/){6,8}[A-Za-z1-9]{1,9}(?!\S)`;
/** What EPD has after its four fields, or after a FEN's six: a name and its operands, each time ended by a semicolon. */
const OPERATIONS = /^(\s*(?:[^\s;]+\s+){3}[^\s;]+(?:\s+\d+){0,2})(?=\s*;|\s+(?:[A-Za-z][^;]*;|(?:bm|am|dm|id)\s))(.*)/s;

/** The operations of an EPD record, such as `bm Ra8+; id "one";`. */
export const operationsOf = (text: string): string => OPERATIONS.exec(text)?.[2]!.trim() ?? '';

/** Reads FEN or EPD. */
export function parseFen(rules: Rules, text: string): Setup {
  if (!takesFen(rules.board))
    throw unreadable('FEN describes only 8×8 boards. List the pieces instead, as in "white: K… R…; black: K…".');
  if (new RegExp(String.raw`\n[^\S\n]*${PLACEMENT}`).test(text))
    throw unreadable('This has more than one position. Give one line of it.');
  const [, fields = text, operations = ''] = OPERATIONS.exec(text) ?? [];
  const operand = (name: string): string | undefined =>
    new RegExp(String.raw`(?:^|;)\s*${name}\s+([^\s;]+)`).exec(operations)?.[1];
  const [
    placement = '',
    turn = 'w',
    castling = '-',
    enPassant = '-',
    clock = operand('hmvc') ?? '0',
    round = operand('fmvn') ?? '1',
    extra,
  ] = fields.split(/\s+/);
  if (extra !== undefined) throw unreadable(`A FEN has six fields at most, and this goes on with ${quoted(extra)}.`);
  if (!/^[wb]$/i.test(turn)) throw unreadable(`The FEN's side to move is w or b, not ${quoted(turn)}.`);
  const square = SQUARES.findIndex(({ label }) => label.name === enPassant.toLowerCase());
  return {
    pieces: parsePlacement(rules, placement),
    turn: turn.toLowerCase() === 'w' ? 0 : 1,
    castling: parseCastling(rules, castling),
    enPassant:
      enPassant === '-'
        ? []
        : [square >= 0 ? square : parseCell(rules.board, enPassant, " in the FEN's en passant field")],
    series: 1,
    made: 0,
    clock: parseCounter(clock, 0, "The FEN's half-move clock"),
    // Some programs count moves from 0.
    round: parseCounter(round, 0, "The FEN's move number") || 1,
  };
}

/** Undefined where FEN cannot express the position: it has no place for a series, or for a second en passant cell. */
export function makeFen(rules: Rules, setup: Setup): string | undefined {
  const { pieces, turn, castling, clock, round } = setup;
  const [enPassant, another] = setup.enPassant;
  if (another !== undefined || setup.series > 1 || setup.made > 0) return undefined;
  if (!takesFen(rules.board) || [...pieces.keys()].some((cell) => cell >= SQUARES.length)) return undefined;
  const rows = range(SIZE).map((rank) => {
    const row = range(SIZE)
      .map((file) => pieces.get(CHESSBOARD.squareAt(file, rank)))
      .map((piece) => (piece ? cased(piece.kind, piece.player) : ' '));
    return row.join('').replaceAll(/ +/g, (gap) => String(gap.length));
  });
  const rights = rules.castlings
    .filter(({ rook }) => castling.includes(rook[0]!))
    .map(castlingLetter)
    .join('');
  const passed = enPassant === undefined ? '-' : (SQUARES[enPassant]?.label.name ?? nameOf(rules.board, enPassant));
  return [rows.toReversed().join('/'), 'wb'[turn], rights || '-', passed, clock, round].join(' ');
}
