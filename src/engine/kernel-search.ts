import { isInCheck } from '../rules/core/attacks.ts';
import { KILLER, takeBest } from './ordering.ts';
import { INFINITE } from './scores.ts';
import { boundOf } from './transpositions.ts';
import { TurnSearch } from './turn-search.ts';

/** How many moves that had an alternative are followed beyond the depth asked for. */
const DEEPEST_CAPTURES = 5;

/**
 * Alpha-beta for two players under any rules. It asks the kernel for every move and outcome, and prunes nothing that
 * might matter, so its wins are proofs.
 */
export class KernelSearch extends TurnSearch {
  override scoreOf(move: number, depth: number, alpha: number, beta: number): number {
    return this.scoreAfter(move, depth, alpha, beta, 0);
  }

  protected search(depth: number, alpha: number, beta: number, ply: number): number {
    const { state, kernel, table, ordering } = this;
    const frame = this.enter(ply);
    const foregone = this.foregone(alpha, beta, ply);
    if (foregone !== undefined) return foregone;
    table.find(this.low, this.high, this.turns);
    if (beta - alpha === 1 && table.depth >= depth && table.decides(beta)) return table.score;

    const { moves, ranks } = frame;
    const count = kernel.legalMoves(moves);
    const outcome = kernel.outcome(count > 0);
    if (outcome) return this.scoreOfEnd(outcome, this.soonest);
    const exact = this.oracle?.(state);
    if (exact !== undefined) return exact - Math.sign(exact) * this.turns;
    if (ply >= this.horizon || depth <= -DEEPEST_CAPTURES) return this.judge.scoreFor(state.turn);

    const calm = depth <= 0 && this.#mayWait(moves, count);
    let best = calm ? this.judge.scoreFor(state.turn, alpha, beta) : -INFINITE;
    if (best >= beta) return best;
    ordering.rank(moves, ranks, count, calm ? 0 : table.move, ply);

    // A forced move costs no depth.
    const allowed = count === 1 && (depth <= 0 || state.compiled.series === undefined) ? depth + 1 : depth;
    let bestMove = 0;
    for (let index = 0; index < count && best < beta; index++) {
      const move = takeBest(moves, ranks, index, count);
      if (calm && !(ranks[index]! >= KILLER && ordering.isNoisy(move))) break;
      const floor = Math.max(alpha, best);
      const spent = depth <= 0 ? allowed - 1 : allowed;
      let score = index === 0 ? floor + 1 : this.scoreAfter(move, spent, floor, floor + 1, ply, depth > 0);
      if (score > floor && (index === 0 || score < beta))
        score = this.scoreAfter(move, spent, floor, beta, ply, depth > 0);
      if (this.stopped) return 0;

      best = Math.max(best, score);
      if (score <= floor) continue;
      bestMove = move;
      if (score < beta) frame.extend(move, this.frameAt(ply + 1));
      else if (depth > 0) ordering.reward(moves, index, depth, ply);
    }
    const bound = boundOf(best, beta, bestMove);
    if (depth > 0 && ply + 1 < this.horizon) table.keep(this.low, this.high, this.turns, bestMove, best, depth, bound);
    return best;
  }

  /** A side can be judged as it stands only if it is not in check, and is free to make a quiet move. */
  #mayWait(moves: Int32Array, count: number): boolean {
    for (let index = 0; index < count; index++)
      if (!this.ordering.isNoisy(moves[index]!)) return !isInCheck(this.state, this.state.turn);
    return false;
  }
}
