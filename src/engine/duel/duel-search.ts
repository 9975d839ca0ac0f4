import { isInCheck } from '../../rules/core/attacks.ts';
import type { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { Evaluator } from '../evaluation/evaluate.ts';
import { KILLERS, MovePicker, NO_MOVE, REMEMBERED, UNSOUND } from './move-picker.ts';
import { INFINITE, MATE, SURE } from '../scores.ts';
import { Search, type Frame } from '../search.ts';
import { AT_LEAST, AT_MOST, boundOf, UNJUDGED } from '../transpositions.ts';

/** How much one ply of quiet play might change a judgement. */
const SWING = 75;
/** Up to this depth, moves and nodes may be given up on a judgement alone. */
const SHALLOW = 6;
/** What it adds to the fine points to have the move, and not to be waiting for it. */
const INITIATIVE = 40;
/** A guess at a standing will do if it is this far above or below what matters. It is seldom too high. */
const SURELY_ABOVE = 50;
const SURELY_BELOW = 150;
/** What a capture might gain beyond the piece taken. */
const CAPTURE_MARGIN = 150;
/** With fewer pieces than this, having to move is too often a handicap for a pass to prove anything. */
const FEWEST_TO_PASS = 4;
/** So much merit in a move's history is worth a ply. */
const MERIT_PER_PLY = 6000;
/** From this depth, it asks whether the remembered move is the only good one. */
const SINGULAR_DEPTH = 6;
/** For each ply left: how bad a history rules a move out, and how much a capture or a check may give away. */
const DISGRACE = -3000;
const SACRIFICE = 90;
/** The same for any other move, by the square of the plies. */
const QUIET_SACRIFICE = 20;
/** With so many plies left a check is tried whatever it gives away, and keeps enough of them for a mate in two. */
const CHECKING_DEPTH = 3;

/** How much less deeply a late move is searched, at `depth * 64 + tried`. */
const REDUCTIONS = Float32Array.from(
  { length: 64 * 64 },
  (_, index) => 0.8 + (Math.log(index >> 6 || 1) * Math.log(index & 63 || 1)) / 2.2,
);
const reductionOf = (depth: number, tried: number): number =>
  REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(tried, 63)]!;

/** Principal variation search for two players who move in turn, may make any safe move, and play for mate. */
export class DuelSearch extends Search<Evaluator> {
  readonly #pickers: MovePicker[] = [];
  #rootDepth = 0;
  /** How many times the horizon has ended a line. */
  #cutOff = 0;

  constructor(rules: Rules) {
    super(rules, Evaluator);
  }

  override begin(position: Position): void {
    super.begin(position);
    this.evaluator.scoreFor(this.player);
    this.frameAt(0).fine = this.evaluator.fine;
  }

  override scoreOf(move: number, depth: number, alpha: number, beta: number): number {
    this.#rootDepth = depth;
    this.ordering.history.follow(move, 0);
    return super.scoreOf(move, depth, alpha, beta);
  }

  override reductionAtRoot(move: number, depth: number, index: number): number {
    if (depth < 3 || index < 3 || this.ordering.isNoisy(move) || this.kernel.givesCheck(move)) return 0;
    return Math.max(0, Math.min(depth - 2, (reductionOf(depth, index) - 1) | 0));
  }

