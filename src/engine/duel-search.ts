import { KILLER, LOSING, takeBest } from './ordering.ts';
import { INFINITE, MATE, SURE } from './scores.ts';
import { DEEPEST_PLY, Search, type Frame } from './search.ts';
import { AT_LEAST, AT_MOST, EXACT } from './transpositions.ts';

/** How much one ply of quiet play might change a judgement. */
const SWING = 90;
/** What a capture might gain beyond the piece taken. */
const CAPTURE_MARGIN = 180;
/** With fewer pieces than this, having to move is too often a handicap for a pass to prove anything. */
const FEWEST_TO_PASS = 4;

/** How much less deeply a late move is searched, at `depth * 64 + tried`. */
const REDUCTIONS = Uint8Array.from(
  { length: 64 * 64 },
  (_, index) => 0.8 + (Math.log(index >> 6 || 1) * Math.log(index & 63 || 1)) / 2.3,
);

/** Principal variation search for two players who move in turn, may make any safe move, and play for mate. */
export class DuelSearch extends Search {
  protected search(depth: number, alpha: number, beta: number, ply: number): number {
    if (depth <= 0) return this.#quiesce(alpha, beta, ply);
    const { state, table } = this;
    const frame = this.enter(ply);
    const known = this.#knownScore(ply);
    if (known !== undefined) return known;
    if (MATE - ply <= alpha) return alpha;

    const narrow = beta - alpha === 1;
    table.find(this.low, this.high, ply);
    if (narrow && table.depth >= depth && table.bound & (table.score >= beta ? AT_LEAST : AT_MOST)) return table.score;
    const remembered = table.move;

    frame.safety.survey(state.turn);
    const { inCheck } = frame.safety;
    frame.standing = inCheck ? -INFINITE : this.evaluator.scoreFor(state.turn, alpha - 2 * SWING, beta + 2 * SWING);
    if (narrow && !inCheck && Math.abs(beta) < SURE && frame.standing >= beta) {
      if (depth <= 4 && frame.standing - SWING * depth >= beta && state.armySizes[state.turn]! > 1)
        return frame.standing;
      if (this.#standsEvenPassing(depth, beta, ply, frame)) return beta;
    }
    return this.#searchMoves(remembered === 0 && depth >= 5 ? depth - 1 : depth, alpha, beta, ply, frame, remembered);
  }

  #searchMoves(depth: number, alpha: number, beta: number, ply: number, frame: Frame, remembered: number): number {
    const { state, ordering } = this;
    const { moves, ranks, safety, checks } = frame;
    const side = state.turn;
    const count = this.kernel.looseMoves(side, moves);
    const improving = ply < 3 || frame.standing > this.frameAt(ply - 2).standing;
    const patience = (3 + depth * depth) * (improving ? 2 : 1);
    const narrow = beta - alpha === 1;
    ordering.rank(moves, ranks, count, remembered, ply);

    let best = -INFINITE;
    let bestMove = 0;
    let tried = 0;
    for (let index = 0; index < count; index++) {
      const move = tried <= patience + 8 ? takeBest(moves, ranks, index, count) : moves[index]!;
      if (!safety.permits(move, side)) continue;
      if (++tried === 2) checks.survey(side, 1 - side);

      const late = tried > 1 && ranks[index]! < KILLER && !safety.inCheck;
      const quiet = late && !checks.mayCheck(move);
      if (quiet && best > -SURE && depth <= 5 && state.armySizes[side]! > 1) {
        if (tried > patience || frame.standing + SWING * (depth + 1) <= alpha) continue;
        if (depth <= 2 && ranks[index]! < LOSING) continue;
      }
      let reduction = late && depth >= 2 ? REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(tried, 63)]! : 0;
      if (reduction > 0 && (!narrow || !quiet || ranks[index]! > 4000)) reduction--;
      if (late && !quiet && depth >= 2 && ordering.hangs(move)) reduction++;

      // A forced reply to a check costs no depth.
      const next = safety.inCheck && tried === 1 && ply < DEEPEST_PLY / 2 && ply & 1 ? depth : depth - 1;
      this.make(move);
      let score =
        tried === 1
          ? alpha + 1
          : -this.search(Math.max(next - reduction, Math.min(next, 1)), -alpha - 1, -alpha, ply + 1);
      if (score > alpha && reduction > 0 && next > 1) score = -this.search(next, -alpha - 1, -alpha, ply + 1);
      if (score > alpha && (tried === 1 || score < beta)) score = -this.search(next, -beta, -alpha, ply + 1);
      this.unmake(move);
      if (this.stopped) return 0;

      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (score >= beta) {
        ordering.reward(moves, index, depth, ply);
        break;
      }
      frame.extend(move, this.frameAt(ply + 1));
    }

