import { NO_CELL, ownerOf, pieceCode, pieceFromCode, PLAYER_SHIFT } from '../../rules/core/codes.ts';
import type { State } from '../../rules/core/state.ts';
import type { Rules } from '../../rules/rules.ts';
import { setupOf, type Setup } from '../../rules/setup.ts';
import { isCounted } from './counting.ts';
import type { Indexing } from './indexing.ts';
import type { Material } from './material.ts';

export type Entries = Uint8Array | Uint16Array;

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** The positions with one side to move, counted over every placement. */
export interface SideSummary extends Tally {
  readonly legal: number;
  readonly mated: number;
  /** In moves. */
  readonly longestWin: number;
  /** Without the positions in which the side to move can capture. */
  readonly quiet: Tally;
  /** How many are won in 0, 1, 2 … moves. */
  readonly winsByLength: readonly number[];
}

/** All of a table that need be kept or sent to another thread. */
export interface TableData {
  readonly material: Material;
  /** Every index with White to move, and then with Black. */
  readonly entries: Entries;
  readonly summary: readonly [white: SideSummary, black: SideSummary];
  /** Given if the entries are still on disk, and must be fetched before they are read. Only a `Reader` does that. */
  readonly fetch?: (entry: number) => void;
}

/** The entries of one material, and what they are numbered by. */
export interface Sheet extends Pick<TableData, 'entries' | 'fetch'> {
  readonly rules: Rules;
  readonly indexing: Indexing;
}

export type Table = Sheet & TableData;

export function setupAt({ indexing }: Sheet, entry: number): Setup {
  const placement = new Int32Array(indexing.pieces.length);
  indexing.place(entry % indexing.size, placement);
  const pieces = new Map(Array.from(placement, (cell, slot) => [cell, pieceFromCode(indexing.pieces[slot]!)]));
  return setupOf(pieces, Math.floor(entry / indexing.size));
}

/** The entry for a position, or -1 if it has other pieces than the table's. */
export function entryOf({ indexing }: Sheet, { pieces, turn }: Setup): number {
  const left = [...pieces];
  const placement = indexing.pieces.map((code) => {
    const at = left.findIndex(([, piece]) => pieceCode(piece) === code);
    return at < 0 ? NO_CELL : left.splice(at, 1)[0]![0];
  });
  return left.length > 0 || placement.includes(NO_CELL) ? -1 : turn * indexing.size + indexing.indexOf(placement);
}

/** Walks over a table's entries, with the pieces of the present one at hand. */
export class Cursor {
  readonly placement: Int32Array;
  readonly #indexing: Indexing;
  readonly #standing: Int32Array;
  readonly #counted: readonly ((cell: number) => boolean)[];
  #index = 0;

  constructor({ rules, indexing }: Sheet) {
    this.#indexing = indexing;
    this.placement = new Int32Array(indexing.pieces.length);
    this.#standing = this.placement.map(() => NO_CELL);
    this.#counted = Array.from(indexing.pieces, (piece) => isCounted(rules, pieceFromCode(piece)));
  }

  /** Goes to an entry, and returns the side to move. */
  seek(entry: number): number {
    const side = entry < this.#indexing.size ? 0 : 1;
    this.#index = entry - side * this.#indexing.size;
    this.#indexing.place(this.#index, this.placement);
    return side;
  }

  /** Goes to an entry, and sets it up on a state. */
  stand(entry: number, state: State): number {
    state.turn = this.seek(entry);
    this.standOn(state);
    return state.turn;
  }

  /** Moves only the pieces that differ from last time, so the state must be the same one, and as it was left. */
  standOn(state: State): void {
    const { placement } = this;
    const standing = this.#standing;
    let first = 0;
    while (first < placement.length && standing[first] === placement[first]) first++;
    if (first === placement.length - 1 && standing[first] !== NO_CELL)
      return state.shift(standing[first]!, (standing[first] = placement[first]!), this.#indexing.pieces[first]!);
    if (standing[0] !== NO_CELL) for (let slot = first; slot < placement.length; slot++) state.remove(standing[slot]!);
    for (let slot = first; slot < placement.length; slot++)
      state.put((standing[slot] = placement[slot]!), this.#indexing.pieces[slot]!);
  }

  /** How many positions the entry counts as. Of the entries that stand for the same positions, one counts for them all. */
  get weight(): number {
    const { placement } = this;
    for (let slot = 0; slot < placement.length; slot++) if (!this.#counted[slot]!(placement[slot]!)) return 0;
    return this.#indexing.weightOf(this.#index, placement);
  }
}

/** Looks up the positions of one material: in its own table, or through a mirror in the table with the colours swapped. */
export class Reader<Source extends Sheet = Sheet> {
  readonly sheet: Source;
  readonly mirror: readonly number[] | undefined;
  readonly #placement: Int32Array;

  constructor(sheet: Source, mirror?: readonly number[]) {
    this.sheet = sheet;
    this.mirror = mirror;
    this.#placement = new Int32Array(sheet.indexing.pieces.length);
  }

  read(state: State): number {
    const { indexing, entries, fetch } = this.sheet;
    const { mirror } = this;
    const swap = mirror === undefined ? 0 : 1;
    let at = 0;
    for (let slot = 0; slot < indexing.pieces.length; slot++) {
      const piece = indexing.pieces[slot]! ^ (swap << PLAYER_SHIFT);
      // A twin is looked for beyond the one before it.
      if (slot === 0 || indexing.pieces[slot - 1] !== indexing.pieces[slot]) at = ownerOf(piece) * state.compiled.size;
      while (state.pieceOn(state.armies[at]!) !== piece) at++;
      const cell = state.armies[at++]!;
      this.#placement[slot] = mirror === undefined ? cell : mirror[cell]!;
    }
    const entry = (state.turn ^ swap) * indexing.size + indexing.anyIndexOf(this.#placement);
    fetch?.(entry);
    return entries[entry]!;
  }
}
