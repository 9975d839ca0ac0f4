import { remembered } from '../../base/collections.ts';
import { isInCheck } from '../../rules/core/attacks.ts';
import { KIND, KING, ownerOf, PIECE, PIECE_BITS, pieceFromCode } from '../../rules/core/codes.ts';
import { compile } from '../../rules/core/compile.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import { State } from '../../rules/core/state.ts';
import { setupOf, type Setup } from '../../rules/setup.ts';
import { mateKinds, type MateKind } from '../problems/mate-kinds.ts';
import { listEntries } from './listing.ts';
import { Cursor, type Table } from './table.ts';
import type { Tablebase } from './tablebase.ts';

/** A mate with only the pieces that it needs. */
export interface Pattern {
  readonly setup: Setup;
  /** How many of the table's mates are this one, turned or reflected, with the other pieces anywhere. */
  readonly count: number;
}

export interface NamedPattern extends Pattern {
  readonly kinds: readonly MateKind[];
}

/** The names of a pattern's mates. The table's other pieces are idle in them, wherever they stand. */
export function kindsOfPattern({ rules, material }: Table, { setup }: Pattern): MateKind[] {
  const idle = [...material];
  for (const { kind, player } of setup.pieces.values())
    idle.splice(
      idle.findIndex((piece) => piece.kind === kind && piece.player === player),
      1,
    );
  return mateKinds(rules, setup, idle);
}

/** A piece and its cell in one number. */
const packed = (cell: number, piece: number): number => (cell << PIECE_BITS) | piece;

/** The distinct mates of a table, those with the fewest pieces first and then the commonest. */
export function patternsOf(tablebase: Tablebase, table: Table): Pattern[] {
  const { pieces } = table.indexing;
  const state = new State(compile(table.rules));
  const [kernel, moves, cursor] = [new Kernel(state), moveBuffer(state), new Cursor(table)];
  const isMate = (): boolean =>
    isInCheck(state, state.turn) && !isInCheck(state, 1 - state.turn) && !kernel.hasMove(moves);

  /** Lifts idle pieces until none is left: one may matter only because of another that is idle itself. */
  const essentials = (): number[] => {
    let kept = Array.from(cursor.placement, (cell, slot) => packed(cell, pieces[slot]!));
    for (let before = 0; before !== kept.length;) {
      before = kept.length;
      kept = kept.filter((piece) => {
        if ((piece & KIND) === KING && ownerOf(piece & PIECE) === state.turn) return true;
        state.remove(piece >> PIECE_BITS);
        if (isMate()) return false;
        state.put(piece >> PIECE_BITS, piece & PIECE);
        return true;
      });
    }
    for (const [slot, cell] of cursor.placement.entries())
      if (state.pieceOn(cell) === 0) state.put(cell, pieces[slot]!);
    return kept;
  };

  const shapeKey = (kept: readonly number[]): string => {
    return tablebase
      .groupOf(kept.map((piece) => pieceFromCode(piece & PIECE)))
      .symmetries.map((cells) =>
        kept
          .map((piece) => packed(cells[piece >> PIECE_BITS]!, piece & PIECE))
          .sort((a, b) => a - b)
          .join(),
      )
      .reduce((a, b) => (a < b ? a : b));
  };

  const keys = new Map<string, string>();
  const patterns = new Map<string, { setup: Setup; count: number }>();
  for (const entry of listEntries(table, 'mates')) {
    const side = cursor.stand(entry, state);
    const kept = essentials();
    const key = remembered(keys, `${side} ${kept.join()}`, () => `${side} ${shapeKey(kept)}`);
    if (!patterns.has(key))
      patterns.set(key, {
        count: 0,
        setup: setupOf(new Map(kept.map((piece) => [piece >> PIECE_BITS, pieceFromCode(piece & PIECE)])), side),
      });
    patterns.get(key)!.count += cursor.weight;
  }
  return [...patterns.values()].toSorted((a, b) => a.setup.pieces.size - b.setup.pieces.size || b.count - a.count);
}
