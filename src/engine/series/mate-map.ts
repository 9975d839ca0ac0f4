import {
  CAPTURES,
  CELL,
  HURDLE,
  KIND,
  ownerOf,
  PIECE,
  PIECE_BITS,
  pieceFromCode,
  PROMOTES,
  QUIET,
  SUBTREE_SHIFT,
  TAKES,
} from '../../rules/core/codes.ts';
import type { Compiled } from '../../rules/core/compile.ts';
import type { State } from '../../rules/core/state.ts';
import type { Rules } from '../../rules/rules.ts';
import { terrainOf } from '../terrain.ts';

/** Each chore has a bit. */
const MOST_CHORES = 31;
/** Plans are not looked for more moves ahead than this. */
export const FARTHEST = 8;

/** A place to check from. */
export interface Post {
  /** The moves that it takes to get there. */
  readonly distance: number;
  /** What is left to do before the check is mate. */
  readonly chores: number;
  /** The flight that the checker stands on, if any, which must be covered even if a defender was there. */
  readonly footing: number;
}

/** What a piece on a cell can do toward a mate. */
export interface Prospects {
  /** By number of moves: the chores that it can do within so many. */
  readonly doable: readonly number[];
  /** From the nearest. None is both farther and harder than another. */
  readonly posts: readonly Post[];
}

/** What a piece does from one cell. A spot is a piece on a cell, as `(cell << PIECE_BITS) | piece`. */
interface Outlook {
  readonly spots: readonly number[];
  readonly covers: number;
  readonly takes: number;
  readonly check: Omit<Post, 'distance'> | undefined;
}

/**
 * The ways to mate a king whose side stands still, as it does through a series. A mate is a check with some chores done:
 * each flight covered, and each defender gone that could take the checker or block. The attacker's pieces are supposed not to hinder each other.
 */
export class MateMap {
  /** The cell of each chore, by its bit: first the king's flights, then the defenders. */
  readonly chores: readonly number[];
  readonly flights: number;

  readonly #rules: Rules;
  readonly #compiled: Compiled;
  readonly #onWork: () => void;
  readonly #cells: Int32Array;
  readonly #defender: number;
  readonly #king: number;
  /** For each cell: the chores that are there, and the defenders that can capture on it or move to it. */
  readonly #choresAt: Int32Array;
  readonly #guards: Int32Array;
  readonly #blockers: Int32Array;
  readonly #outlooks = new Map<number, Outlook>();
  readonly #prospects = new Map<number, Prospects>();

