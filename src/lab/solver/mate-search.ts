import { isInCheck } from '../../rules/core/attacks.ts';
import { CheckFinder } from '../../rules/core/checks.ts';
import { NO_CELL, originOf, ownerOf } from '../../rules/core/codes.ts';
import { compile } from '../../rules/core/compile.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { HashedState } from '../../rules/core/hashing.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import { KingSafety } from '../../rules/core/king-safety.ts';
import { State } from '../../rules/core/state.ts';
import type { Position } from '../../rules/position.ts';
import { isDeadDraw, refuseFor, whyNoSolver } from '../duel.ts';
import { OpenFlights } from './open-flights.ts';

/** Thrown through the search when its time has run out. */
class OutOfTime extends Error {}

const MEMORY_BITS = 19;
const NO_MOVE = -1;
const FIRST_ATTACKS = 2;
const FIRST_DEFENCES = 4;
const NODES_PER_GLANCE = 0xfff;

/** The exhaustive search behind the solver. It stands on a position, and every question leaves it there. */
export class MateSearch extends HashedState {
  readonly #kernel: Kernel;
  readonly #checks: CheckFinder;
  readonly #flights: OpenFlights;
  readonly #trial: KingSafety;
  /** No rule chooses among the moves, so each can be found legal on its own. */
  readonly #unfiltered: boolean;
  readonly #deadline: number;
  readonly #buffers: Int32Array[] = [];
  readonly #safeties: KingSafety[] = [];
  /** For each position: both halves of its hash, and the most moves in which it is known to have no mate. */
  readonly #barren = new Int32Array(3 << MEMORY_BITS);
  /** How often each move has worked for the side that made it; such moves are tried first. */
  readonly #successes: Int32Array;
  readonly #lastWorked: number[] = [];
  #depth = 0;
  #nodes = 0;

  constructor({ rules, setup }: Position, seconds: number) {
    refuseFor(whyNoSolver(rules));
    super(new State(compile(rules)).load(setup));
    this.#kernel = new Kernel(this.state);
    this.#checks = new CheckFinder(this.state);
    this.#flights = new OpenFlights(this.state);
    this.#trial = new KingSafety(this.state);
    this.#unfiltered = rules.traits.unfiltered;
    this.#deadline = Date.now() + 1000 * seconds;
    this.#successes = new Int32Array(this.state.compiled.size << 11);
  }

  /** Answers a question about the position after a move. */
  after<T>(move: number, question: () => T): T {
    this.#push(move);
    const answer = question();
    this.#pop(move);
    return answer;
  }

