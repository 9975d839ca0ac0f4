import { quoted } from '../../../base/words.ts';
import type { Options } from '../../../games/definition.ts';
import { CHESSBOARD } from '../../../geometry/boards/squares.ts';
import type { Piece, PieceKind } from '../../../rules/pieces.ts';
import { COLOURS, FAIRY_WALKS, SPARE_LETTERS, USUAL_WALKS } from './vocabulary.ts';
import { lacking, unreadable, type Words } from './words.ts';

export const SQUARES: RegExp = /^(?:[a-h][1-8])+$/i;
const PIECES = /^([a-z\d]{1,2}?)((?:[a-h][1-8])+)$/i;
const WALK = /^[a-z\d]{1,2}$/i;
const IN_FORSYTH = /(\d\d?)|\/|([+=-]?)(?:\.(..)|(.))/g;

export type Placed = readonly [square: string, piece: Piece];

const crowded = (): never => unreadable(`A board has only ${CHESSBOARD.size} squares.`);

export const squaresIn = (word: string): string[] =>
  word.length > 2 * CHESSBOARD.size ? crowded() : word.toLowerCase().match(/../g)!;

/** Reads one problem's pieces, and gives each kind of fairy piece a letter of its own. */
export class Army {
  readonly #letters = new Map<string, PieceKind>();

  kindOf(word: string): PieceKind {
    const walk = word.toLowerCase();
    if (Object.hasOwn(USUAL_WALKS, walk)) return USUAL_WALKS[walk]!;
    if (!Object.hasOwn(FAIRY_WALKS, walk)) lacking(`piece ${quoted(word.toUpperCase())}`);
    const taken = [...this.#letters.values()];
    const letter =
      this.#letters.get(walk) ??
      [FAIRY_WALKS[walk]![0], ...SPARE_LETTERS].find((one) => !taken.includes(one)) ??
      lacking(`room for more than ${SPARE_LETTERS.length} kinds of fairy piece`);
    this.#letters.set(walk, letter);
    return letter;
  }

  /** The moves of the fairy pieces met so far. */
  get moves(): Options {
    return Object.fromEntries([...this.#letters].map(([walk, letter]) => [letter, FAIRY_WALKS[walk]![1]]));
  }

  /** "H is the nightrider (N)" */
  get legend(): string[] {
    return [...this.#letters].flatMap(([walk, letter]) =>
      letter === walk.toUpperCase() ? [] : `${letter} is the ${FAIRY_WALKS[walk]![2]} (${walk.toUpperCase()})`,
    );
  }

  /** `white Kd4 Pe5d5 black Ka8`, up to a word that `ends` it. */
  readList(words: Words, ends: (word: string) => boolean): Placed[] {
    const placed: Placed[] = [];
    let player: number | undefined;
    for (let word = words.peek(); word !== undefined; word = words.peek()) {
      const colour = words.takeName(COLOURS);
      if (colour === 'neutral') lacking('neutral pieces');
      if (colour) {
        player = COLOURS.indexOf(colour);
        continue;
      }
      if (!PIECES.test(word) && ends(word)) break;
      words.take();
      if (player === undefined) unreadable(`Pieces come after White or Black, and ${quoted(word)} does not.`);
      if (SQUARES.test(word) && word.length === 2) unreadable(`${quoted(word)} needs a piece’s letter before it.`);
      const [, walk = word, squares = WALK.test(word) ? words.takeLike(SQUARES) : undefined] = PIECES.exec(word) ?? [];
      if (!squares && /^[a-z]{3,}$/i.test(word)) lacking(`command or kind of piece ${quoted(word)}`);
      if (!squares) unreadable(`${quoted(word)} is not a piece and its squares, such as Pe5d5.`);
      const piece = { kind: this.kindOf(walk), player };
      placed.push(...squaresIn(squares).map((square) => [square, piece] as const));
      if (placed.length > CHESSBOARD.size) crowded();
    }
    return placed;
  }

  /** It runs on from a8 whatever the strokes say, and may stop short of h1. */
  readForsyth(text: string): Placed[] {
    const { files, size, squares } = CHESSBOARD;
    const placed: Placed[] = [];
    let passed = 0;
    for (const [, empty, sign, long, short] of text.matchAll(IN_FORSYTH)) {
      const walk = long ?? short;
      if (sign === '=') lacking('neutral pieces');
      if (empty || walk) passed += Number(empty ?? 1);
      if (passed > size) unreadable(`The Forsyth has more than ${size} squares.`);
      if (!walk) {
        if (!empty && passed % files !== 0)
          unreadable(`Rank ${files - Math.floor(passed / files)} of the Forsyth does not have ${files} squares.`);
        continue;
      }
      const square = CHESSBOARD.squareAt(passed - 1, files - Math.ceil(passed / files));
      const isBlack = sign ? sign === '-' : /^[a-z]/.test(walk);
      placed.push([squares[square]!.label.name, { kind: this.kindOf(walk), player: Number(isBlack) }]);
    }
    return placed;
  }
}
