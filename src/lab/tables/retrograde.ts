import { isInCheck } from '../../rules/core/attacks.ts';
import {
  destinationOf,
  DOUBLE_STEP,
  KIND,
  originOf,
  ownerOf,
  PAWN,
  PIECE_BITS,
  pieceFromCode,
  PLAYER_SHIFT,
  promotionOf,
} from '../../rules/core/codes.ts';
import { compile } from '../../rules/core/compile.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import { State } from '../../rules/core/state.ts';
import { isDeadDraw } from '../duel.ts';
import { backedUp, DRAW, ILLEGAL, MATED, meritOf, UNSETTLED } from './codes.ts';
import { ExitFinder } from './exit-finder.ts';
import type { Indexing } from './indexing.ts';
import type { Material } from './material.ts';
import { Prober } from './prober.ts';
import { summarise } from './summary.ts';
import { Cursor, type Entries, type Reader, type Table } from './table.ts';
import type { Tablebase } from './tablebase.ts';
import { Unmover } from './unmoves.ts';

// An exit is a capture or promotion, which leads into a smaller table. Beside each entry is kept
// the best of its exits (MATED if it has none), and whether one of them is a capture.
const CAN_CAPTURE = 0x8000;
const BEST_EXIT = 0x7fff;

/** A byte that stands for an entry. Two entries that share one cost a little time, and no more. */
const tagOf = (entry: number): number => Math.imul(entry, 0x9e3779b1) >>> 24;

const LARGEST_BYTE = 255;
const ENTRIES_PER_REPORT = 0x3ffff;

/** Works backwards from the mates, a ply at a time. */
class Retrograde {
  readonly rules: Tablebase['rules'];
  readonly indexing: Indexing;
  entries: Entries;
  readonly exits: Uint16Array;

  /** The tag of a move of each entry that is not yet known to lose. Until that one does, the entry is not lost. */
  readonly #hopes: Uint8Array;
  readonly #tablebase: Tablebase;
  readonly #state: State;
  readonly #kernel: Kernel;
  readonly #prober: Prober;
  readonly #cursor: Cursor;
  readonly #moves: Int32Array;
  readonly #unmovers: readonly Unmover[];
  readonly #exitFinder: ExitFinder;
  /** By the slot that moves, the piece captured and the kind promoted to. */
  readonly #exitReaders = new Map<number, Reader>();
  /** Entries with a double step that can be taken en passant. No un-move reaches them rightly, so they are judged forwards. */
  #awkward: number[] = [];
  /** The largest code yet written. */
  #horizon = MATED;
  #legal = 0;
  #settled = 0;

  constructor(tablebase: Tablebase, material: Material) {
    this.rules = tablebase.rules;
    this.indexing = tablebase.indexingOf(material);
    this.entries = new Uint8Array(2 * this.indexing.size);
    this.exits = new Uint16Array(2 * this.indexing.size);
    this.#hopes = new Uint8Array(2 * this.indexing.size);
    this.#tablebase = tablebase;
    this.#state = new State(compile(this.rules));
    this.#kernel = new Kernel(this.#state);
    this.#prober = new Prober(tablebase, this.#state);
    this.#cursor = new Cursor(this);
    this.#moves = moveBuffer(this.#state);
    this.#exitFinder = new ExitFinder(this.#state.compiled, this.indexing.pieces, this.rules.board.cells.length);
    this.#unmovers = Array.from(this.indexing.pieces, (piece) => new Unmover(this.rules, piece));
  }

