import { countBits, lowestBit } from '../../../base/bits.ts';
import { unique } from '../../../base/collections.ts';
import { ownerOf, pieceFromCode } from '../../../rules/core/codes.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Man, Sketch } from './sketch.ts';

/** Each flight is a bit of a small integer, and so is the king's own cell. Any further flights are ignored. */
const MOST_FLIGHTS = 29;
const KINGS_CELL = 1 << MOST_FLIGHTS;

/** What one man could do in a field. */
interface Prospect {
  /** The posts from which he would bear on it, the nearest first. */
  readonly posts: readonly number[];
  /** For each number of moves, all that he could bear on, and the most flights at once. */
  readonly scope: Int32Array;
  readonly most: Int32Array;
}

/** The cells round the place where a king ends, and the ways in which the other men could close them. */
export class Field {
  readonly cell: number;
  readonly flights: readonly number[];
  /** The bit of each cell in the field. */
  readonly bits: Int32Array;
  /** The flights that are closed only by a guard or by one of the king's own men. */
  readonly plain: number;
  /** For each post: what an enemy there would attack on an empty board, or the flight that a friend would block. */
  readonly bearings: Int32Array;
  /** For each player, in the order of the sketch's armies. */
  readonly prospects: readonly (readonly Prospect[])[];
  readonly #sketch: Sketch;
  readonly #victim: number;

  constructor(rules: Rules, sketch: Sketch, king: Man) {
    const { cells, pieces } = sketch.distances;
    this.#sketch = sketch;
    this.#victim = king.player;
    this.cell = cells[king.post]!;
    const routes = rules.routes(pieceFromCode(pieces[king.post]!), this.cell).filter(({ to }) => to !== this.cell);
    this.flights = unique(routes.map(({ to }) => to)).slice(0, MOST_FLIGHTS);
    this.bits = new Int32Array(sketch.settled.length);
    this.flights.forEach((flight, bit) => (this.bits[flight] = 1 << bit));
    this.bits[this.cell] = KINGS_CELL;
    this.plain = routes
      .filter(({ via, quiet, captures, attacks }) => via.length === 0 && quiet && captures && attacks)
      .reduce((set, { to }) => (rules.traits.plainCaptures ? set | this.bits[to]! : 0), 0);
    this.bearings = new Int32Array(cells.length);
    this.prospects = sketch.armies.map((army) => army.map((man) => this.#prospectOf(man)));
  }

  /** Those of some flights that the fixed men cannot be guarding. */
  unguarded(flights: number): number {
    let left = flights;
    for (const man of this.#sketch.armies[1 - this.#victim]!) if (man.fixed) left &= ~this.bearings[man.post]!;
    return left;
  }

  /** Of some flights, the one that has the fewest ways of being closed, at a guess. */
  hardestOf(flights: number): number {
    const unguarded = this.unguarded(flights);
    const toBlock = unguarded & ~this.effortOf(1 - this.#victim, unguarded).scope;
    return this.flights[lowestBit(toBlock || unguarded || flights)]!;
  }

  /** What a player's men who are not fixed could do about some flights, if one of them were kept busy for some moves. */
  effortOf(player: number, flights: number, busy?: Man, moves: number = 0): Effort {
    const { armies, spare } = this.#sketch;
    const army = armies[player]!;
    const left = spare[player]! - moves;
    let [scope, most, unpaid] = [0, 0, 0];
    for (let index = 0; index < army.length; index++) {
      const man = army[index]!;
      if (man.fixed || man === busy) continue;
      const prospect = this.prospects[player]![index]!;
      const reach = prospect.scope[left + man.cost]! & flights;
      if (reach === 0) continue;
      scope |= reach;
      // A friend needs a move to block a flight, unless he has been charged one already or castles there.
      if (player === this.#victim && man.cost === 0 && man.departure > 0) unpaid++;
      else most += prospect.most[left + man.cost]!;
    }
    return { scope, most: most + Math.min(unpaid, left) };
  }

  #bearingOf(post: number): number {
    const { distances } = this.#sketch;
    const [piece, cell] = [distances.pieces[post]!, distances.cells[post]!];
    if (cell === this.cell) return 0;
    if (ownerOf(piece) === this.#victim) return this.bits[cell]!;
    const sees = (target: number): boolean => target !== cell && this.#sketch.sees(post, target);
    let bearing = sees(this.cell) ? KINGS_CELL : 0;
    for (const flight of this.flights) if (sees(flight)) bearing |= this.bits[flight]!;
    return bearing;
  }

  #prospectOf(man: Man): Prospect {
    const allowance = this.#sketch.allowance(man);
    const { moves } = man.journeys;
    const prospect = {
      posts: [] as number[],
      scope: new Int32Array(allowance + 1),
      most: new Int32Array(allowance + 1),
    };
    for (const post of man.fixed ? [] : man.journeys.posts) {
      if (moves[post]! > allowance) break;
      const bearing = (this.bearings[post] ||= this.#bearingOf(post));
      if (bearing === 0) continue;
      prospect.posts.push(post);
      for (let count = moves[post]!; count <= allowance; count++) {
        prospect.scope[count]! |= bearing;
        prospect.most[count] = Math.max(prospect.most[count]!, countBits(bearing & this.plain));
      }
    }
    return prospect;
  }
}

/** The flights that some men could close, and how many at once. */
export interface Effort {
  readonly scope: number;
  readonly most: number;
}

/** False only if the guards and the blocks cannot close all of some flights between them. */
export const mayClose = (flights: number, guards: Effort, blocks: Effort): boolean =>
  (flights & ~guards.scope & ~blocks.scope) === 0 &&
  countBits(flights & ~guards.scope) <= blocks.most &&
  countBits(flights) <= guards.most + blocks.most;