    if (tried === 0) return this.scoreOfEnd(this.kernel.outcome(false)!, ply);
    this.table.keep(
      this.low,
      this.high,
      ply,
      bestMove,
      best,
      depth,
      best >= beta ? AT_LEAST : bestMove === 0 ? AT_MOST : EXACT,
    );
    return best;
  }

  /** Follows captures, promotions and replies to check until the position is calm. */
  #quiesce(alpha: number, beta: number, ply: number): number {
    const { state, ordering, table } = this;
    const frame = this.enter(ply);
    const known = this.#knownScore(ply);
    if (known !== undefined) return known;
    table.find(this.low, this.high, ply);
    if (table.bound & (table.score >= beta ? AT_LEAST : table.score <= alpha ? AT_MOST : 0)) return table.score;

    const { moves, ranks, safety } = frame;
    safety.survey(state.turn);
    // A lone king is easily stalemated, and the hunter must see it.
    if (state.armySizes[state.turn] === 1 && !safety.inCheck && !this.kernel.hasMove(moves))
      return this.scoreOfEnd(this.kernel.outcome(false)!, ply);
    const standing = safety.inCheck ? ply - MATE : this.evaluator.scoreFor(state.turn, alpha - CAPTURE_MARGIN, beta);
    if (standing >= beta) return standing;

    const count = safety.inCheck
      ? this.kernel.looseMoves(state.turn, moves)
      : this.kernel.noisyMoves(state.turn, moves);
    ordering.rank(moves, ranks, count, 0, ply);
    let best = standing;
    for (let index = 0; index < count; index++) {
      const move = takeBest(moves, ranks, index, count);
      if (best > -SURE && ranks[index]! < KILLER) break;
      if (
        (!safety.inCheck && standing + ordering.gainOf(move) + CAPTURE_MARGIN <= alpha) ||
        !safety.permits(move, state.turn)
      )
        continue;
      this.make(move);
      best = Math.max(best, -this.#quiesce(-beta, -Math.max(alpha, best), ply + 1));
      this.unmake(move);
      if (this.stopped || best >= beta) break;
    }
    return best;
  }

  /** The score of a position that needs no search: a draw by rule, an entry of a table, or the end of the road. */
  #knownScore(ply: number): number | undefined {
    const { state, kernel } = this;
    if (this.isRepeated(ply)) return state.turn === this.player ? -this.contempt : this.contempt;
    if (kernel.drawnByRule()) return this.scoreOfEnd(kernel.outcome(kernel.hasMove(this.frameAt(ply).moves))!, ply);
    const exact = this.oracle?.(state);
    if (exact !== undefined) return exact - Math.sign(exact) * ply;
    return ply >= this.horizon ? this.evaluator.scoreFor(state.turn) : undefined;
  }

  /** If a side is still too well off after passing, a real move need not be looked for. */
  #standsEvenPassing(depth: number, beta: number, ply: number, frame: Frame): boolean {
    const { state } = this;
    if (
      depth < 2 ||
      this.justPassed ||
      state.armySizes[state.turn]! < FEWEST_TO_PASS ||
      this.evaluator.officers[state.turn] === 0
    )
      return false;
    const reduction = 3 + (depth >> 2) + Math.min(((frame.standing - beta) / 200) | 0, 2);
    this.pass();
    const score = -this.search(Math.max(depth - 1 - reduction, 0), -beta, 1 - beta, ply + 1);
    this.unpass();
    return score >= beta && !this.stopped;
  }
}