  /** `cutting` says that the node is expected to fail high. */
  protected search(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    cutting: boolean = beta - alpha === 1,
  ): number {
    if (depth <= 0) return this.#quiesce(alpha, beta, ply);
    const { state, table } = this;
    const frame = this.enter(ply);
    const known = this.#knownScore(ply);
    if (known !== undefined) return known;
    if (MATE - ply <= alpha) return alpha;

    const narrow = beta - alpha === 1;
    table.find(this.low, this.high, ply);
    if (narrow && table.depth >= depth && table.decides(beta)) return table.score;
    const remembered = table.move;
    const singularBar =
      depth >= SINGULAR_DEPTH && table.bound & AT_LEAST && table.depth >= depth - 3 && Math.abs(table.score) < SURE
        ? table.score - 3 * depth
        : undefined;

    const before = this.frameAt(ply - 1);
    const inCheck = before.checking && isInCheck(state, state.turn);
    frame.fine = INITIATIVE - before.fine;
    frame.standing = inCheck ? UNJUDGED : table.standing;
    frame.lasting = table.standing;
    if (!inCheck && frame.standing === UNJUDGED) {
      const swing = narrow && depth <= SHALLOW ? SWING * depth : 2 * INFINITE;
      frame.standing = this.#judge(frame, alpha - swing, beta + swing);
      if (this.evaluator.mapped) frame.lasting = frame.standing;
    }
    frame.improving = !inCheck && (ply < 3 || frame.standing > this.frameAt(ply - 2).standing);

    if (narrow && !inCheck && Math.abs(beta) < SURE) {
      const likely = Math.abs(table.score) < SURE && table.decides(frame.standing) ? table.score : frame.standing;
      const margin = SWING * depth - (frame.improving ? SWING >> 1 : 0);
      if (depth <= SHALLOW && likely - margin >= beta && state.armySizes[state.turn]! > 1) return (likely + beta) >> 1;
      if (likely >= beta && this.#mayPass(depth) && this.#standsEvenPassing(depth, beta, ply, likely - beta, cutting))
        return beta;
    }

    frame.safety.survey(state.turn);
    const picker = this.#pickerAt(ply);
    let singular = false;
    if (singularBar !== undefined && remembered !== 0 && ply < 2 * this.#rootDepth) {
      // If no other move comes near the remembered one, it deserves a deeper look. If one refutes too, none does.
      picker.begin(0, ply);
      singular =
        this.#searchMoves(depth >> 1, singularBar - 1, singularBar, ply, cutting, false, remembered) < singularBar;
      if (!singular && narrow && singularBar >= beta) return singularBar;
      frame.length = 0;
    }
    // A node that no earlier search thought worth a move is unlikely to matter.
    const lessened = remembered === 0 && depth >= 4 ? depth - 1 : depth;
    picker.begin(remembered, ply);
    return this.#searchMoves(lessened, alpha, beta, ply, cutting, singular, NO_MOVE);
  }

  /** Tries the moves that the ply's picker gives, other than `excluded`. The first may be `singular`. */
  #searchMoves(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    cutting: boolean,
    singular: boolean,
    excluded: number,
  ): number {
    const { state, ordering } = this;
    const { history } = ordering;
    const frame = this.frameAt(ply);
    const { safety, vain } = frame;
    const picker = this.#pickerAt(ply);
    const side = state.turn;
    const narrow = beta - alpha === 1;
    const mayPrune = !safety.inCheck && state.armySizes[side]! > 1;
    // So many moves are tried before the quiet ones are given up.
    const patience = ((3 + depth * depth) * (frame.improving ? 3 : 2)) >> (narrow ? 1 : 0);
    const hope = frame.standing + SWING * (depth + 1);
    const futile = mayPrune && depth <= SHALLOW && hope <= alpha;
    picker.checksOnly = futile;

    let best = futile ? hope : -INFINITE;
    let bestMove = 0;
    let tried = 0;
    let vainCount = 0;
    for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
      if (move === excluded || !safety.permits(move, side)) continue;
      tried++;
      const quiet =
        picker.stage === REMEMBERED ? !ordering.isNoisy(move) : picker.stage >= KILLERS && picker.stage < UNSOUND;
      const merit = quiet ? history.meritOf(move, ply) : 0;
      const late = (tried > 1 || futile) && picker.stage >= KILLERS;
      if (late && best > -SURE && mayPrune && this.#isHopeless(move, picker, depth, merit)) continue;

      let reduction = 0;
      if (late && depth >= 2 && !safety.inCheck) {
        const { checking } = picker;
        const doubts = Number(cutting) + 0.5 * Number(!frame.improving) - Number(!narrow) - Number(checking);
        const trust = merit / MERIT_PER_PLY + Number(picker.stage === KILLERS);
        reduction = Math.max(
          0,
          Math.min(depth - (checking ? CHECKING_DEPTH : 2), (reductionOf(depth, tried) + doubts - trust) | 0),
        );
      }
      // A singular move costs no depth, and nor does the first reply to a check.
      const next = tried === 1 && (singular || safety.inCheck) && ply < 2 * this.#rootDepth ? depth : depth - 1;

      frame.checking = picker.stage < KILLERS || picker.checking;
      history.follow(move, ply);
      this.make(move);
      let score = alpha + 1;
      if (tried > 1 || narrow)
        score = -this.search(next - reduction, -alpha - 1, -alpha, ply + 1, reduction > 0 || !cutting);
      if (score > alpha && reduction > 0) score = -this.search(next, -alpha - 1, -alpha, ply + 1, !cutting);
      if (score > alpha && !narrow && (tried === 1 || score < beta))
        score = -this.search(next, -beta, -alpha, ply + 1, false);
      this.unmake(move);
      if (this.stopped) return 0;

      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = move;
        if (score >= beta) {
          if (quiet) history.reward(move, vain, vainCount, depth, ply);
          break;
        }
        frame.extend(move, this.frameAt(ply + 1));
      }
      if (quiet && vainCount < vain.length) vain[vainCount++] = move;
      if (mayPrune && best > -SURE && tried >= patience) picker.checksOnly = true;
    }

