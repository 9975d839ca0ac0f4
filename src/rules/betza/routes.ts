import { unique, uniqueBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { range, wrap } from '../../base/numbers.ts';
import { quoted } from '../../base/words.ts';
import { levelCountOf, type Board } from '../../geometry/board.ts';
import type { Line } from '../../geometry/lines.ts';
import type { Atom, Compass, Leap, Movement, Ride } from '../movement.ts';
import type { PieceKind, PieceType } from '../pieces.ts';
import { linesThrough, slides, type Route } from '../routes.ts';
import { allows } from './directions.ts';
import { parseBetza, type Term } from './parse.ts';

/** How many routes a game's own pieces may have together, and how many of those are left. */
export interface RouteBudget {
  readonly all: number;
  left: number;
}

/** What a move in Betza's notation needs to know of a game. */
export interface Ground {
  readonly movement: Movement;
  readonly compass: Compass | undefined;
  readonly cells: readonly number[];
  /** Whether a player has this piece on a cell of the array. Undefined with no array. */
  readonly startsOn: ((player: number, cell: number) => boolean) | undefined;
  readonly players: number;
  readonly budget: RouteBudget;
}

/** So many take a few seconds to build, and some hundreds of megabytes. */
const MOST_ROUTES = 800_000;
const CELLS_WORTH_A_ROUTE = 8;

/** A stack makes of each flat route one to every level. */
export function budgetOn(board: Board): RouteBudget {
  const all = MOST_ROUTES / levelCountOf(board);
  return { all, left: all };
}

const isOblique = ({ straight, slant }: Atom): boolean => straight > 0 && slant > 0;

const linesOfAtom = ({ lines }: Movement, atom: Atom): readonly Line[] =>
  isOblique(atom) ? [] : atom.straight > 0 ? lines.rook : lines.bishop;

/** Every so many cells along a line, each way, until it ends or a leap would land on the origin. */
function ridesAlong(line: Line, stride: number, from: number, most: number): Ride[] {
  const { cells, closed } = line;
  const cellAt = (index: number): number | undefined => cells[closed ? wrap(index, cells.length) : index];
  const ride = (start: number, way: number): Ride => {
    const leaps: Leap[] = [];
    for (let at = start; ; at += way * stride) {
      const to = cellAt(at + way * stride);
      if (to === undefined || to === from || leaps.length === most) return { leaps, line };
      leaps.push({ to, over: range(stride - 1).map((step) => cellAt(at + way * (step + 1))!) });
    }
  };
  return cells.flatMap((cell, index) => (cell === from ? [ride(index, 1), ride(index, -1)] : []));
}

function ridesOf({ atom, range: most }: Term, movement: Movement, from: number): Ride[] {
  if (isOblique(atom))
    return movement.rides?.(atom, from, most) ?? movement.leaps(from).map(({ to }) => ({ leaps: [{ to, over: [] }] }));
  const lines = linesThrough(linesOfAtom(movement, atom), from);
  return lines.flatMap((line) => ridesAlong(line, atom.straight + atom.slant, from, most));
}

/** A leaper that hops does so over the cells that it would jump. A rider hops over the cells that it would land on. */
const passesAll = ({ lame, hop, range: most }: Term): boolean => lame || (hop !== undefined && most === 1);

/** The routes that end with one leap of a ride. */
function routesTo(term: Term, { leaps, line }: Ride, last: number): Route[] {
  const { quiet, captures, hop, atom } = term;
  const made = leaps.slice(0, last + 1);
  const cells = made.flatMap(({ over, to }) => [...over, to]);
  const [to, passed] = [cells.at(-1)!, cells.slice(0, -1)];
  const via = passesAll(term) ? passed : made.slice(0, -1).map((landing) => landing.to);
  const route: Route = {
    via,
    to,
    quiet,
    captures,
    attacks: captures,
    ...(via.length < passed.length && { over: passed }),
    ...(line && (term.range > 1 || atom.straight + atom.slant > 1) && { line }),
  };
  if (!hop) return [route];
  const hurdles = [...via.keys()].filter(
    (step) => term.range === 1 || made.some((landing) => landing.to === via[step]),
  );
  return (hop === 'last' ? hurdles.slice(-1) : hurdles).map((hurdle) => ({ ...route, hurdle }));
}

function routesOf(term: Term, { movement, compass, startsOn }: Ground, from: number, player: number): Route[] {
  const { atom, directions, initial, hop, quiet, range: most } = term;
  if (initial && !startsOn!(player, from)) return [];
  const routes = ridesOf(term, movement, from).flatMap((ride) =>
    ride.leaps.flatMap(({ to }, last) =>
      !directions || allows(directions, atom, compass!.bearing(player, from, ride, to), compass!.squared)
        ? routesTo(term, ride, last)
        : [],
    ),
  );
  const slidesFreely = atom.straight + atom.slant === 1 && most === Infinity && quiet && !hop && !directions;
  const laps = slidesFreely ? slides(linesOfAtom(movement, atom), from).filter(({ to }) => to === from) : [];
  return [...uniqueBy(routes, ({ via, to, hurdle }) => [to, hurdle, ...via].join()), ...laps];
}

/** Why a board can give a term no meaning, if it cannot. */
function whyMeaningless(term: Term, { movement, compass, startsOn }: Ground): string | undefined {
  const { text, atom, directions, initial } = term;
  const isPlainKnight = atom.straight === 1 && atom.slant === 1 && term.range === 1 && !passesAll(term);
  if (isOblique(atom) && !movement.rides && !isPlainKnight)
    return `${text} has no meaning on this board, whose knight is not a rook step and then a bishop step`;
  if (directions && !compass) return `${text} has a direction, and this board has no way that is forward`;
  if (initial && !startsOn) return `${text} is for a starting cell, and this board has no array`;
  return undefined;
}

/**
 * Takes from the budget what some terms' routes would need, and says whether there was enough. It goes by the
 * lengths of the rides, so it is quick however many routes they would make.
 */
function spendBudget(terms: readonly Term[], copies: number, { movement, cells, budget }: Ground): boolean {
  for (const term of terms) {
    const stride = passesAll(term) || isOblique(term.atom) ? term.atom.straight + term.atom.slant : 1;
    for (const from of cells) {
      let size = 1;
      for (const { leaps } of ridesOf(term, movement, from)) {
        const routes = term.hop === 'anywhere' ? (leaps.length * (leaps.length + 1)) / 2 : leaps.length;
        size += Math.max(1, routes * (1 + (leaps.length * stride) / 2 / CELLS_WORTH_A_ROUTE));
      }
      budget.left -= size * copies;
      if (budget.left < 0) return false;
    }
  }
  return true;
}

const subjectOf = (kind: PieceKind, notation: string): string => `In the piece ${quoted(`${kind}=${notation}`)}`;

/** Throws an `InputError` that says where a piece's notation is at fault. */
export const betzaTerms = (kind: PieceKind, notation: string): Term[] =>
  parseBetza(notation, (cause, at) => {
    throw new InputError('bad-option', `${subjectOf(kind, notation)}, at character ${at + 1} of its move: ${cause}.`);
  });

/** The move that some notation gives a piece. Throws an `InputError` if the notation is at fault, or the board cannot have it. */
export function betzaMove(
  kind: PieceKind,
  notation: string,
  ground: Ground,
): Pick<PieceType, 'notation' | 'lines' | 'sided' | 'hops' | 'routes'> {
  const [subject, terms] = [subjectOf(kind, notation), betzaTerms(kind, notation)];
  const fault = terms.map((term) => whyMeaningless(term, ground)).find(Boolean);
  if (fault) throw new InputError('bad-option', `${subject}: ${fault}.`);
  const others = ground.budget.left < ground.budget.all ? ', with those of the pieces before it' : '';
  const sided = terms.some(({ directions, initial }) => directions !== '' || initial);
  if (!spendBudget(terms, sided ? ground.players : 1, ground))
    throw new InputError(
      'too-large',
      `${subject}: its routes on this board would not fit in memory${others}. A digit limits a ride.`,
    );
  return {
    notation,
    lines: unique(terms.flatMap(({ atom, range: most }) => (most > 1 ? linesOfAtom(ground.movement, atom) : []))),
    sided,
    hops: terms.some(({ hop }) => hop),
    routes: (from, player) => terms.flatMap((term) => routesOf(term, ground, from, player)),
  };
}
