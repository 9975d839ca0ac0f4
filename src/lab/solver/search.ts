import { isInCheck } from '../../rules/core/attacks.ts';
import { CheckFinder } from '../../rules/core/checks.ts';
import { originOf, ownerOf } from '../../rules/core/codes.ts';
import { compile } from '../../rules/core/compile.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { HashedState } from '../../rules/core/hashing.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import { KingSafety } from '../../rules/core/king-safety.ts';
import { State } from '../../rules/core/state.ts';
import type { Position } from '../../rules/position.ts';
import { isDeadDraw } from '../dead-draw.ts';
import { OpenFlights } from './open-flights.ts';
import { takesStalemate, type Goal } from './stipulation.ts';

/** Thrown through a search when its time has run out. */
class OutOfTime extends Error {}

export const NO_MOVE = -1;
const WORK_PER_GLANCE = 4096;

/** What the solver's searches share: the moves, the clock and the goal. Every question leaves the position as it was. */
export class Search extends HashedState {
  readonly kernel: Kernel;
  /** How many moves have been made. */
  protected depth = 0;
  /** The move that last worked at each depth. */
  protected readonly lastWorked: number[] = [];
  /** Undefined where it makes no difference. */
  readonly #endsInCheck: boolean | undefined;
  readonly #checks: CheckFinder;
  readonly #flights: OpenFlights;
  readonly #trial: KingSafety;
  /** No rule chooses among the moves, so each can be found legal on its own. */
  readonly #unfiltered: boolean;
  readonly #buffers: Int32Array[] = [];
  #deadline: number;
  #work = 0;

  constructor({ rules, setup }: Position, seconds: number, goal: Goal) {
    super(new State(compile(rules)).load(setup));
    this.kernel = new Kernel(this.state);
    this.#endsInCheck = takesStalemate(rules, goal) ? undefined : goal === 'mate';
    this.#checks = new CheckFinder(this.state);
    this.#flights = new OpenFlights(this.state);
    this.#trial = new KingSafety(this.state);
    this.#unfiltered = rules.traits.unfiltered;
    this.#deadline = Date.now() + 1000 * seconds;
  }

  /** Moves to another position of the same game, even after running out of time. What has been learnt stays true. */
  standOn({ setup }: Pick<Position, 'setup'>): this {
    this.state.load(setup);
    this.reset();
    this.depth = 0;
    return this;
  }

  /** Sets the clock afresh. */
  allow(seconds: number): void {
    this.#deadline = Date.now() + 1000 * seconds;
  }

  /** Counts some steps of work, and now and then looks at the clock. */
  tick(work: number = 1): void {
    if ((this.#work += work) < WORK_PER_GLANCE) return;
    this.#work = 0;
    if (Date.now() > this.#deadline) throw new OutOfTime();
  }

  /** Answers a question about the position after a move. */
  after<T>(move: number, question: () => T): T {
    this.push(move);
    const answer = question();
    this.pop(move);
    return answer;
  }

  /** Whether the game is drawn, unless it is mate already. */
  get isDead(): boolean {
    return isDeadDraw(this.kernel);
  }

  legalMoves(): number[] {
    if (this.isDead) return [];
    const moves = this.buffer();
    return Array.from(moves.subarray(0, this.kernel.legalMoves(moves)));
  }

  hasMove(): boolean {
    return this.kernel.hasMove(this.buffer());
  }

  /** Whether the side to move is mated, or stalemated if that is the goal. */
  isFinished(): boolean {
    const wanted = this.#endsInCheck;
    return (wanted === undefined || isInCheck(this.state, this.state.turn) === wanted) && !this.hasMove();
  }

  /** The moves that reach the goal at once, or only the first `most` of them. */
  finishers(most: number): number[] {
    if (this.isDead) return [];
    const familiar = most === 1 ? this.familiarMove() : NO_MOVE;
    if (familiar !== NO_MOVE && this.#finishes(familiar)) return [familiar];

    const side = this.state.turn;
    const moves = this.buffer();
    const count = this.candidates(moves);
    const found: number[] = [];
    this.#flights.survey(side);
    let surveyed = false;
    for (let index = 0; index < count && found.length < most; index++) {
      const move = moves[index]!;
      if (!this.#flights.mayClose(move)) continue;
      if (this.#endsInCheck) {
        if (!surveyed) this.#checks.survey(side, 1 - side);
        surveyed = true;
        if (!this.#checks.mayCheck(move)) continue;
      }
      if (this.#finishes(move)) found.push((this.lastWorked[this.depth] = move));
    }
    return found;
  }

  /** Every legal move, perhaps among others that would leave the mover in check. */
  protected candidates(out: Int32Array): number {
    return this.#unfiltered ? this.kernel.looseMoves(this.state.turn, out) : this.kernel.legalMoves(out);
  }

  /** The move that last worked at this depth, if it is legal here too. One threat answers most defences, and one defence most tries. */
  protected familiarMove(): number {
    const { state } = this;
    const move = this.lastWorked[this.depth] ?? NO_MOVE;
    const piece = move === NO_MOVE ? 0 : state.pieceOn(originOf(move));
    if (piece === 0 || ownerOf(piece) !== state.turn) return NO_MOVE;
    const moves = this.buffer();
    const count = this.#unfiltered
      ? this.kernel.movesFrom(originOf(move), state.turn, moves, 0)
      : this.kernel.legalMoves(moves);
    let index = count - 1;
    while (index >= 0 && moves[index] !== move) index--;
    return index >= 0 && this.#trial.allows(move, state.turn) ? move : NO_MOVE;
  }

  push(move: number): void {
    this.tick();
    this.make(move);
    this.depth++;
  }

  pop(move: number): void {
    this.depth--;
    this.unmake(move);
  }

  /** Room for the moves of this depth. */
  buffer(): Int32Array {
    return (this.#buffers[this.depth] ??= moveBuffer(this.state));
  }

  /** The move may be one that leaves the mover in check. */
  #finishes(move: number): boolean {
    const { state } = this;
    state.make(move);
    this.depth++;
    const finished = this.isFinished() && !isInCheck(state, 1 - state.turn);
    this.depth--;
    state.unmake(move);
    return finished;
  }
}

/** Runs some work, and says whether it finished in time. */
export function finishes(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof OutOfTime) return false;
    throw error;
  }
}
