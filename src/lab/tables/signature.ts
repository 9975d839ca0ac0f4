import { pieceCode, PLAYER_SHIFT } from '../../rules/core/codes.ts';
import type { State } from '../../rules/core/state.ts';
import { MOST_PIECES, type Material } from './material.ts';

// A signature tells one material from another. Its digits are the codes of the pieces, in rising order.

const BASE = 2 << PLAYER_SHIFT;

const sorted = new Int32Array(MOST_PIECES);

export const signatureOf = (material: Material): number =>
  material
    .map(pieceCode)
    .toSorted((a, b) => a - b)
    .reduce((digits, code) => digits * BASE + code, 0);

/** The state must have no more pieces than a table can. */
export function signatureOn(state: State): number {
  const { armies, armySizes, compiled } = state;
  let count = 0;
  for (let player = 0; player < 2; player++) {
    for (let slot = 0; slot < armySizes[player]!; slot++) {
      const code = state.pieceOn(armies[player * compiled.size + slot]!);
      let at = count++;
      for (; at > 0 && sorted[at - 1]! > code; at--) sorted[at] = sorted[at - 1]!;
      sorted[at] = code;
    }
  }
  let digits = 0;
  for (let at = 0; at < count; at++) digits = digits * BASE + sorted[at]!;
  return digits;
}
