import { isInCheck } from '../rules/core/attacks.ts';
import { NO_CELL } from '../rules/core/codes.ts';
import { compile } from '../rules/core/compile.ts';
import { moveBuffer } from '../rules/core/generator.ts';
import { Kernel } from '../rules/core/kernel.ts';
import { KingSafety } from '../rules/core/king-safety.ts';
import { State } from '../rules/core/state.ts';
import type { Position } from '../rules/position.ts';
import { sinceLastCapture } from '../rules/repetition.ts';
import type { Outcome } from '../rules/rule.ts';
import type { Rules } from '../rules/rules.ts';
import type { Stock } from './evaluation/stock.ts';
import { LimitedState } from './limited-state.ts';
import { Ordering } from './ordering.ts';
import { scoreOfOutcome } from './scores.ts';
import { Transpositions } from './transpositions.ts';
import { weightsOf } from './weights.ts';

/** The exact score of a state as if it were the root, where one is known. */
export type Oracle = (state: State) => number | undefined;

export const DEEPEST_PLY = 120;
/** The score of being checked round and round, where that wins. It is no mate, as the checker may yet stop. */
const PERPETUAL = 2000;

/** What one ply of the search works with. */
export class Frame {
  readonly moves: Int32Array;
  readonly ranks: Int32Array;
  readonly safety: KingSafety;
  /** The quiet moves that have been tried without a cutoff. */
  readonly vain: Int32Array = new Int32Array(32);
  /** The best line from here: `length` moves of it. */
  readonly line = new Int32Array(DEEPEST_PLY + 1);
  length = 0;
  standing = 0;
  /** The same if it is fit to be remembered, being no guess and no hunt's, and otherwise UNJUDGED. */
  lasting = 0;
  /** How much of the standing comes of activity and danger. Until it is judged, this is guessed from the ply before. */
  fine = 0;
  /** The side to move stands better than it did a turn ago. */
  improving = false;
  /** False only if the move being tried is sure not to check. */
  checking = true;

  constructor(state: State) {
    this.moves = moveBuffer(state);
    this.ranks = moveBuffer(state);
    this.safety = new KingSafety(state);
  }

  extend(move: number, rest: Frame): void {
    this.line[0] = move;
    for (let index = 0; index < rest.length; index++) this.line[index + 1] = rest.line[index]!;
    this.length = rest.length + 1;
  }
}

interface Stocked {
  readonly stock: Stock;
}

/** What the alpha-beta searches share. */
export abstract class Search<Judging extends Stocked = Stocked> extends LimitedState {
  /** The ply at which a position is judged as it stands, whatever captures are left in it. */
  horizon: number = DEEPEST_PLY;
  oracle: Oracle | undefined = undefined;
  /** How much worse than nothing the player at the root thinks a repetition. */
  contempt = 0;

  protected readonly kernel: Kernel;
  protected readonly evaluator: Judging;
  protected readonly ordering: Ordering;
  protected readonly table: Transpositions = new Transpositions();
  /** The player to move at the root. */
  protected player = 0;
  readonly #frames: Frame[] = [];
  /** The low hash of every position on the way here: the game's since its last capture, then the search's. */
  #trail = new Int32Array(0);
  /** Beside that, whether the side to move was in check. It is kept only where perpetual check loses. */
  #checked = new Uint8Array(0);
  readonly #checkersLose: boolean;
  #root = 0;

  constructor(rules: Rules, Evaluator: new (state: State, rules: Rules) => Judging) {
    super(new State(compile(rules)));
    this.#checkersLose = rules.hooks.some(({ perpetualCheck }) => perpetualCheck);
    this.kernel = new Kernel(this.state);
    this.evaluator = new Evaluator(this.state, rules);
    this.ordering = new Ordering(this.state, weightsOf(rules));
  }

  begin(position: Position): void {
    const earlier: number[] = [];
    const checks: number[] = [];
    for (const { setup } of [position, ...sinceLastCapture(position)]) {
      this.state.load(setup);
      this.reset();
      earlier.push(this.low);
      if (this.#checkersLose) checks.push(Number(isInCheck(this.state, this.state.turn)));
    }
    this.#root = earlier.length - 1;
    this.#trail = new Int32Array(earlier.length + DEEPEST_PLY + 1);
    this.#trail.set(earlier.toReversed());
    this.#checked = new Uint8Array(this.#trail.length);
    this.#checked.set(checks.toReversed());
    this.state.load(position.setup);
    this.reset();
    this.evaluator.stock.recount();
    this.player = position.setup.turn;
    this.nodes = 0;
    this.stopped = false;
  }

  /** The score of a move at the root, if it lies between `alpha` and `beta`. The line after it is left in frame 1. */
  scoreOf(move: number, depth: number, alpha: number, beta: number): number {
    this.make(move);
    const score = -this.search(depth - 1, -beta, -alpha, 1);
    this.unmake(move);
    return score;
  }

  /** How soon a move at the root should be tried. */
  rankAtRoot(move: number): number {
    return this.ordering.rankOf(move, 0);
  }

  /** How much less deeply the move that is tried at `index` is searched at first. */
  reductionAtRoot(move: number, depth: number, index: number): number {
    return Number(depth >= 4 && index >= 6 && this.state.victimOf(move) === NO_CELL);
  }

  override make(move: number): void {
    this.evaluator.stock.countBefore(move, -1);
    super.make(move);
    this.evaluator.stock.countAfter(move, 1);
  }

  override unmake(move: number): void {
    this.evaluator.stock.countAfter(move, -1);
    super.unmake(move);
    this.evaluator.stock.countBefore(move, 1);
  }

  frameAt(ply: number): Frame {
    return (this.#frames[ply] ??= new Frame(this.state));
  }

  protected abstract search(depth: number, alpha: number, beta: number, ply: number): number;

  /** Counts a node, and returns its frame with no line yet. */
  protected enter(ply: number): Frame {
    this.countNode();
    this.#trail[this.#root + ply] = this.low;
    if (this.#checkersLose) this.#checked[this.#root + ply] = Number(isInCheck(this.state, this.state.turn));
    const frame = this.frameAt(ply);
    frame.length = 0;
    return frame;
  }

  /** The score of a game that has ended, for the side to move. */
  protected scoreOfEnd(outcome: Outcome, ply: number): number {
    return scoreOfOutcome(outcome, this.state.turn, ply);
  }

  /** A position that has come once can be made to come again. This is the score of that for the side to move, if it has. */
  protected scoreOfRepeating(ply: number): number | undefined {
    const now = this.#root + ply;
    // Some pawns can return, though their moves restart the clock. Only for the move to be played is that worth the look.
    const first = ply === 1 ? 0 : Math.max(0, now - this.state.clock);
    for (let at = now - 2; at >= first; at--) {
      if (this.#trail[at] !== this.low) continue;
      const harried = Number(this.#isAlwaysChecked(at, now)) - Number(this.#isAlwaysChecked(at, now - 1));
      if (harried !== 0) return harried * PERPETUAL;
      return this.state.turn === this.player ? -this.contempt : this.contempt;
    }
    return undefined;
  }

  /** Whether a side was in check at `last`, and at each of its turns since `first`. */
  #isAlwaysChecked(first: number, last: number): boolean {
    for (let at = last; at > first; at -= 2) if (this.#checked[at] === 0) return false;
    return true;
  }
}
