import { unique } from '../../base/collections.ts';
import { listed } from '../../base/words.ts';
import type { Token } from './tokens.ts';

const ENGLISH = 'KQRBN';
/** German and the Nordic languages, Dutch, French, and Spanish and Italian, in the same order of pieces. */
const LANGUAGES = ['KDTLS', 'KDTLP', 'RDTFC', 'RDTAC'];

/** The letter of the piece that moves, or that a pawn becomes. X and Y are poles. */
const PIECE_LETTER = /^[A-W](?=[a-z]?\d{0,2}[-x]?[a-z]\d)|(?<=\d=?)[A-W](?=[+#]*$)/g;

/** Some moves with their pieces' letters put into English, and a sentence that says so. */
export interface Translation {
  readonly tokens: readonly Token[];
  readonly warning: string;
}

/** One for each language that has all of a game's piece letters, if any of them is not English. */
export function translationsOf(tokens: readonly Token[]): Translation[] {
  const used = unique(tokens.flatMap((token) => (token.kind === 'move' && token.text.match(PIECE_LETTER)) || []));
  if (used.every((letter) => `${ENGLISH}P`.includes(letter))) return [];
  return LANGUAGES.filter((letters) => used.every((letter) => letters.includes(letter))).map((letters) => {
    const english = (letter: string): string => ENGLISH[letters.indexOf(letter)]!;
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
