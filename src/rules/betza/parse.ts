import { listed, quoted } from '../../base/words.ts';
import type { Atom } from '../movement.ts';

/** One way of moving: an atom with its modifiers. */
export interface Term {
  /** As it was written, for messages. */
  readonly text: string;
  readonly atom: Atom;
  /** The most leaps that it makes in a row. */
  readonly range: number;
  readonly quiet: boolean;
  readonly captures: boolean;
  /** It needs one piece on its way: anywhere, or just before it lands. */
  readonly hop: 'anywhere' | 'last' | undefined;
  /** The cells that it would jump must be empty. */
  readonly lame: boolean;
  /** It is only for a piece on one of its starting cells. */
  readonly initial: boolean;
  /** Its direction letters, if it has any. */
  readonly directions: string;
}

const atom = (straight: number, slant: number): Atom => ({ straight, slant });

const LEAPERS: Readonly<Record<string, readonly Atom[]>> = {
  W: [atom(1, 0)],
  D: [atom(2, 0)],
  H: [atom(3, 0)],
  F: [atom(0, 1)],
  A: [atom(0, 2)],
  G: [atom(0, 3)],
  N: [atom(1, 1)],
  C: [atom(2, 1)],
  Z: [atom(1, 2)],
  K: [atom(1, 0), atom(0, 1)],
};
const RIDERS: Readonly<Record<string, string>> = { R: 'W', B: 'F', Q: 'K' };
const DISPUTED: Readonly<Record<string, string>> = { L: 'C for the camel', J: 'Z for the zebra' };
const MODIFIERS = 'mcpgni';
const DIRECTIONS = 'fbslrvh';
const LONGEST_NOTATION = 100;

/** Reads Betza's notation. `refuse` is given the cause, and where it lies, counted from 0. */
export function parseBetza(notation: string, refuse: (cause: string, at: number) => never): Term[] {
  if (notation.length > LONGEST_NOTATION) refuse(`a move has ${LONGEST_NOTATION} characters at most`, LONGEST_NOTATION);
  if (notation === '') refuse('there is no move', 0);
  const terms: Term[] = [];
  for (const match of notation.matchAll(/([a-z]*)(?:([^a-z])(\2?)(\d*)|$)/gsu)) {
    const [text, modifiers = '', letter, again, digits] = match;
    if (text === '') break;
    const at = match.index + modifiers.length;
    const has = (modifier: string): boolean => modifiers.includes(modifier);
    const stray = Array.from(modifiers).findIndex((modifier) => !(MODIFIERS + DIRECTIONS).includes(modifier));
    if (stray >= 0)
      refuse(
        `${quoted(modifiers[stray]!)} is no modifier. They are ${listed(Array.from(MODIFIERS + DIRECTIONS))}`,
        match.index + stray,
      );
    if (!letter) return refuse(`${quoted(modifiers)} needs a capital letter after it`, at);
    if (DISPUTED[letter]) refuse(`programs disagree on ${letter}. Write ${DISPUTED[letter]}`, at);
    const atoms = LEAPERS[RIDERS[letter] ?? letter];
    if (!atoms)
      return refuse(
        `${quoted(letter)} is no step or leap. They are ${listed(Object.keys({ ...LEAPERS, ...RIDERS }))}`,
        at,
      );
    if (has('p') && has('g')) refuse('a move cannot hop by both p and g', match.index);

    const range = digits ? Number(digits) || Infinity : again || RIDERS[letter] ? Infinity : 1;
    const hop = has('p') ? 'anywhere' : has('g') ? 'last' : undefined;
    if (hop && range === 1 && atoms.some(({ straight, slant }) => straight + slant === 1))
      refuse(`${text} has no cell between its ends to hop over`, match.index);
    if (hop && range === 1 && has('n')) refuse(`${text} cannot both hop and be blocked`, match.index);
    const shared = {
      text,
      range,
      hop,
      quiet: has('m') || !has('c'),
      captures: has('c') || !has('m'),
      lame: has('n'),
      initial: has('i'),
      directions: Array.from(modifiers)
        .filter((modifier) => DIRECTIONS.includes(modifier))
        .join(''),
    } as const;
    terms.push(...atoms.map((one) => ({ ...shared, atom: one })));
  }
  return terms;
}
