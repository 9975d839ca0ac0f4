import { isInCheck } from '../../../rules/core/attacks.ts';
import { pieceCode } from '../../../rules/core/codes.ts';
import type { Position } from '../../../rules/position.ts';
import { MateSearch } from '../mate-search.ts';
import { Search } from '../search.ts';
import { isProofGame, type Stipulation } from '../stipulation.ts';
import { DeadEnds } from './dead-ends.ts';

/** A problem whose solutions are whole lines. */
export interface LineProblem {
  readonly start: Position;
  /** Where a proof game ends. */
  readonly diagram: Position;
  readonly stipulation: Omit<Stipulation, 'moves'>;
  readonly seconds: number;
}

/** One length of a problem. */
export interface Stage {
  readonly moves: number;
  /** It is known that no solution is shorter, so none comes to a position later than it could. */
  readonly shortest: boolean;
  /** A line may be given more than once. */
  readonly found: (line: readonly number[]) => void;
  readonly report: (share: number) => void;
}

/** Is told of work, in units of about the time that it takes to try a move. It may throw, to end the search. */
export type Meter = (work: number) => void;

/** Follows a line as it is played, and rules out the moves that cannot lead to the goal. */
export interface Guide {
  /** Called before a move is made. Unless it returns false, `leave` is called when the move has been taken back. */
  enter(move: number): boolean;
  leave(): void;
  /** A closer look at the position entered, which is spared those that have been seen before. */
  isHopeless(): boolean;
  /** A hash of whatever its answers depend on, beyond the position and the moves left. */
  readonly signature: number;
}

const NO_GUIDE: Guide = { enter: () => true, leave: () => {}, isHopeless: () => false, signature: 0 };
const GOLDEN = 0x9e3779b9;
/** The work of looking into a position. */
const VISIT = 10;

/** How many moves each player makes in all. */
export function budgetsOf({ start, stipulation: { play, series } }: LineProblem, moves: number): number[] {
  const budgets = series ? [moves, Number(play !== 'direct')] : [Math.ceil(moves), Math.floor(moves)];
  return start.setup.turn === 0 ? budgets : budgets.toReversed();
}

/** The depth-first search of play that nobody resists, unless at the last move. */
export class LineSearch {
  readonly search: Search;
  readonly #problem: LineProblem;
  /** The same search, where the last move must be compelled. */
  readonly #contest: MateSearch | undefined;
  readonly #diagram: readonly (readonly [cell: number, piece: number])[] | undefined;
  /** What has been learnt without a guide, which holds for every stage. */
  readonly #learnt = new DeadEnds();

  constructor(problem: LineProblem) {
    const { start, diagram, stipulation, seconds } = (this.#problem = problem);
    const compelled = stipulation.play !== 'help' && stipulation.play !== 'direct';
    this.#contest = compelled ? new MateSearch(start, seconds, stipulation) : undefined;
    this.search = this.#contest ?? new Search(start, seconds, stipulation.goal);
    this.#diagram = isProofGame(stipulation)
      ? Array.from(diagram.setup.pieces, ([cell, piece]) => [cell, pieceCode(piece)])
      : undefined;
  }

  /** Finds every line of exactly the stage's length that the guide allows. */
  run({ moves, shortest, found, report }: Stage, spend: Meter, guide: Guide = NO_GUIDE): void {
    const { series, play } = this.#problem.stipulation;
    const search = this.search.standOn(this.#problem.start);
    const { state, kernel } = search;
    const dead = guide === NO_GUIDE ? this.#learnt : new DeadEnds();
    const line: number[] = [];

    const finish = (): boolean => {
      const endings = this.#endings();
      for (const ending of endings) found([...line, ...ending]);
      return endings.length > 0;
    };

    /** `left` leaves out the move that mates or stalemates. */
    const branch = (left: number): boolean => {
      if (left === 0) return finish();
      if (search.isDead || this.#contest?.mustFinish()) return false;
      const passes = series && (left > 1 || play === 'direct');
      const buffer = search.buffer();
      const count = kernel.legalMoves(buffer);
      let any = false;
      spend(count);
      for (let index = 0; index < count; index++) {
        const move = buffer[index]!;
        if (line.length === 0) report(index / count);
        if (!guide.enter(move)) continue;
        line.push(move);
        search.push(move);
        if (!passes) any = explore(left - 1) || any;
        else if (!isInCheck(state, state.turn)) {
          search.pass();
          any = explore(left - 1) || any;
          search.unpass();
        }
        search.pop(move);
        line.pop();
        guide.leave();
      }
      return any;
    };

    const explore = (left: number): boolean => {
      const low = search.low ^ guide.signature ^ (shortest ? 0 : Math.imul(left + 1, GOLDEN));
      const { high } = search;
      if (dead.movesAt(low, high) >= left) return false;
      spend(VISIT);
      if (!guide.isHopeless() && branch(left)) return true;
      dead.note(low, high, left);
      return false;
    };

    const [first, second] = budgetsOf(this.#problem, moves);
    branch(first! + second! - Number(!this.#diagram));
  }

  /** The ways to end a line here: with one move, or in a proof game with none. */
  #endings(): number[][] {
    const { state } = this.search;
    if (this.#diagram) {
      const reached =
        state.armySizes[0]! + state.armySizes[1]! === this.#diagram.length &&
        this.#diagram.every(([cell, piece]) => state.pieceOn(cell) === piece);
      return reached ? [[]] : [];
    }
    if (this.#contest && !this.#contest.isDoomed(0)) return [];
    return this.search.finishers(Infinity).map((move) => [move]);
  }
}