    if (excluded !== NO_MOVE) return best;
    if (tried === 0 && !(futile && this.kernel.hasMove(frame.moves)))
      return this.scoreOfEnd(this.kernel.outcome(false)!, ply);
    const bound = boundOf(best, beta, bestMove);
    this.table.keep(this.low, this.high, ply, bestMove, best, depth, bound, frame.lasting);
    return best;
  }

  /** Whether a late move has too bad a history, or gives too much away, to be tried with so little depth left. */
  #isHopeless(move: number, { stage, checking, exposed, sureLoss }: MovePicker, depth: number, merit: number): boolean {
    if (depth > SHALLOW || (checking && depth >= CHECKING_DEPTH)) return false;
    if (!checking && depth <= 3 && merit < DISGRACE * depth) return true;
    const allowed = stage === UNSOUND || checking ? SACRIFICE * depth : QUIET_SACRIFICE * depth * depth;
    return sureLoss > allowed || (exposed && !this.ordering.exchange.wins(move, -allowed));
  }

  /** Follows captures, promotions and replies to check until the position is calm. */
  #quiesce(alpha: number, beta: number, ply: number): number {
    const { state, ordering, table, evaluator } = this;
    const frame = this.enter(ply);
    const { moves, safety } = frame;
    const cutOff = this.#cutOff;
    const known = this.#knownScore(ply);
    if (known !== undefined) return known;
    table.find(this.low, this.high, ply);
    if (table.bound & (table.score >= beta ? AT_LEAST : table.score <= alpha ? AT_MOST : 0)) return table.score;

    const before = this.frameAt(ply - 1);
    const inCheck = before.checking && isInCheck(state, state.turn);
    // A lone king is easily stalemated, and the hunter must see it.
    if (state.armySizes[state.turn] === 1 && !inCheck && !this.kernel.hasMove(moves))
      return this.scoreOfEnd(this.kernel.outcome(false)!, ply);
    const judged = !inCheck && table.standing === UNJUDGED;
    frame.fine = INITIATIVE - before.fine;
    const standing = judged ? this.#judge(frame, alpha, beta) : table.standing;
    const mapped = judged && evaluator.mapped;
    let best = inCheck ? ply - MATE : standing;
    let bestMove = 0;

    if (best < beta) {
      const picker = this.#pickerAt(ply);
      let surveyed = false;
      frame.checking = true;
      picker.begin(0, ply);
      // Quiet moves are tried only until one is found that escapes mate.
      while (best <= -SURE || picker.stage < KILLERS) {
        const move =
          best <= -SURE ? picker.next() : picker.nextSound(inCheck ? -INFINITE : alpha - standing - CAPTURE_MARGIN);
        if (move === NO_MOVE) break;
        const hope = standing + ordering.exchange.gainOf(move) + CAPTURE_MARGIN;
        if (!inCheck && hope <= alpha) {
          best = Math.max(best, hope);
          break;
        }
        if (!surveyed) safety.survey(state.turn);
        surveyed = true;
        if (!safety.permits(move, state.turn)) continue;
        ordering.history.follow(move, ply);
        this.make(move);
        const score = -this.#quiesce(-beta, -Math.max(alpha, best), ply + 1);
        this.unmake(move);
        if (this.stopped) return 0;
        best = Math.max(best, score);
        if (best < beta) continue;
        bestMove = move;
        break;
      }
    }
    // A guess is not worth keeping, and nor is what a short horizon has cut off.
    if ((mapped || !judged) && this.#cutOff === cutOff)
      table.keep(this.low, this.high, ply, bestMove, best, 0, best >= beta ? AT_LEAST : AT_MOST, standing);
    return best;
  }

  /** The standing of the side to move. It is guessed from the frame's fine points if that is enough, and otherwise corrects them. */
  #judge(frame: Frame, alpha: number, beta: number): number {
    const standing = this.evaluator.scoreOrGuess(
      this.state.turn,
      alpha - SURELY_BELOW,
      beta + SURELY_ABOVE,
      frame.fine,
    );
    frame.fine = this.evaluator.fine;
    return standing;
  }

  #pickerAt(ply: number): MovePicker {
    return (this.#pickers[ply] ??= new MovePicker(this.kernel, this.evaluator, this.ordering, this.frameAt(ply)));
  }

  /** The score of a position that needs no search: a draw by rule, an entry of a table, or the end of the road. */
  #knownScore(ply: number): number | undefined {
    const { state, kernel } = this;
    const repeating = this.scoreOfRepeating(ply);
    if (repeating !== undefined) return repeating;
    if (kernel.drawnByRule()) return this.scoreOfEnd(kernel.outcome(kernel.hasMove(this.frameAt(ply).moves))!, ply);
    const exact = this.oracle?.(state);
    if (exact !== undefined) return exact - Math.sign(exact) * ply;
    if (ply < this.horizon) return undefined;
    this.#cutOff++;
    return this.evaluator.scoreFor(state.turn);
  }

  #mayPass(depth: number): boolean {
    const { armySizes, turn } = this.state;
    return (
      depth >= 2 && !this.justPassed && armySizes[turn]! >= FEWEST_TO_PASS && this.evaluator.stock.officers[turn]! > 0
    );
  }

  /** If a side is still too well off after passing, a real move need not be looked for. */
  #standsEvenPassing(depth: number, beta: number, ply: number, surplus: number, cutting: boolean): boolean {
    const reduction = 3 + ((depth / 3) | 0) + Math.min((surplus / 200) | 0, 2);
    this.frameAt(ply).checking = false;
    this.ordering.history.follow(0, ply);
    this.pass();
    const score = -this.search(depth - 1 - reduction, -beta, 1 - beta, ply + 1, !cutting);
    this.unpass();
    return score >= beta && !this.stopped;
  }
}
