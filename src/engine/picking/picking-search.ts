import { isAttacked } from '../../rules/core/attacks.ts';
import { NO_CELL, playerSet } from '../../rules/core/codes.ts';
import type { Rules } from '../../rules/rules.ts';
import { KILLER } from '../ordering.ts';
import { INFINITE, MATE, SURE } from '../scores.ts';
import { boundOf } from '../transpositions.ts';
import { TurnSearch } from '../turn-search.ts';
import { GroupOrdering } from './group-ordering.ts';

/** How many turns are followed beyond the depth asked for. */
const DEEPEST_CAPTURES = 6;
/** A side that stands this much above what it needs, for each turn left to search, is taken to keep it. */
const SAFE_LEAD = 150;
/** Quiet groups after this many are first searched less deeply. */
const FIRST_GROUPS = 3;

/**
 * Alpha-beta where the mover names a group of moves and the opponent picks among them, so that a group is worth its
 * worst move. No win is claimed without trying every answer.
 */
export class PickingSearch extends TurnSearch {
  /** At the root it is the opponent who chooses, among the moves of one group. */
  isPicking = false;
  /** For each move asked about at the root, its best line, which begins with the move that would be picked. */
  readonly lines: Map<number, readonly number[]> = new Map();
  readonly #groups: GroupOrdering;
  /** By ply, the line of the worst move so far in the group being searched. */
  readonly #worstLines: number[][] = [];

  constructor(rules: Rules) {
    super(rules);
    this.#groups = new GroupOrdering(this.ordering, rules.groupOf!);
  }

  /** For whoever chooses at the root: the score of a move's whole group, or of the move alone if it is to be picked. */
  override scoreOf(move: number, depth: number, alpha: number, beta: number): number {
    const { moves } = this.frameAt(0);
    const group = this.isPicking ? [move] : this.#groups.groupWith(move, moves, this.kernel.legalMoves(moves));
    moves.set(group);
    const score = this.isPicking
      ? -this.#worstOf(0, 1, depth, -beta, -alpha, 0)
      : this.#worstOf(0, group.length, depth, alpha, beta, 0);
    if (beta - alpha > 1 && score > alpha && !this.stopped) this.lines.set(move, this.#worstLines[0]!);
    return score;
  }

  protected search(given: number, alpha: number, beta: number, ply: number): number {
    const { state, kernel, table, ordering } = this;
    const frame = this.enter(ply);
    const foregone = this.foregone(alpha, beta, ply);
    if (foregone !== undefined) return foregone;
    const decided = kernel.decided();
    if (decided) return this.scoreOfEnd(decided, this.soonest);
    // Whichever piece is picked to take a king, the game is won.
    const { plainCaptures, unfiltered, alternating } = state.compiled.traits;
    if (beta - alpha === 1 && plainCaptures && unfiltered && this.#isExposed(1 - state.turn))
      return MATE - this.turns - 1;
    const exposed = this.#isExposed(state.turn);
    const depth = given + Number(exposed && given > 0 && alternating);
    table.find(this.low, this.high, this.turns);
    if (beta - alpha === 1 && table.depth >= depth && table.decides(beta)) return table.score;

    const { moves, ranks } = frame;
    const count = kernel.legalMoves(moves);
    const outcome = kernel.outcome(count > 0);
    if (outcome) return this.scoreOfEnd(outcome, this.soonest);
    if (ply >= this.horizon || depth <= -DEEPEST_CAPTURES) return this.judge.scoreFor(state.turn);

    const calm = depth <= 0 && !exposed;
    let best = calm ? this.judge.scoreFor(state.turn, alpha, beta) : -INFINITE;
    if (best >= beta) return best;
    if (!calm && !exposed && depth <= 2 && beta - alpha === 1 && Math.abs(beta) < SURE)
      if (this.judge.scoreFor(state.turn) - SAFE_LEAD * depth >= beta) return beta;
    this.#groups.rank(moves, ranks, count, calm ? 0 : table.move, ply);

    let bestMove = 0;
    for (let first = 0, tried = 0, end = 0; first < count && best < beta; first = end, tried++) {
      end = this.#groups.takeBest(moves, ranks, first, count);
      const isQuiet = !ordering.isNoisy(moves[first]!);
      if (calm && (isQuiet || ranks[first]! < KILLER)) break;
      const floor = Math.max(alpha, best);
      const cut = isQuiet && !exposed && depth >= 3 && tried >= FIRST_GROUPS ? 1 + Number(tried >= 12 && depth > 4) : 0;
      let score = tried === 0 ? floor + 1 : this.#worstOf(first, end, depth - cut, floor, floor + 1, ply);
      if (score > floor && cut > 0) score = this.#worstOf(first, end, depth, floor, floor + 1, ply);
      if (score > floor && (tried === 0 || score < beta)) score = this.#worstOf(first, end, depth, floor, beta, ply);
      if (this.stopped) return 0;

      best = Math.max(best, score);
      if (score <= floor) continue;
      bestMove = moves[first]!;
      if (score < beta) {
        frame.line.set(this.#worstLines[ply]!);
        frame.length = this.#worstLines[ply]!.length;
      } else if (depth > 0) ordering.reward(moves, first, depth, ply);
    }
    const bound = boundOf(best, beta, bestMove);
    if (depth > 0 && ply + 1 < this.horizon) table.keep(this.low, this.high, this.turns, bestMove, best, depth, bound);
    return best;
  }

  /** The score of the group that lies from `first` to `end` among a frame's moves. Its worst move is brought to the front. */
  #worstOf(first: number, end: number, depth: number, alpha: number, beta: number, ply: number): number {
    const { moves } = this.frameAt(ply);
    let worst = INFINITE;
    for (let index = first; index < end && worst > alpha && !this.stopped; index++) {
      const move = moves[index]!;
      const score = this.scoreAfter(move, depth - Number(depth <= 0), alpha, Math.min(beta, worst), ply, depth > 0);
      if (score >= worst) continue;
      worst = score;
      moves[index] = moves[first]!;
      moves[first] = move;
      if (beta - alpha > 1) this.#worstLines[ply] = this.#lineOf(move, ply);
    }
    return worst;
  }

  #lineOf(move: number, ply: number): number[] {
    const { line, length } = this.frameAt(ply + 1);
    return [move, ...line.subarray(0, length)];
  }

  #isExposed(player: number): boolean {
    const { kings, compiled } = this.state;
    return (
      compiled.kingsFall && kings[player] !== NO_CELL && isAttacked(this.state, kings[player]!, ~playerSet(player))
    );
  }
}
