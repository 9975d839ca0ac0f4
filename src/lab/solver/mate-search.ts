import { CELL, moveCode, NO_CELL, originOf } from '../../rules/core/codes.ts';
import { KingSafety } from '../../rules/core/king-safety.ts';
import type { Position } from '../../rules/position.ts';
import { refuseFor, whyNoSolver } from '../requirements.ts';
import { NO_MOVE, Search } from './search.ts';
import type { Stipulation } from './stipulation.ts';

const MEMORY_BITS = 19;
const FIRST_ATTACKS = 2;
const FIRST_DEFENCES = 4;
/** The bits of a move that are its origin and destination. */
const BOTH_CELLS = moveCode(CELL, CELL);

export type Aim = Pick<Stipulation, 'play' | 'goal'>;

/**
 * The exhaustive search of play that is resisted, which the last move of helpself play is too. "Mate" stands for
 * whatever the attacker aims at, and lengths count the attacker's moves.
 */
export class MateSearch extends Search {
  /** The attacker makes the last move. Otherwise the defender is made to. */
  readonly #direct: boolean;
  readonly #reflex: boolean;
  readonly #safeties: KingSafety[] = [];
  /** For each position: both halves of its hash, and the most moves in which it is known to have no mate. */
  readonly #failures = new Int32Array(3 << MEMORY_BITS);
  /** How often each move has worked for the side that made it; such moves are tried first. */
  readonly #successes: Int32Array;

  constructor(position: Position, seconds: number, { play, goal }: Aim = { play: 'direct', goal: 'mate' }) {
    refuseFor(whyNoSolver(position.rules));
    super(position, seconds, goal);
    this.#direct = play === 'direct';
    this.#reflex = play === 'reflex';
    this.#successes = new Int32Array(2 * moveCode(0, this.state.compiled.size));
  }

  /** The legal moves, with those that have worked elsewhere first. */
  likeliestFirst(): number[] {
    return this.legalMoves().sort((a, b) => this.#promiseOf(b) - this.#promiseOf(a));
  }

  /** Whether the side to move has no choice but to end reflex play. */
  mustFinish(): boolean {
    return this.#reflex && this.finishers(1).length > 0;
  }

  /** Whether a defence avoids mate for some moves. */
  holds(defence: number, within: number): boolean {
    return this.#works(defence, within, false);
  }

  /** Whether the side to move mates within some moves, whatever the defence. */
  canForceMate(within: number): boolean {
    if (within === 0 || this.isDead || this.#isKnownToFail(within)) return false;
    const wins =
      this.#direct && within === 1 ? this.finishers(1).length > 0 : !this.mustFinish() && this.#someMove(within, true);
    if (!wins) this.#noteFailure(within);
    return wins;
  }

  /** Every move by which it does. */
  winningMoves(within: number): number[] {
    if (within === 0 || this.mustFinish()) return [];
    if (this.#direct && within === 1) return this.finishers(Infinity);
    return this.legalMoves().filter((move) => this.after(move, () => this.isDoomed(within - 1)));
  }

  /** Whether the defender, who is to move, has lost now or will within some more of the attacker's moves. */
  isDoomed(within: number): boolean {
    if (this.#direct && (within === 0 || this.isDead)) return this.isFinished();
    if (this.mustFinish()) return true;
    if (this.isDead || (this.#reflex && within === 0) || this.#someMove(within, false)) return false;
    return this.hasMove() || (this.#direct && this.isFinished());
  }

  /** The fewest of the attacker's moves in which the side to move is mated, given that `most` are enough. */
  doomedIn(most: number): number {
    let within = 0;
    while (within < most && !this.isDoomed(within)) within++;
    return within;
  }

  #isKnownToFail(within: number): boolean {
    const at = this.#slot();
    return this.#failures[at] === this.low && this.#failures[at + 1] === this.high && this.#failures[at + 2]! >= within;
  }

  #noteFailure(within: number): void {
    const at = this.#slot();
    this.#failures[at] = this.low;
    this.#failures[at + 1] = this.high;
    this.#failures[at + 2] = within;
  }

  /** Whether the attacker has a move that wins, or the defender one that holds. */
  #someMove(within: number, attacking: boolean): boolean {
    const { turn } = this.state;
    const familiar = this.familiarMove();
    if (familiar !== NO_MOVE && this.#works(familiar, within, attacking)) return true;

    // One move is often enough, so each is found to be legal only when its turn comes.
    const moves = this.buffer();
    const count = this.candidates(moves);
    const safety = (this.#safeties[this.depth] ??= new KingSafety(this.state));
    safety.survey(turn);
    for (let index = 0; index < count; index++) {
      // Where every move may have to be tried, only the first few are worth choosing.
      if (index < (attacking ? FIRST_ATTACKS : FIRST_DEFENCES)) this.#bringBestForward(moves, index, count);
      const move = moves[index]!;
      if (move !== familiar && safety.permits(move, turn) && this.#works(move, within, attacking)) return true;
    }
    return false;
  }

  #works(move: number, within: number, attacking: boolean): boolean {
    this.push(move);
    const works = attacking
      ? this.isDoomed(within - 1)
      : (this.#direct || !this.isFinished()) && !this.canForceMate(within);
    this.pop(move);
    if (!works) return false;
    this.#successes[this.#keyOf(move)]! += within;
    this.lastWorked[this.depth] = move;
    return true;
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
    return ((move & BOTH_CELLS) << 1) | this.state.turn;
  }

  #slot(): number {
    return 3 * (this.low >>> (32 - MEMORY_BITS));
  }
}