  run(report: (share: number) => void): void {
    const { size } = this.indexing;
    const room = Array.from(this.indexing.pieces, (piece) =>
      this.rules.board.cells.map(({ index }) => this.rules.mayStand(pieceFromCode(piece), index)),
    );
    for (let index = 0; index < size; index++) {
      this.#markIllegal(index, room);
      if ((index & ENTRIES_PER_REPORT) === 0) report((0.15 * index) / size);
    }
    for (let index = 0; index < size; index++) {
      if (this.entries[index] !== ILLEGAL || this.entries[size + index] !== ILLEGAL) {
        this.#cursor.stand(index, this.#state);
        for (let side = 0; side < 2; side++) this.#tryExits(side * size + index, side);
      }
      if ((index & ENTRIES_PER_REPORT) === 0) report(0.15 + (0.3 * index) / size);
    }

    if (isDeadDraw(this.#kernel)) return;

    // An awkward entry can rest on one two plies on, or on any entry of a smaller table.
    for (const { entries } of this.#awkward.length > 0 ? this.#tablebase.tables : [])
      for (const code of entries) this.#makeRoomFor(code + 2);
    for (let code = MATED; code <= this.#horizon + 2; code++) {
      this.#awkward = this.#awkward.filter((entry) => !this.#settleForwards(entry, code));
      this.#spread(code, () => report(0.45 + (0.55 * this.#settled) / this.#legal));
    }
    for (const entry of this.#awkward) this.entries[entry] = DRAW;
  }

  #markIllegal(index: number, room: readonly (readonly boolean[])[]): void {
    const { placement } = this.#cursor;
    this.#cursor.seek(index);
    let possible = true;
    for (let slot = 0; slot < placement.length; slot++) {
      possible &&= room[slot]![placement[slot]!]!;
      for (let other = 0; other < slot; other++) possible &&= placement[other] !== placement[slot];
    }
    possible &&= this.indexing.isOwn(index, placement);
    if (possible) this.#cursor.standOn(this.#state);
    for (let side = 0; side < 2; side++) {
      if (!possible || isInCheck(this.#state, 1 - side)) this.entries[side * this.indexing.size + index] = ILLEGAL;
      else this.#legal++;
    }
  }

  /** Finds the best exit of the entry that the cursor stands on, which settles it if it has no other move, and may be bettered if it has. */
  #tryExits(entry: number, side: number): void {
    if (this.entries[entry] === ILLEGAL) return;
    const state = this.#state;
    const moves = this.#moves;
    const { placement } = this.#cursor;
    state.turn = side;
    let best = MATED;
    let captures = 0;
    let hope = -1;
    let awkward = false;

    for (let slot = 0; slot < placement.length; slot++) {
      if (ownerOf(this.indexing.pieces[slot]!) !== side) continue;
      const mayExit = this.#exitFinder.mayExit(placement, slot);
      if (hope >= 0 && !mayExit) continue;
      const quietToo = hope < 0 || (this.indexing.pieces[slot]! & KIND) === PAWN;
      const count = this.#kernel.movesFrom(placement[slot]!, side, moves, 0, quietToo);
      for (let next = 0; next < count && (mayExit || hope < 0); next++) {
        const move = moves[next]!;
        const victim = state.pieceOn(destinationOf(move));
        if (this.#isExit(move)) {
          state.make(move);
          const code = this.#readerAfter((((slot << PIECE_BITS) | victim) << PLAYER_SHIFT) | promotionOf(move)).read(
            state,
          );
          state.unmake(move);
          if (code === ILLEGAL) continue;
          if (victim !== 0) captures = CAN_CAPTURE;
          if (meritOf(backedUp(code)) > meritOf(best)) best = backedUp(code);
        } else {
          if (hope < 0) hope = this.#turnedOver(entry, slot, destinationOf(move), 0);
          if (this.entries[hope] === ILLEGAL) hope = -1;
          if (move & DOUBLE_STEP) awkward ||= this.#offersEnPassant(move);
        }
      }
    }

    this.exits[entry] = best | captures;
    this.#hopes[entry] = tagOf(hope);
    if (awkward) {
      this.entries[entry] = UNSETTLED;
      this.#awkward.push(entry);
    } else if (best & 1 || (hope < 0 && (best !== MATED || isInCheck(state, side)))) this.#write(entry, best);
  }

  /** The reader for the material that an exit has just left on the state. */
  #readerAfter(exit: number): Reader {
    let reader = this.#exitReaders.get(exit);
    if (!reader) this.#exitReaders.set(exit, (reader = this.#tablebase.readerFor(this.#state)!));
    return reader;
  }

  /** Tells every entry that can move into one with this code. */
  #spread(code: number, report: () => void): void {
    const suspects: number[] = [];
    for (let entry = this.entries.indexOf(code); entry >= 0; entry = this.entries.indexOf(code, entry + 1)) {
      this.#reachBack(entry, code, suspects);
      if ((++this.#settled & ENTRIES_PER_REPORT) === 0) report();
    }
    for (const entry of suspects) {
      if (this.#everyMoveLoses(entry, code)) this.#write(entry, Math.max(code + 1, this.exits[entry]! & BEST_EXIT));
      else this.entries[entry] = DRAW;
    }
    report();
  }

  /** A move into a loss wins. If a move into a win was an entry's hope, perhaps all its moves now lose. */
  #reachBack(entry: number, code: number, suspects: number[]): void {
    this.#makeRoomFor(code + 1);
    const { entries, exits, indexing } = this;
    const origins = this.#moves;
    const hopes = this.#hopes;
    const tag = tagOf(entry);
    const { placement } = this.#cursor;
    const side = this.#cursor.stand(entry, this.#state);

    for (let slot = 0; slot < placement.length; slot++) {
      if (ownerOf(indexing.pieces[slot]!) === side) continue;
      const count = this.#unmovers[slot]!.origins(this.#state, placement[slot]!, origins);
      const stride = indexing.strideOf(placement, slot);
      const base = entry + (side === 0 ? indexing.size : -indexing.size) - placement[slot]! * stride;
      for (let next = 0; next < count; next++) {
        const before = stride === 0 ? this.#turnedOver(entry, slot, origins[next]!, 0) : base + origins[next]! * stride;
        if ((code & 1) === 0) {
          const known = entries[before]!;
          if (known === DRAW || (known & 1 && known > code)) entries[before] = code + 1;
        } else if (hopes[before] === tag && entries[before] === DRAW && (exits[before]! & BEST_EXIT) !== DRAW) {
          entries[before] = UNSETTLED;
          suspects.push(before);
        }
      }
    }
  }

  #everyMoveLoses(entry: number, slowest: number): boolean {
    const { entries, indexing } = this;
    const moves = this.#moves;
    const { placement } = this.#cursor;
    const side = this.#cursor.stand(entry, this.#state);
    // The last pieces' moves lead to nearby entries, which are the cheapest to look at.
    for (let slot = placement.length - 1; slot >= 0; slot--) {
      if (ownerOf(indexing.pieces[slot]!) !== side) continue;
      const count = this.#kernel.movesFrom(placement[slot]!, side, moves, 0);
      const stride = indexing.strideOf(placement, slot);
      for (let next = 0; next < count; next++) {
        if (this.#isExit(moves[next]!)) continue;
        // ILLEGAL is odd and small, so an illegal move passes as a loss.
        const hope = this.#turnedOver(entry, slot, destinationOf(moves[next]!), stride);
        if (entries[hope]! & 1 && entries[hope]! <= slowest) continue;
        this.#hopes[entry] = tagOf(hope);
        return false;
      }
    }
    return true;
  }

  #settleForwards(entry: number, code: number): boolean {
    this.#cursor.stand(entry, this.#state);
    if (this.#prober.byMoves() !== code) return false;
    this.#write(entry, code);
    return true;
  }

  /** The entry with one piece of the cursor's placement on another cell, and the other side to move. */
  #turnedOver(entry: number, slot: number, cell: number, stride: number): number {
    const { placement } = this.#cursor;
    const { size } = this.indexing;
    const from = placement[slot]!;
    if (stride !== 0) return (entry < size ? entry + size : entry - size) + (cell - from) * stride;
    placement[slot] = cell;
    const index = this.indexing.indexOf(placement);
    placement[slot] = from;
    return entry < size ? index + size : index;
  }

  #isExit(move: number): boolean {
    const to = destinationOf(move);
    return promotionOf(move) !== 0 || (this.#state.pieceOn(to) !== 0 && to !== originOf(move));
  }

  #offersEnPassant(move: number): boolean {
    const state = this.#state;
    const side = state.turn;
    if (!this.indexing.pieces.includes(PAWN | ((1 - side) << PLAYER_SHIFT))) return false;
    state.make(move);
    const offered = !isInCheck(state, side) && this.#prober.canTakeEnPassant();
    state.unmake(move);
    return offered;
  }

  #write(entry: number, code: number): void {
    this.#makeRoomFor(code);
    this.entries[entry] = code;
  }

  /** Entries are bytes until a mate is too long for one. */
  #makeRoomFor(code: number): void {
    if (code <= this.#horizon) return;
    this.#horizon = code;
    if (code > LARGEST_BYTE && this.entries instanceof Uint8Array) this.entries = Uint16Array.from(this.entries);
  }
}

/** Builds one table and adds it. Those that its captures and promotions lead to must be at hand. */
export function buildTable(tablebase: Tablebase, material: Material, report: (share: number) => void): Table {
  const work = new Retrograde(tablebase, material);
  tablebase.consult(material, work);
  work.run(report);
  const summary = summarise(work, (entry) => (work.exits[entry]! & CAN_CAPTURE) !== 0);
  return tablebase.add({ material, entries: work.entries, summary });
}
