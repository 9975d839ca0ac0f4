import { isInCheck } from '../../rules/core/attacks.ts';
import { CheckFinder } from '../../rules/core/checks.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import type { State } from '../../rules/core/state.ts';
import { keepMoves } from '../../rules/rule.ts';
import { LimitedState } from '../limited-state.ts';
import { scoreOfOutcome, SURE } from '../scores.ts';
import { Shortlist } from './shortlist.ts';

/** No more of a turn than this is planned at once. */
export const LONGEST_PLAN = 40;
const SEEN_BITS = 20;

/** Tells a beam which way to go. */
export interface Guide {
  /** How good a position looks for the player to move, who has some moves left. Only the order of its answers matters. */
  promise(left: number): number;
  /** The score of a finished turn for its maker. A guide without it wants nothing but a win. */
  worth?(player: number): number;
}

/** A turn, or the start of one. */
export interface Turn {
  readonly codes: readonly number[];
  readonly score: number;
  /** It ends the game. */
  readonly final: boolean;
}

export interface Sweep {
  readonly guide: Guide;
  /** How many positions are gone on from, after each move. */
  readonly width: number;
  /** How many finished turns are wanted. */
  readonly wanted: number;
  /** The only first moves to consider. */
  readonly among?: readonly number[] | undefined;
}

/** Beam search through one turn of many moves. Orders of moves that reach the same position are merged. */
export class Beam extends LimitedState {
  /** The last sweep returned every turn that there is. */
  whole = false;

  readonly #kernel: Kernel;
  readonly #checks: CheckFinder;
  readonly #moves: Int32Array;
  readonly #replies: Int32Array;
  /** The high halves of the hashes met, each mixed with the number of its sweep so that none need be cleared. */
  readonly #seen = new Int32Array(1 << SEEN_BITS);
  #sweeps = 0;

  constructor(state: State) {
    super(state);
    this.#kernel = new Kernel(state);
    this.#checks = new CheckFinder(state);
    this.#moves = moveBuffer(state);
    this.#replies = moveBuffer(state);
  }

  /** How many moves are still to be planned in this turn. */
  get left(): number {
    const { compiled, series, made } = this.state;
    return Math.min(compiled.series!.length(series) - made, LONGEST_PLAN);
  }

  /** The best turns found, from the best. A win ends the sweep, and is the only turn returned. */
  sweep({ guide, width, wanted, among }: Sweep): Turn[] {
    const ends = new Shortlist<Turn>(wanted);
    let starts: Turn[] = [{ codes: [], score: 0, final: false }];
    this.#sweeps++;
    this.whole = true;
    for (let left = this.left; left > 0 && !this.stopped; left--) {
      const onward = new Shortlist<Turn>(width);
      for (const { codes } of starts) {
        const win = this.after(codes, () => this.#extend(codes, left, guide, onward, ends, among));
        if (win) return [win];
        if (this.stopped) break;
      }
      starts = onward.best();
      this.whole &&= onward.whole;
    }
    const turns = ends.best();
    this.whole &&= ends.whole && !this.stopped;
    return turns;
  }

  /** Does some work in the position that some moves lead to. */
  after<Result>(codes: readonly number[], work: () => Result): Result {
    for (const code of codes) this.make(code);
    const result = work();
    for (let index = codes.length - 1; index >= 0; index--) this.unmake(codes[index]!);
    return result;
  }

  /** Tries a turn that was found in another position, and returns it with its score here if it is legal and whole. */
  replay(codes: readonly number[], guide: Required<Guide>): Turn | undefined {
    const { state } = this;
    const player = state.turn;
    const follow = (made: number): Turn | undefined => {
      this.countNode();
      const count = this.#kernel.legalMoves(this.#moves);
      const outcome = this.#kernel.outcome(count > 0);
      if (outcome || state.turn !== player) {
        const score = outcome ? scoreOfOutcome(outcome, player, 1) : guide.worth(player);
        return { codes: codes.slice(0, made), score, final: outcome !== undefined };
      }
      const isLegal = made < codes.length && this.#moves.subarray(0, count).includes(codes[made]!);
      return isLegal ? this.after([codes[made]!], () => follow(made + 1)) : undefined;
    };
    return follow(0);
  }

  /** Tries each move that can follow some others, and lists what comes of it. Returns a win if there is one. */
  #extend(
    codes: readonly number[],
    left: number,
    guide: Guide,
    onward: Shortlist<Turn>,
    ends: Shortlist<Turn>,
    among: Sweep['among'],
  ): Turn | undefined {
    const { state } = this;
    const [kernel, moves, player] = [this.#kernel, this.#moves, state.turn];
    let count = kernel.legalMoves(moves);
    const outcome = codes.length > 0 ? kernel.outcome(count > 0) : undefined;
    if (outcome) return this.#finish({ codes, score: scoreOfOutcome(outcome, player, 1), final: true }, ends);

    if (among && codes.length === 0) count = keepMoves(moves, count, (move) => among.includes(move));
    if (left === 1 && !guide.worth && state.compiled.traits.usualEndings) {
      this.#checks.survey(player, 1 - player);
      count = keepMoves(moves, count, (move) => this.#checks.mayCheck(move));
    }

    for (let index = 0; index < count; index++) {
      const move = moves[index]!;
      let win: Turn | undefined;
      this.make(move);
      if (this.#isNew()) {
        this.countNode();
        if (left === 1 || state.turn !== player || kernel.decided()) win = this.#end(codes, move, player, guide, ends);
        else {
          const score = guide.promise(left - 1);
          if (onward.admits(score)) onward.add({ codes: [...codes, move], score, final: false });
        }
      }
      this.unmake(move);
      if (win) return win;
    }
    return undefined;
  }

  /** Lists the turn that a move has just ended. The kernel is asked for an outcome only if it could matter. */
  #end(codes: readonly number[], move: number, player: number, guide: Guide, ends: Shortlist<Turn>): Turn | undefined {
    const { state } = this;
    const worth = guide.worth?.(player) ?? -Infinity;
    if (!ends.admits(worth) && state.compiled.traits.usualEndings && !isInCheck(state, 1 - player)) return undefined;
    const outcome = this.#kernel.outcome(this.#kernel.hasMove(this.#replies));
    const score = outcome ? scoreOfOutcome(outcome, player, 1) : worth;
    return this.#finish({ codes: [...codes, move], score, final: outcome !== undefined }, ends);
  }

  /** Returns a turn if it wins, and lists it if not. */
  #finish(turn: Turn, ends: Shortlist<Turn>): Turn | undefined {
    if (turn.score >= SURE) return turn;
    if (ends.admits(turn.score)) ends.add(turn);
    return undefined;
  }

  #isNew(): boolean {
    const slot = this.low >>> (32 - SEEN_BITS);
    const mark = this.high ^ this.#sweeps;
    if (this.#seen[slot] === mark) return false;
    this.#seen[slot] = mark;
    return true;
  }
}
