import { wordsFor } from '../../base/bits.ts';
import { seeded } from '../../base/random.ts';
import { CASTLING, destinationOf, KIND, NO_CELL, originOf, ownerOf, PAWN, PIECE } from '../../rules/core/codes.ts';
import type { State } from '../../rules/core/state.ts';
import type { Weights } from '../weights.ts';
import type { Ledger } from './ledger.ts';
import { placeTerm } from './terms.ts';

/** With officers worth this much a side, the game is wholly in its early phase. */
const FULL_ARMY = 3200;

/** The sums over all the pieces that a move changes only a little, kept up to date as moves are made and unmade. */
export class Stock {
  /** These are by player: the worth of the pieces where they stand, the value of the officers, and how many pawns. */
  readonly worths: Float64Array;
  readonly officers: Int32Array;
  readonly pawns: Int32Array;
  /** How many there are of each piece. */
  readonly counts: Int32Array = new Int32Array(PIECE + 1);
  /** By piece, how many more stand inside its domain than outside. */
  readonly leanings: Int32Array = new Int32Array(PIECE + 1);
  /** For each player, the set of cells occupied, and those of them with an officer. */
  readonly armies: Int32Array;
  readonly officerCells: Int32Array;
  /** Hashes of where all the pieces are, and of where the pawns are. */
  key = 0;
  pawnKey = 0;

  readonly #state: State;
  readonly #weights: Weights;
  readonly #ledger: Ledger;
  readonly #keys: Int32Array;
  readonly #words: number;

  constructor(state: State, weights: Weights, ledger: Ledger) {
    const { players, size } = state.compiled;
    const random = seeded(size);
    this.#state = state;
    this.#weights = weights;
    this.#ledger = ledger;
    this.#words = wordsFor(size);
    this.#keys = new Int32Array(players * size).map(() => random() * 2 ** 32);
    this.worths = new Float64Array(players);
    this.officers = new Int32Array(players);
    this.pawns = new Int32Array(players);
    this.armies = new Int32Array(players * this.#words);
    this.officerCells = this.armies.slice();
  }

  /** How much of the armies is left, from 0 to 1. */
  get phase(): number {
    const { officers } = this;
    let total = 0;
    for (let side = 0; side < officers.length; side++) total += officers[side]!;
    return Math.min(1, total / (officers.length * FULL_ARMY));
  }

  /** Starts afresh from the state as it is. */
  recount(): void {
    const { armies, armySizes, compiled } = this.#state;
    this.key = this.pawnKey = 0;
    this.armies.fill(0);
    this.officerCells.fill(0);
    this.counts.fill(0);
    this.leanings.fill(0);
    for (let side = 0; side < compiled.players; side++) {
      this.worths[side] = this.officers[side] = this.pawns[side] = 0;
      for (let slot = side * compiled.size, end = slot + armySizes[side]!; slot < end; slot++)
        this.#count(armies[slot]!, 1);
    }
  }

  /** Counts in or out, by `sign`, the pieces that a move is about to take from their cells. */
  countBefore(move: number, sign: number): void {
    const victim = this.#state.victimOf(move);
    this.#count(originOf(move), sign);
    if (victim !== NO_CELL) this.#count(victim, sign);
    if (move & CASTLING) this.#count(this.#state.castlingOf(move).rookFrom, sign);
  }

  /** The same for those that it has just put down. */
  countAfter(move: number, sign: number): void {
    this.#count(destinationOf(move), sign);
    if (move & CASTLING) this.#count(this.#state.castlingOf(move).rookTo, sign);
  }

  #count(cell: number, sign: number): void {
    const piece = this.#state.pieceOn(cell);
    if (piece === 0) return;
    const { size, royal } = this.#state.compiled;
    const side = ownerOf(piece);
    const ledger = this.#ledger;
    const word = side * this.#words + (cell >> 5);
    const key = this.#keys[side * size + cell]!;
    ledger.open(side);
    ledger.add(placeTerm(piece, cell, size), sign);
    this.worths[side]! += ledger.total;
    this.counts[piece]! += sign;
    this.armies[word]! ^= 1 << cell;
    this.key ^= Math.imul(key, 2 * piece + 1);
    if ((piece & KIND) === PAWN) {
      this.pawns[side]! += sign;
      this.pawnKey ^= key;
    } else if ((piece & KIND) !== royal) {
      this.officerCells[word]! ^= 1 << cell;
      this.officers[side]! += Math.imul(sign, this.#weights.values[piece]!);
      this.leanings[piece]! += Math.imul(sign, this.#weights.leanings[piece * size + cell]!);
    }
  }
}