  /** The player not to move must have a king. `onWork` hears of each piece of work that costs about as much as a node. */
  constructor(state: State, rules: Rules, onWork: () => void) {
    const { compiled, armies, armySizes } = state;
    const { size } = compiled;
    this.#rules = rules;
    this.#compiled = compiled;
    this.#onWork = onWork;
    this.#cells = state.cells.map((content) => content & PIECE);
    this.#defender = 1 - state.turn;
    this.#king = state.kings[this.#defender]!;

    // Where a king is simply taken, nothing need be done first.
    const flights = compiled.traits.checks ? [...terrainOf(rules).around[this.#king]!].slice(0, MOST_CHORES) : [];
    const army = armies.subarray(this.#defender * size).subarray(0, armySizes[this.#defender]);
    const defenders = compiled.traits.checks ? army.filter((cell) => cell !== this.#king) : [];
    this.chores = [...flights, ...defenders].slice(0, MOST_CHORES);
    this.flights = 2 ** flights.length - 1;

    this.#choresAt = new Int32Array(size);
    this.#guards = new Int32Array(size);
    this.#blockers = new Int32Array(size);
    this.chores.forEach((cell, bit) => {
      this.#choresAt[cell]! |= 1 << bit;
      if (bit < flights.length) return;
      this.#walk(this.#cells[cell]!, cell, (node) => {
        if (node & CAPTURES) this.#guards[node & CELL]! |= 1 << bit;
        if (node & QUIET) this.#blockers[node & CELL]! |= 1 << bit;
      });
    });
  }

  /** They hold for at least `moves` moves, up to FARTHEST. */
  prospectsOf(piece: number, cell: number, moves: number): Prospects {
    const spot = (cell << PIECE_BITS) | piece;
    let prospects = this.#prospects.get(spot);
    if (!prospects || prospects.doable.length <= moves)
      this.#prospects.set(spot, (prospects = this.#explore(spot, moves)));
    return prospects;
  }

  #explore(start: number, moves: number): Prospects {
    const [doable, posts]: [number[], Post[]] = [[], []];
    const reached = new Set([start]);
    let [ring, done] = [[start], 0];
    for (let distance = 0; distance <= moves; distance++) {
      const outer: number[] = [];
      let taken = 0;
      this.#onWork();
      for (const spot of ring) {
        const { spots, covers, takes, check } = this.#outlookOf(spot);
        done |= covers;
        taken |= takes;
        if (check && !posts.some(({ chores }) => (chores & ~check.chores) === 0))
          posts.push({ distance: Math.max(distance, 1), chores: check.chores, footing: check.footing });
        if (distance < moves)
          for (const next of spots) {
            if (reached.has(next)) continue;
            reached.add(next);
            outer.push(next);
          }
      }
      doable.push(done);
      done |= taken;
      ring = outer;
    }
    return { doable, posts };
  }

  #outlookOf(spot: number): Outlook {
    const known = this.#outlooks.get(spot);
    if (known) return known;
    const { captures, promotions } = this.#compiled;
    const [piece, from] = [spot & PIECE, spot >> PIECE_BITS];
    const spots: number[] = [];
    let [attacked, checks] = [0, false];
    this.#onWork();
    this.#walk(piece, from, (node) => {
      const to = node & CELL;
      if (node & CAPTURES) attacked |= this.#choresAt[to]!;
      if (node & CAPTURES && to === this.#king) checks = true;
      const mayLand = this.#isDefended(to)
        ? node & CAPTURES && captures[(piece << PIECE_BITS) | this.#cells[to]!] === TAKES
        : node & QUIET;
      if (!mayLand) return;
      if (node & PROMOTES) for (const kind of promotions) spots.push((to << PIECE_BITS) | (piece & ~KIND) | kind);
      else spots.push((to << PIECE_BITS) | piece);
    });
    const covers = attacked & this.flights;
    const check = checks ? this.#checkFrom(piece, from, covers) : undefined;
    const outlook = { spots, covers, takes: attacked & ~this.flights, check };
    this.#outlooks.set(spot, outlook);
    return outlook;
  }

  #checkFrom(piece: number, from: number, covers: number): Outlook['check'] {
    const route = this.#rules
      .routes(pieceFromCode(piece), from)
      .find(({ to, via, hurdle }) => to === this.#king && via.every((at) => at === hurdle || !this.#isDefended(at)));
    const defenders = (route?.via ?? []).reduce((set, cell) => set | this.#blockers[cell]!, this.#guards[from]!);
    return { chores: (this.flights & ~covers) | defenders, footing: this.#choresAt[from]! & this.flights };
  }

  #isDefended(cell: number): boolean {
    return this.#cells[cell] !== 0 && ownerOf(this.#cells[cell]!) === this.#defender;
  }

  /** Visits the nodes of a piece's route tree. Only the defender's pieces block it, and his king only his own. */
  #walk(piece: number, from: number, visit: (node: number) => void): void {
    const { nodes, bounds } = this.#compiled.moves;
    const tree = this.#compiled.firstTree[piece]! + from;
    const through = ownerOf(piece) === this.#defender ? from : this.#king;
    for (let index = bounds[tree]!, end = bounds[tree + 1]!; index < end;) {
      const node = nodes[index]!;
      const cell = node & CELL;
      visit(node);
      const open = node & HURDLE ? this.#cells[cell] !== 0 : cell === through || !this.#isDefended(cell);
      index += open ? 1 : node >>> SUBTREE_SHIFT;
    }
  }
}