  /** Whether the game is drawn, unless it is mate already. */
  get isDead(): boolean {
    return isDeadDraw(this.#kernel);
  }

  legalMoves(): number[] {
    if (this.isDead) return [];
    const moves = this.#buffer();
    return Array.from(moves.subarray(0, this.#kernel.legalMoves(moves)));
  }

  /** The legal moves, with those that have worked elsewhere first. */
  likeliestFirst(): number[] {
    return this.legalMoves().sort((a, b) => this.#promiseOf(b) - this.#promiseOf(a));
  }

  /** Whether a defence avoids mate for some moves. */
  holds(defence: number, within: number): boolean {
    return this.#works(defence, within, false);
  }

  isMate(): boolean {
    return isInCheck(this.state, this.state.turn) && !this.#kernel.hasMove(this.#buffer());
  }

  /** The moves that mate at once, or only the first `most` of them. */
  mates(most: number): number[] {
    if (this.isDead) return [];
    const familiar = most === 1 ? this.#familiarMove() : NO_MOVE;
    if (familiar !== NO_MOVE && this.#isMating(familiar)) return [familiar];

    const side = this.state.turn;
    const moves = this.#buffer();
    const count = this.#candidates(moves);
    const found: number[] = [];
    this.#flights.survey(side);
    let surveyed = false;
    for (let index = 0; index < count && found.length < most; index++) {
      const move = moves[index]!;
      if (!this.#flights.mayClose(move)) continue;
      if (!surveyed) this.#checks.survey(side, 1 - side);
      surveyed = true;
      if (this.#checks.mayCheck(move) && this.#isMating(move)) found.push((this.#lastWorked[this.#depth] = move));
    }
    return found;
  }

  /** Whether the side to move mates within some moves, whatever the defence. */
  canForceMate(within: number): boolean {
    if (this.isDead || this.isKnownBarren(within)) return false;
    if (within === 1 ? this.mates(1).length > 0 : this.#someMove(within, true)) return true;
    this.noteBarren(within);
    return false;
  }

  /** Whether the side to move is mated now, or within some more of the attacker's moves. */
  isDoomed(within: number): boolean {
    if (within === 0 || this.isDead) return this.isMate();
    if (this.#someMove(within, false)) return false;
    return isInCheck(this.state, this.state.turn) || this.#kernel.hasMove(this.#buffer());
  }

  /** The fewest of the attacker's moves in which the side to move is mated, if that is no more than `most`. */
  doomedIn(most: number): number | undefined {
    if (!this.isDoomed(most)) return undefined;
    let within = 0;
    while (within < most && !this.isDoomed(within)) within++;
    return within;
  }

  isKnownBarren(within: number): boolean {
    const at = this.#slot();
    return this.#barren[at] === this.low && this.#barren[at + 1] === this.high && this.#barren[at + 2]! >= within;
  }

  noteBarren(within: number): void {
    const at = this.#slot();
    this.#barren[at] = this.low;
    this.#barren[at + 1] = this.high;
    this.#barren[at + 2] = within;
  }

  /** Whether the attacker has a move that wins, or the defender one that holds. */
  #someMove(within: number, attacking: boolean): boolean {
    const { turn } = this.state;
    const familiar = this.#familiarMove();
    if (familiar !== NO_MOVE && this.#works(familiar, within, attacking)) return true;

    // One move is often enough, so each is found to be legal only when its turn comes.
    const moves = this.#buffer();
    const count = this.#candidates(moves);
    const safety = (this.#safeties[this.#depth] ??= new KingSafety(this.state));
    safety.survey(turn);
    for (let index = 0; index < count; index++) {
      // Where every move may have to be tried, only the first few are worth choosing.
      if (index < (attacking ? FIRST_ATTACKS : FIRST_DEFENCES)) this.#bringBestForward(moves, index, count);
      const move = moves[index]!;
      if (move !== familiar && safety.permits(move, turn) && this.#works(move, within, attacking)) return true;
    }
    return false;
  }

  /** Every legal move, perhaps among others that would leave the mover in check. */
  #candidates(out: Int32Array): number {
    return this.#unfiltered ? this.#kernel.looseMoves(this.state.turn, out) : this.#kernel.legalMoves(out);
  }

  /** The move that last worked at this depth, if it is legal here too. One threat answers most defences, and one defence most tries. */
  #familiarMove(): number {
    const { state } = this;
    const move = this.#lastWorked[this.#depth] ?? NO_MOVE;
    const piece = move === NO_MOVE ? 0 : state.pieceOn(originOf(move));
    if (piece === 0 || ownerOf(piece) !== state.turn) return NO_MOVE;
    const moves = this.#buffer();
    const count = this.#unfiltered
      ? this.#kernel.movesFrom(originOf(move), state.turn, moves, 0)
      : this.#kernel.legalMoves(moves);
    let index = count - 1;
    while (index >= 0 && moves[index] !== move) index--;
    return index >= 0 && this.#trial.allows(move, state.turn) ? move : NO_MOVE;
  }

  #works(move: number, within: number, attacking: boolean): boolean {
    this.#push(move);
    const works = attacking ? this.isDoomed(within - 1) : !this.canForceMate(within);
    this.#pop(move);
    if (!works) return false;
    this.#successes[this.#keyOf(move)]! += within;
    this.#lastWorked[this.#depth] = move;
    return true;
  }

  /** The move may be one that leaves the mover in check. */
  #isMating(move: number): boolean {
    const { state } = this;
    state.make(move);
    this.#depth++;
    const mating = this.isMate() && !isInCheck(state, 1 - state.turn);
    this.#depth--;
    state.unmake(move);
    return mating;
  }

  #promiseOf(move: number): number {
    const { state } = this;
    const natural = (state.victimOf(move) === NO_CELL ? 0 : 8) + Number(originOf(move) === state.kings[state.turn]);
    return this.#successes[this.#keyOf(move)]! + natural;
  }

  #bringBestForward(moves: Int32Array, first: number, count: number): void {
    let best = first;
    let highest = -1;
    for (let index = first; index < count; index++) {
      const promise = this.#promiseOf(moves[index]!);
      if (promise > highest) {
        best = index;
        highest = promise;
      }
    }
    [moves[first], moves[best]] = [moves[best]!, moves[first]!];
  }

  #keyOf(move: number): number {
    return ((move & 0xfffff) << 1) | this.state.turn;
  }

  #slot(): number {
    return 3 * (this.low >>> (32 - MEMORY_BITS));
  }

  #push(move: number): void {
    if ((++this.#nodes & NODES_PER_GLANCE) === 0 && Date.now() > this.#deadline) throw new OutOfTime();
    this.make(move);
    this.#depth++;
  }

  #pop(move: number): void {
    this.#depth--;
    this.unmake(move);
  }

  #buffer(): Int32Array {
    return (this.#buffers[this.#depth] ??= moveBuffer(this.state));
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
