import { InputError } from '../base/errors.ts';
import { range } from '../base/numbers.ts';
import { compile } from './core/compile.ts';
import { Generator, moveBuffer } from './core/generator.ts';
import { State } from './core/state.ts';
import type { Position } from './position.ts';

export const MAX_PERFT_DEPTH = 20;

/** Counts the sequences of `depth` legal moves. Draws by repetition and by the fifty-move rule do not end one. */
export function perft({ rules, setup }: Position, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_PERFT_DEPTH) {
    throw new InputError(
      'bad-argument',
      `The depth must be a whole number from 0 to ${MAX_PERFT_DEPTH}, not ${depth}.`,
    );
  }
  if (rules.synchronous)
    throw new InputError('unsupported', 'Perft counts moves made in turn, so it is not for synchronous play.');
  const state = new State(compile(rules)).load(setup);
  const buffers = range(depth).map(() => moveBuffer(state));
  return depth === 0 ? 1 : countLeaves(new Generator(state), buffers, depth);
}

function countLeaves(generator: Generator, buffers: readonly Int32Array[], depth: number): number {
  const moves = buffers[depth - 1]!;
  const count = generator.legalMoves(moves);
  if (depth === 1) return count;
  let leaves = 0;
  for (let index = 0; index < count; index++) {
    generator.state.make(moves[index]!);
    leaves += countLeaves(generator, buffers, depth - 1);
    generator.state.unmake(moves[index]!);
  }
  return leaves;
}
