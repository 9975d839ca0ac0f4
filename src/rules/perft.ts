import { InputError } from '../base/errors.ts';
import { range } from '../base/numbers.ts';
import { compile } from './core/compile.ts';
import { moveBuffer } from './core/generator.ts';
import { Kernel } from './core/kernel.ts';
import { State } from './core/state.ts';
import type { Position } from './position.ts';

export const MAX_PERFT_DEPTH = 20;

/** Counts the sequences of `depth` legal moves. Draws by repetition and by the fifty-move rule do not end one. */
export function perft(position: Position, depth: number): number {
  const { rules, setup } = position;
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_PERFT_DEPTH) {
    throw new InputError(
      'bad-argument',
      `The depth must be a whole number from 0 to ${MAX_PERFT_DEPTH}, not ${depth}.`,
    );
  }
  if (rules.traits.simultaneous)
    throw new InputError('unsupported', 'Perft counts moves made in turn, so it is not for synchronous play.');
  const state = new State(compile(rules)).load(setup);
  const buffers = range(depth).map(() => moveBuffer(state));
  return depth === 0 ? 1 : position.moves.length === 0 ? 0 : countLeaves(new Kernel(state), buffers, depth);
}

function countLeaves(kernel: Kernel, buffers: readonly Int32Array[], depth: number): number {
  const moves = buffers[depth - 1]!;
  const count = kernel.legalMoves(moves);
  if (depth === 1) return count;
  let leaves = 0;
  for (let index = 0; index < count; index++) {
    kernel.state.make(moves[index]!);
    leaves += countLeaves(kernel, buffers, depth - 1);
    kernel.state.unmake(moves[index]!);
  }
  return leaves;
}
