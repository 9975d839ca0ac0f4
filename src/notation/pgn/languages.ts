import { unique } from '../../base/collections.ts';
import { listed } from '../../base/words.ts';
import type { PieceKind } from '../../rules/pieces.ts';
import { ENGLISH_LETTERS } from '../tokens.ts';
import type { Token } from './tokens.ts';

/** German and the Nordic languages, Dutch, French, and Spanish and Italian, in the order of the English letters. */
const LANGUAGES = ['KDTLS', 'KDTLP', 'RDTFC', 'RDTAC'];

/** The letter of the piece that moves, or that a pawn becomes. X and Y are poles. */
const PIECE_LETTER = /^[A-W](?=[a-z]?\d{0,2}[-x]?[a-z]\d)|(?<=\d=?)[A-W](?=[+#]*$)/g;

const FOREIGN_LETTER = new RegExp(`(?![${ENGLISH_LETTERS}])(?:${PIECE_LETTER.source})`);

/** Some moves with their pieces' letters put into English, and a sentence that says so. */
export interface Translation {
  readonly tokens: readonly Token[];
  readonly warning: string;
}

/** One for each language that has all of a game's piece letters, if any of them is not English. The letter of a piece that chess lacks is left alone. */
export function translationsOf(tokens: readonly Token[], kinds: readonly PieceKind[]): Translation[] {
  if (!tokens.some((token) => token.kind === 'move' && FOREIGN_LETTER.test(token.text))) return [];
  const isAdded = (letter: string): boolean => kinds.includes(letter) && !ENGLISH_LETTERS.includes(letter);
  const used = unique(
    tokens.flatMap((token) => (token.kind === 'move' && token.text.match(PIECE_LETTER)) || []),
  ).filter((letter) => !isAdded(letter));
  if (used.every((letter) => ENGLISH_LETTERS.includes(letter))) return [];
  return LANGUAGES.filter((letters) => used.every((letter) => letters.includes(letter))).map((letters) => {
    const english = (letter: string): string => (isAdded(letter) ? letter : ENGLISH_LETTERS[letters.indexOf(letter)]!);
    const changes = used
      .filter((letter) => letter !== english(letter))
      .map((letter) => `${letter} as ${english(letter)}`);
    return {
      tokens: tokens.map((token) =>
        token.kind === 'move' ? { ...token, text: token.text.replaceAll(PIECE_LETTER, english) } : token,
      ),
      warning: `The pieces’ letters are not English, so this reads ${listed(changes)}.`,
    };
  });
}
