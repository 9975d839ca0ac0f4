import { capitalised, counted, listed, withArticle } from '../../base/words.ts';
import { isPawn, type PieceKind } from '../../rules/pieces.ts';
import { pieceName, type Rules } from '../../rules/rules.ts';
import type { LeastForce } from '../least-force.ts';
import type { Force, Mating } from './mating.ts';
import type { PieceFacts } from './piece-facts.ts';

const figure = (count: number): string => count.toLocaleString('en');

export function describeRetracing({ moves, oneWay, hops }: PieceFacts): string {
  if (moves === 0) return 'It has no move on this board.';
  if (oneWay === 0) return `It can retrace every move${hops ? ', given a hurdle for the way back' : ''}.`;
  return oneWay === moves
    ? 'It can never retrace a move.'
    : `It cannot retrace ${figure(oneWay)} of its ${counted(moves, 'move')}.`;
}

export function describeRange({ board }: Rules, { range: { least, most } }: PieceFacts): string {
  const all = board.cells.length;
  if (least === all) return 'It can get to every cell.';
  if (least === most) return `It is bound to ${figure(least)} of the ${figure(all)} cells.`;
  return most === all
    ? `It can get to every cell from some starts, but to only ${figure(least)} from the worst.`
    : `It is bound to between ${figure(least)} and ${figure(most)} of the ${figure(all)} cells, by where it starts.`;
}

/** A force that wins less often than this has only been handed a mate. */
const WORTH_TELLING = 0.1;

const isOfUse = ({ share }: Force): boolean => share >= WORTH_TELLING;
const howOften = ({ share }: Force): string => `from ${Math.floor(100 * share)}% of positions`;
const howSoon = ({ longest }: Force): string => `in ${counted(longest, 'move')} at most`;

function describePartners(rules: Rules, { partners }: Mating, isDone: boolean): string[] {
  const told = (force: Force): string =>
    `${withArticle(pieceName(rules, force.kinds[1]!))} (${force.mates ? howSoon(force) : howOften(force)})`;
  const useful = partners.filter(isOfUse);
  if (useful.length > 0) return [`It mates with ${listed(useful.map(told), 'or')}.`];
  const names = partners.map(({ kinds }) => withArticle(pieceName(rules, kinds[1]!)));
  if (!isDone || names.length === 0) return [];
  return [`${capitalised(listed(names, 'or'))} is not help enough.`];
}

/** A sentence for each finding so far. */
export function describeMating(rules: Rules, kind: PieceKind, mating: Mating, isDone: boolean): string[] {
  const { alone, pair, tooLarge } = mating;
  if (!alone) return tooLarge ? ['The tables that would tell what it mates with are too large on this board.'] : [];
  if (alone.mates) return [`It mates a lone king with only its own king’s help, ${howSoon(alone)}.`];
  const verb = isPawn({ kind }) ? 'wins' : 'mates';
  const ofPair = (force: Force): string =>
    force.mates
      ? `A pair mates, ${howSoon(force)}.`
      : isOfUse(force)
        ? `A pair mates ${howOften(force)}.`
        : 'Nor can a pair.';
  return [
    isOfUse(alone)
      ? `With only its king’s help, it ${verb} ${howOften(alone)}.`
      : 'It cannot force mate with only its king’s help.',
    ...(pair ? [isOfUse(alone) && !isOfUse(pair) ? 'A pair seldom does.' : ofPair(pair)] : []),
    ...describePartners(rules, mating, isDone),
    ...(tooLarge ? [`The tables for ${pair ? 'other partners' : 'two pieces'} are too large on this board.`] : []),
  ];
}

/** What it takes to mate a lone king. */
export function describeMatingForce(rules: Rules, { pieces, forces, tooLarge }: LeastForce): string {
  const named = (force: string): string => listed(Array.from(force, (kind) => pieceName(rules, kind)));
  if (forces.length > 0)
    return pieces === 1
      ? `Alone, he is mated by a king with ${listed(
          forces.map((force) => withArticle(named(force))),
          'or',
        )}.`
      : `Alone, he is mated by a king and no fewer than ${pieces} pieces, such as ${named(forces[0]!)}.`;
  const larger = tooLarge ? ' Larger tables do not fit.' : '';
  return pieces === 0
    ? 'The tables that would tell what mates him are too large on this board.'
    : `Alone, he is not mated by a king and any ${pieces === 1 ? 'one piece' : `${pieces} pieces`}.${larger}`;
}
