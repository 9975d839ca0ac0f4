import { groupBy, unique } from '../../base/collections.ts';
import { capitalised, listed } from '../../base/words.ts';
import type { Atom } from '../movement.ts';
import { parseBetza, type Term } from './parse.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const WAYS: Readonly<Record<string, string>> = {
  f: 'forward',
  b: 'backward',
  v: 'forward or backward',
  s: 'sideways',
  l: 'to the left',
  r: 'to the right',
};

const spelt = (count: number): string => NUMBERS[count] ?? `${count}`;
const steps = (count: number, line: string): string[] =>
  count === 0 ? [] : [`${spelt(count)} ${line} step${count === 1 ? '' : 's'}`];
const isStep = ({ straight, slant }: Atom): boolean => straight + slant === 1;

function wayOf({ atom, range }: Term): string {
  const leap = [...steps(atom.straight, 'rook'), ...steps(atom.slant, 'bishop')].join(' and then ');
  const limit = range === Infinity ? '' : `up to ${spelt(range)} `;
  if (!isStep(atom)) return range === 1 ? `by a leap of ${leap}` : `by ${limit}leaps in a line, each of ${leap}`;
  if (range === 1) return `by ${leap}`;
  return `${limit && `${limit}cells `}along ${atom.straight ? 'rook' : 'bishop'} lines`;
}

/** For a leap that bends, the letters pick out single leaps, which only a diagram tells well. */
function directionOf({ directions, atom }: Term): string | false {
  const letters = unique(Array.from(directions));
  if (letters.length === 0) return false;
  const isPlain = atom.slant === 0 || (letters.length === 1 && (atom.straight === 0 || directions.length === 1));
  return isPlain && atom.straight * atom.slant === 0
    ? `${listed(
        letters.flatMap((letter) => WAYS[letter] ?? []),
        'or',
      )} only`
    : 'in some directions only';
}

const conditionsOf = (term: Term): string =>
  [
    directionOf(term),
    term.hop === 'anywhere' && 'over exactly one piece',
    term.hop === 'last' && 'landing just behind the first piece',
    term.lame && 'if nothing is in the way',
    term.initial && 'from a starting cell',
  ]
    .flatMap((clause) => (clause ? `, ${clause}` : []))
    .join('');

const verbOf = ({ quiet, captures }: Term): string =>
  quiet && captures ? 'moves and captures' : quiet ? 'moves, without capturing,' : 'captures';

/** Sound notation in words, with a sentence for each kind of move. */
export function describeBetza(notation: string): string {
  const terms = parseBetza(notation, (cause) => {
    throw new RangeError(cause);
  });
  return [...groupBy(terms, (term) => `${verbOf(term)}${conditionsOf(term)}`).values()]
    .map((alike) => {
      const ways = unique(alike.map(wayOf)).join(', or ');
      return `${capitalised(verbOf(alike[0]!))} ${ways}${conditionsOf(alike[0]!)}.`;
    })
    .join(' ');
}
