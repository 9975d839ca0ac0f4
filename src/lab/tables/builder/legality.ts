import { lowestBit } from '../../../base/bits.ts';
import { pieceFromCode } from '../../../rules/core/codes.ts';
import { isKing } from '../../../rules/pieces.ts';
import { ILLEGAL } from '../codes.ts';
import { clearRow, readRow, rowWhere } from './bits.ts';
import type { Site } from './site.ts';
import type { Ways } from './ways.ts';

/** Finds the entries that are positions: each piece has a cell that it may stand on, and the side that has moved is not in check. */
export class Legality {
  readonly #site: Site;
  /** For each slot, the cells that its piece may stand on. */
  readonly #rooms: readonly Int32Array[];
  readonly #attacks: readonly Ways[];
  /** For each side, its king's slot. */
  readonly #kings: readonly (number | undefined)[];
  readonly #everywhere: Int32Array;

  constructor(site: Site) {
    const { tablebase, cursor, passage, armies } = site;
    const { cells } = cursor.indexing;
    const pieces = Array.from(cursor.indexing.pieces, pieceFromCode);
    this.#site = site;
    this.#rooms = pieces.map((piece) => rowWhere(cells, (cell) => tablebase.rules.mayStand(piece, cell)));
    this.#attacks = pieces.map((_, slot) => passage.waysOf(slot, 'attacking', slot === cursor.lane));
    this.#kings = armies.map((army) => army.find((slot) => isKing(pieces[slot]!)));
    this.#everywhere = rowWhere(cells, () => true);
  }

  /** Opens the legal entries of the cursor's row and marks the rest. Writes them into `legal`, and returns whether there are any. */
  mark(legal: Int32Array): boolean {
    const { draft, cursor } = this.#site;
    const { open, entries } = draft;
    if (this.#findRoom(legal)) this.#dropChecks(legal);
    else clearRow(legal);

    let any = 0;
    for (let word = 0; word < legal.length; word++) {
      any |= open[cursor.at + word] = legal[word]!;
      const first = cursor.entry + (word << 5);
      for (let left = this.#everywhere[word]! & ~legal[word]!; left !== 0; left &= left - 1)
        entries[first + lowestBit(left)] = ILLEGAL;
    }
    return any !== 0;
  }

  #findRoom(legal: Int32Array): boolean {
    const { placement, lane } = this.#site.cursor;
    readRow(this.#rooms[lane]!, 0, legal);
    for (let slot = 0; slot < lane; slot++) {
      const cell = placement[slot]!;
      if (!(this.#rooms[slot]![cell >> 5]! & (1 << cell))) return false;
      for (let other = 0; other < slot; other++) if (placement[other] === cell) return false;
      legal[cell >> 5]! &= ~(1 << cell);
    }
    return true;
  }

  #dropChecks(legal: Int32Array): void {
    const { cursor, passage, armies } = this.#site;
    const king = this.#kings[1 - cursor.side];
    if (king === undefined) return;
    for (const slot of armies[cursor.side]!) {
      const checks = passage.aim(this.#attacks[slot]!, slot, king, legal);
      for (let word = 0; word < legal.length; word++) legal[word]! &= ~checks[word]!;
    }
  }
}
