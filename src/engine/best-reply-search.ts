import { isInCheck } from '../rules/core/attacks.ts';
import { originOf, ownerOf } from '../rules/core/codes.ts';
import type { Rules } from '../rules/rules.ts';
import { Melee } from './evaluation/melee.ts';
import { KILLER, takeBest } from './ordering.ts';
import { INFINITE, MATE, SURE } from './scores.ts';
import { Search, type Frame } from './search.ts';
import { boundOf } from './transpositions.ts';

const DEEPEST_CAPTURES = 6;
const LATE_MOVE = 8;

/**
 * Best-reply search (Schadd and Winands, 2011), for three players: between two of its own moves the
 * engine meets the one strongest move by either opponent. Supposing that both move against it would
 * have them mate each other on purpose. Odd plies are the opponents'.
 */
export class BestReplySearch extends Search<Melee> {
  constructor(rules: Rules) {
    super(rules, Melee);
  }

  protected search(depth: number, alpha: number, beta: number, ply: number): number {
    const { state, table, ordering } = this;
    const frame = this.enter(ply);
    const ours = (ply & 1) === 0;
    // Whoever is mated, the player who has just moved wins.
    if (this.#isAnyoneMated(frame)) return ply - MATE;
    if (ply === 1 && (this.scoreOfRepeating(ply) !== undefined || !this.kernel.canMove(state.turn, frame.moves)))
      return this.contempt;

    const calm = depth <= 0;
    let best = calm ? this.#standing(ours, alpha, beta) : -INFINITE;
    if (best >= beta || depth <= -DEEPEST_CAPTURES || ply >= this.horizon) return best;

    // The hash has the turn that follows the last move, which says too little about who moves here.
    const high = this.high ^ (this.player + (ours ? 4 : 0));
    table.find(this.low, high, ply);
    if (!calm && beta - alpha === 1 && table.depth >= depth && table.decides(beta)) return table.score;

    const { moves, ranks } = frame;
    const count = this.#gather(ours, calm, frame);
    if (count === 0) return calm ? best : 0;
    ordering.rank(moves, ranks, count, calm ? 0 : table.move, ply);

    let bestMove = 0;
    for (let index = 0; index < count; index++) {
      const move = takeBest(moves, ranks, index, count);
      if (calm && ranks[index]! < KILLER) break;
      if (calm && !frame.safety.allows(move, ownerOf(state.pieceOn(originOf(move))))) continue;
      const floor = Math.max(alpha, best);
      const reduction = Number(depth >= 2 && index >= LATE_MOVE && ranks[index]! < KILLER && best > -SURE);
      ordering.history.follow(move, ply);
      this.make(move);
      let score = index === 0 ? floor + 1 : -this.search(depth - 1 - reduction, -floor - 1, -floor, ply + 1);
      if (score > floor) score = -this.search(depth - 1, -beta, -floor, ply + 1);
      this.unmake(move);
      if (this.stopped) return 0;

      best = Math.max(best, score);
      if (score <= floor) continue;
      bestMove = move;
      if (score >= beta) {
        if (!calm) ordering.reward(moves, index, depth, ply);
        break;
      }
      frame.extend(move, this.frameAt(ply + 1));
    }
    if (!calm) table.keep(this.low, high, ply, bestMove, best, depth, boundOf(best, beta, bestMove));
    return best;
  }

  #standing(ours: boolean, alpha: number, beta: number): number {
    const { evaluator, player } = this;
    return ours ? evaluator.scoreFor(player, alpha, beta) : 0 - evaluator.scoreFor(player, -beta, -alpha);
  }

  /** Only a player in check is asked for a move, since the search may skip that player's turn. */
  #isAnyoneMated({ moves }: Frame): boolean {
    const { state, kernel } = this;
    const outcome = isInCheck(state, state.turn) ? kernel.outcome(kernel.hasMove(moves)) : kernel.decided();
    return outcome?.winner !== undefined;
  }

  /** The engine's legal moves, or both opponents'; when all is calm, their loose captures. The ranks are spare until the moves are ranked. */
  #gather(ours: boolean, calm: boolean, { moves, ranks }: Frame): number {
    const { state } = this;
    if (ours) return this.#movesOf(this.player, calm, moves);
    const first = this.#movesOf(state.playerAfter(this.player), calm, moves);
    const second = this.#movesOf(state.playerBefore(this.player), calm, ranks);
    for (let index = 0; index < second; index++) moves[first + index] = ranks[index]!;
    return first + second;
  }

  #movesOf(player: number, calm: boolean, out: Int32Array): number {
    return calm ? this.kernel.noisyMoves(player, out) : this.kernel.movesOf(player, out);
  }
}
