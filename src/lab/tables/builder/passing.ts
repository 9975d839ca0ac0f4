import { lowestBit } from '../../../base/bits.ts';
import { pieceFromCode } from '../../../rules/core/codes.ts';
import { compile } from '../../../rules/core/compile.ts';
import { State } from '../../../rules/core/state.ts';
import { isPawn, PAWN_KIND } from '../../../rules/pieces.ts';
import type { Rules } from '../../../rules/rules.ts';
import { DRAW, MATED } from '../codes.ts';
import { Prober } from '../prober.ts';
import { signatureOf, signatureOn } from '../signature.ts';
import { Cursor, Reader } from '../table.ts';
import { clearRow } from './bits.ts';
import type { RowSet } from './row-set.ts';
import type { Site } from './site.ts';

/** At `own * cells + other`, whether a side's pawn has a double step past a cell that the other's could take on. */
function offersOf(rules: Rules, side: number): Uint8Array {
  const { passerBits, passedBits, size } = compile(rules);
  const bitsFrom = (player: number, bitOf: (route: ReturnType<Rules['routes']>[number]) => number): number[] =>
    rules.board.cells.map(({ index }) =>
      rules.routes({ kind: PAWN_KIND, player }, index).reduce((bits, route) => bits | bitOf(route), 0),
    );
  const passed = bitsFrom(side, ({ to, enPassant }) => (enPassant === undefined ? 0 : passerBits[side * size + to]!));
  const covered = bitsFrom(1 - side, ({ to, captures }) => (captures ? passedBits[side * size + to]! : 0));
  return Uint8Array.from(passed.flatMap((own) => covered.map((other) => Number((own & other) !== 0))));
}

/**
 * An entry knows nothing of en passant, so a double step that offers it leads to no entry. The few positions that have
 * one are judged by the kernel's moves: whenever a move's result is found, and at the ply that they then seemed to point to.
 */
export class Passing {
  readonly #site: Site;
  readonly #due: RowSet;
  readonly #offers: readonly Uint8Array[];
  readonly #pawns: readonly (readonly number[])[];
  readonly #state: State;
  readonly #cursor: Cursor;
  readonly #prober: Prober;
  readonly #lanes: Int32Array;

  constructor(site: Site, due: RowSet) {
    const { tablebase, draft, cursor, armies } = site;
    const { rules } = tablebase;
    const sheet = { rules, indexing: cursor.indexing, entries: draft.entries };
    const [own, signature] = [new Reader(sheet), signatureOf(draft.material)];
    this.#site = site;
    this.#due = due;
    this.#offers = armies.map((_, side) => offersOf(rules, side));
    this.#pawns = armies.map((army) => army.filter((slot) => isPawn(pieceFromCode(cursor.indexing.pieces[slot]!))));
    this.#state = new State(compile(rules));
    this.#cursor = new Cursor(sheet);
    this.#prober = new Prober(
      { readerFor: (state) => (signatureOn(state) === signature ? own : tablebase.readerFor(state)) },
      this.#state,
    );
    this.#lanes = cursor.newRow();
  }

  /** Finds them among the legal lanes of the cursor's row, and has them judged at the first ply. */
  mark(legal: Int32Array): void {
    const { draft, cursor } = this.#site;
    const { placement, side, indexing } = cursor;
    const offers = this.#offers[side]!;
    for (const own of this.#pawns[side]!) {
      for (const other of this.#pawns[1 - side]!) {
        for (let cell = 0; cell < indexing.cells; cell++) {
          placement[cursor.lane] = cell;
          if (!offers[placement[own]! * indexing.cells + placement[other]!] || !(legal[cell >> 5]! & (1 << cell)))
            continue;
          draft.passing[cursor.at + (cell >> 5)]! |= 1 << cell;
          this.#expect(cell, MATED);
        }
      }
    }
  }

  /** Takes them out of some suspects, and writes into `settled` those whose entry is `code`. */
  judge(suspects: Int32Array, code: number, settled: Int32Array): void {
    const { draft, cursor } = this.#site;
    for (let word = 0; word < suspects.length; word++) {
      const passing = suspects[word]! & draft.passing[cursor.at + word]!;
      suspects[word]! &= ~passing;
      settled[word] = 0;
      for (let left = passing; left !== 0; left &= left - 1) {
        const cell = (word << 5) + lowestBit(left);
        this.#cursor.stand(cursor.entry + cell, this.#state);
        const seeming = this.#prober.byMoves();
        if (seeming === code) settled[word]! |= 1 << cell;
        this.#expect(cell, seeming > code ? Math.min(seeming, 256 ** draft.entries.BYTES_PER_ELEMENT - 1) : DRAW);
      }
    }
  }

  /** Has an entry come due at a ply, as if it had an exit worth that; or never, for a draw. */
  #expect(cell: number, code: number): void {
    const { draft, cursor } = this.#site;
    const at = cursor.at + (cell >> 5);
    draft.entries[cursor.entry + cell] = code;
    draft.safe[at] = (draft.safe[at]! & ~(1 << cell)) | ((code & 1) << cell);
    this.#due.words[at]! &= ~(1 << cell);
    if (code === DRAW) return;
    clearRow(this.#lanes);
    this.#lanes[cell >> 5] = 1 << cell;
    this.#due.add(cursor.task, cursor.row, this.#lanes);
  }
}
