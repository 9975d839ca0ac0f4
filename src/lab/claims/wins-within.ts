import { range } from '../../base/numbers.ts';
import { compile } from '../../rules/core/compile.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import { State } from '../../rules/core/state.ts';
import type { Position } from '../../rules/position.ts';

/**
 * Whether a player wins within some plies, whatever the other does. It asks only the kernel, so it holds under aims that
 * the solver refuses. With `mostReplies` the winner tries only moves that leave so few answers: a win is then still
 * proved, but its absence is not.
 */
export function winsWithin(position: Position, winner: number, plies: number, mostReplies: number = Infinity): boolean {
  const state = new State(compile(position.rules)).load(position.setup);
  const kernel = new Kernel(state);
  const buffers = range(plies + 1).map(() => moveBuffer(state));
  /** The move that last settled the matter with so many plies left. It is tried first. */
  const killers = new Int32Array(plies + 1);

  function wins(left: number): boolean {
    const moves = buffers[left]!;
    if (left === 0) return !kernel.hasMove(moves) && kernel.outcome(false)?.winner === winner;
    const count = kernel.legalMoves(moves);
    if (count === 0) return kernel.outcome(false)?.winner === winner;
    const isWinners = state.turn === winner;
    if (!isWinners && count > mostReplies && left < plies) return false;
    const killer = moves.subarray(0, count).indexOf(killers[left]!);
    if (killer > 0) [moves[0], moves[killer]] = [moves[killer]!, moves[0]!];
    for (let index = 0; index < count; index++) {
      const move = moves[index]!;
      state.make(move);
      const settles = wins(left - 1) === isWinners;
      state.unmake(move);
      if (!settles) continue;
      killers[left] = move;
      return isWinners;
    }
    return !isWinners;
  }
  return wins(plies);
}
