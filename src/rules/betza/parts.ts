import { isPawn, type PieceKind } from '../pieces.ts';
import { betzaTerms } from './routes.ts';

// A move in Betza's notation, as parts that simple controls can set.

/** One atom and its modifiers, each as its letters. */
export interface Part {
  readonly atom: string;
  /** The most leaps in a row. */
  readonly range: number;
  readonly purpose: '' | 'm' | 'c';
  readonly path: '' | 'p' | 'g' | 'n' | 'pn' | 'gn';
  readonly directions: string;
  readonly initial: boolean;
}

const RIDERS: Readonly<Record<string, string>> = { W: 'R', F: 'B', K: 'Q' };
const HOPS = { anywhere: 'p', last: 'g' } as const;

export const ATOM_NAMES: Readonly<Record<string, string>> = {
  W: 'Rook step',
  F: 'Bishop step',
  K: 'Either step',
  N: 'Knight’s leap',
  C: 'Camel’s leap',
  Z: 'Zebra’s leap',
  D: 'Leap of 2 rook steps',
  H: 'Leap of 3 rook steps',
  A: 'Leap of 2 bishop steps',
  G: 'Leap of 3 bishop steps',
};

/** A single leap of the first atom that some parts do not have. */
export const anotherPart = (parts: readonly Part[]): Part => ({
  atom:
    Object.keys(ATOM_NAMES).find(
      (atom) => atom !== 'K' && !parts.some((part) => part.atom === atom || (part.atom === 'K' && RIDERS[atom])),
    ) ?? 'W',
  range: 1,
  purpose: '',
  path: '',
  directions: '',
  initial: false,
});

/** Throws an `InputError` if the notation is at fault. */
export function partsOf(kind: PieceKind, notation: string): Part[] {
  betzaTerms(kind, notation);
  return [...notation.matchAll(/[a-z]*([A-Z])\1?\d*/g)].map(([text, letter]) => {
    const { range, quiet, captures, hop, lame, directions, initial } = betzaTerms(kind, text)[0]!;
    return {
      atom: Object.keys(RIDERS).find((atom) => RIDERS[atom] === letter) ?? letter!,
      range,
      purpose: quiet && captures ? '' : quiet ? 'm' : 'c',
      path: `${hop ? HOPS[hop] : ''}${lame ? 'n' : ''}`,
      directions,
      initial,
    };
  });
}

export function notationFrom(parts: readonly Part[]): string {
  return parts.reduce((before, { atom, range, purpose, path, directions, initial }) => {
    const body = range === Infinity ? (RIDERS[atom] ?? atom + atom) : `${atom}${range > 1 ? range : ''}`;
    const text = `${initial ? 'i' : ''}${directions}${purpose}${path}${body}`;
    // Two of a letter side by side would be read as one rider.
    const isDoubled = before.at(-1) === text[0] && before.at(-2) !== text[0];
    return `${before}${isDoubled ? (Object.values(RIDERS).includes(text[0]!) ? 0 : 1) : ''}${text}`;
  }, '');
}

/** A step has no cell to hop over, so a part that is made to hop rides, and one that is made to step stops hopping. */
export function changedPart(part: Part, changes: Partial<Part>): Part {
  const next = { ...part, ...changes };
  if (next.range > 1 || !RIDERS[next.atom] || !/[pg]/.test(next.path)) return next;
  return 'range' in changes ? { ...next, path: '' } : { ...next, range: Infinity };
}

/** What a piece of chess is written as. A pawn's has no double step, and is near to every board's own. */
export const usualNotation = (kind: PieceKind): string => (isPawn({ kind }) ? 'fmWfcF' : kind);
