import { wordsFor } from '../../base/bits.ts';
import { NO_CELL, PIECE, playerSet } from '../../rules/core/codes.ts';
import type { State } from '../../rules/core/state.ts';
import { TIERS, type Weights } from '../weights.ts';
import { firstCell } from './cell-sets.ts';
import { ATTACKED, ATTACKED_TWICE, SHADED, type PawnStructure } from './pawn-structure.ts';
import { Reaches } from './reaches.ts';
import type { Stock } from './stock.ts';

// A side's set `tier` has the cells that its pieces of that tier or a lower attack. The last has those attacked twice.
const LIGHT = 1;
const HEAVY = 2;
export const BUT_KING = TIERS - 2;
export const BY_ANY = TIERS - 1;
export const TWICE = TIERS;
const SETS = TIERS + 1;

/** Who attacks what, in a duel. It may say that a piece attacks a cell which a rule keeps it from, but misses no capture. */
export class AttackMap {
  readonly sets: Int32Array;
  readonly reaches: Reaches;
  /** Each side's officers, from `side * size`: their cells, and their rows in `reaches`. */
  readonly posts: Int32Array;
  readonly rows: Int32Array;
  readonly officers: Int32Array;

  readonly #state: State;
  readonly #stock: Stock;
  readonly #pawns: PawnStructure;
  readonly #tiers: Uint8Array;
  readonly #officerTiers: Uint8Array;
  readonly #words: number;
  /** The stock's key when the obstacles were found, and the set of sides surveyed since. */
  #key = -1;
  #surveyed = 0;

  constructor(state: State, { tiers }: Weights, stock: Stock, pawns: PawnStructure) {
    const { players, size } = state.compiled;
    this.#state = state;
    this.#stock = stock;
    this.#pawns = pawns;
    this.#tiers = tiers;
    this.#words = wordsFor(size);
    this.reaches = new Reaches(state.compiled);
    this.sets = new Int32Array(players * SETS * this.#words);
    this.posts = new Int32Array(players * size);
    this.rows = new Int32Array(players * size);
    this.#officerTiers = new Uint8Array(players * size);
    this.officers = new Int32Array(players);
  }

  /** The first row of a side's sets. */
  rowOf(side: number): number {
    return side * SETS * this.#words;
  }

  survey(): void {
    this.findObstacles();
    this.surveySide(0);
    this.surveySide(1);
  }

  /** This is all that `reaches` needs, and comes before a side's survey. Neither is done twice for the same pieces. */
  findObstacles(): void {
    const { armies, key, pawnKey } = this.#stock;
    const pawns = this.#pawns;
    pawns.find(pawnKey);
    if (key === this.#key) return;
    this.#key = key;
    this.#surveyed = 0;
    const { obstacles } = this.reaches;
    const words = this.#words;
    const shaded = pawns.rowOf(0, SHADED);
    for (let word = 0; word < words; word++) {
      const occupied = armies[word]! | armies[words + word]!;
      obstacles[word] = occupied | pawns.known[shaded + word]!;
      obstacles[words + word] = occupied;
    }
  }

  surveySide(side: number): void {
    if (this.#surveyed & playerSet(side)) return;
    this.#surveyed |= playerSet(side);
    const { sets, rows, reaches } = this;
    const { known } = this.#pawns;
    const { kings, cells, compiled } = this.#state;
    const reached = reaches.sets;
    const tiers = this.#officerTiers;
    const words = this.#words;
    const first = side * compiled.size;
    const end = first + this.#listOfficers(side);
    const king = kings[side]!;
    const kingRow = king === NO_CELL ? -1 : reaches.of(cells[king]! & PIECE, king);
    const own = this.rowOf(side);
    const pawns = this.#pawns.rowOf(side, 0);
    for (let word = 0; word < words; word++) {
      const byPawns = known[pawns + ATTACKED * words + word]!;
      let twice = known[pawns + ATTACKED_TWICE * words + word]!;
      let any = byPawns;
      let byLight = byPawns;
      let byHeavy = byPawns;
      for (let index = first; index < end; index++) {
        const attacked = reached[rows[index]! + word]!;
        twice |= any & attacked;
        any |= attacked;
        if (tiers[index]! <= LIGHT) byLight |= attacked;
        if (tiers[index]! <= HEAVY) byHeavy |= attacked;
      }
      const byKing = kingRow < 0 ? 0 : reached[kingRow + word]!;
      sets[own + word] = byPawns;
      sets[own + LIGHT * words + word] = byLight;
      sets[own + HEAVY * words + word] = byHeavy;
      sets[own + BUT_KING * words + word] = any;
      sets[own + BY_ANY * words + word] = any | byKing;
      sets[own + TWICE * words + word] = twice | (any & byKing);
    }
  }

  #listOfficers(side: number): number {
    const { cells, compiled } = this.#state;
    const { posts, rows, reaches } = this;
    const { officerCells } = this.#stock;
    const tiers = this.#tiers;
    const officerTiers = this.#officerTiers;
    const words = this.#words;
    const first = side * compiled.size;
    let listed = first;
    for (let word = 0; word < words; word++) {
      for (let left = officerCells[side * words + word]!; left !== 0; left &= left - 1) {
        const cell = firstCell(word, left);
        const piece = cells[cell]! & PIECE;
        posts[listed] = cell;
        officerTiers[listed] = tiers[piece]!;
        rows[listed++] = reaches.of(piece, cell);
      }
    }
    return (this.officers[side] = listed - first);
  }
}
