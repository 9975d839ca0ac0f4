import { oncePer } from '../../../base/collections.ts';
import { CASTLING, NO_CELL, originOf, ownerOf, pieceCode } from '../../../rules/core/codes.ts';
import type { State } from '../../../rules/core/state.ts';
import { isPawn } from '../../../rules/pieces.ts';
import { afterCastling, assignmentsOf, type Assignment } from './assignments.ts';
import { Distances, FAR, NO_POST, type Peril } from './distances.ts';
import type { Guide, Meter, LineProblem } from './line-search.ts';

/** What is remembered of the sides is dropped when it comes to this many assignments. */
const MOST_REMEMBERED = 400_000;
/** Stands for a side's castling rights once it has castled. */
const CASTLED = -1;

/** An assignment that is still possible, and what it asks from here on. */
interface LiveAssignment {
  readonly assignment: Assignment;
  readonly spare: number;
  readonly captures: number;
  /** For each man who has yet to be taken, where he could be. */
  readonly doomed: readonly (readonly Peril[])[];
}

/** One side's part of a position. It is met again and again, beside each thing that the other side can do. */
interface SideState {
  readonly posts: readonly number[];
  readonly left: number;
  readonly rights: number;
  readonly live: readonly LiveAssignment[];
  /** What comes of each move, and under the complement of a cell, of losing the man there. Null if it is hopeless. */
  readonly next: Map<number, SideState | null>;
  /** For each cell, the most moves that the side's doomed men can have if it makes a capture there. Negative if it cannot. */
  leeway: Int8Array | undefined;
}

/** Pawns that are in the diagram where they began, on cells that no pawn can come to, have never moved. */
function wallsOf({ start: { rules, setup }, diagram }: LineProblem): number[] {
  return [...setup.pieces].flatMap(([cell, piece]) => {
    const last = diagram.setup.pieces.get(cell);
    if (!isPawn(piece) || !last || pieceCode(last) !== pieceCode(piece)) return [];
    return rules.board.cells.some(({ index }) => rules.routes(piece, index).some(({ to }) => to === cell)) ? [] : cell;
  });
}

const walledDistances = oncePer((problem: LineProblem) => new Distances(problem.start.rules, 0, wallsOf(problem)));

/** Allows a move only if each side could still reach its part of the diagram, and take the men who are not in it. */
export class ProofGuide implements Guide {
  readonly signature = 0;
  readonly #state: State;
  readonly #distances: Distances;
  readonly #spend: Meter;
  /** Both sides, for the start and after each move. */
  readonly #sides: SideState[] = [];
  readonly #known = new Map<string, SideState>();
  #remembered = 0;

  private constructor(state: State, distances: Distances, spend: Meter) {
    this.#state = state;
    this.#distances = distances;
    this.#spend = spend;
  }

  /** The state is at the problem's start. There is no guide if a side has too many assignments. */
  static of(problem: LineProblem, state: State, budgets: readonly number[], spend: Meter): ProofGuide | undefined {
    const distances = walledDistances(problem);
    const guide = new ProofGuide(state, distances, spend);
    const armies = budgets.map((_, player) => distances.armyOf(state, player));
    const parts = budgets.map((_, player) =>
      [...problem.diagram.setup.pieces].flatMap(([cell, piece]) =>
        piece.player === player ? distances.postOf(pieceCode(piece), cell) : [],
      ),
    );
    for (const [player, men] of armies.entries()) {
      const { castlings, traits } = state.compiled;
      const task = {
        men,
        parts: parts[player]!,
        castlings: castlings.filter((castling, bit) => castling.player === player && state.castling & (1 << bit)),
        moves: budgets[player]!,
        captures: traits.plainCaptures ? armies[1 - player]!.length - parts[1 - player]!.length : FAR,
      };
      const assignments = assignmentsOf(distances, task, spend);
      if (!assignments) return undefined;
      guide.#sides.push(guide.#sideOf(men, task.moves, state.castling, assignments));
    }
    return guide;
  }

  enter(move: number): boolean {
    const state = this.#state;
    const sides = this.#sides;
    const { turn } = state;
    const top = sides.length - 2;
    const victim = state.victimOf(move);
    let own: SideState | null = sides[top + turn]!;
    let other: SideState | null = sides[top + 1 - turn]!;
    if (victim !== NO_CELL && ownerOf(state.pieceOn(victim)) === turn) own = this.#after(own, ~victim);
    else if (victim !== NO_CELL) other = this.#after(other, ~victim);
    own &&= this.#after(own, move);
    if (!own || !other || (state.compiled.traits.plainCaptures && !this.#mayMeet(own, other))) return false;
    if (turn === 0) sides.push(own, other);
    else sides.push(other, own);
    return true;
  }

  leave(): void {
    this.#sides.pop();
    this.#sides.pop();
  }

  isHopeless(): boolean {
    return false;
  }

  /** Whether each side could take the other's doomed men. What they spend on being taken is not left for taking. */
  #mayMeet(first: SideState, second: SideState): boolean {
    for (let spent = 0; ;) {
      const others = this.#sacrificeOf(second, first, spent);
      const own = others === FAR ? FAR : this.#sacrificeOf(first, second, others);
      if (own === FAR) return false;
      if (own <= spent) return true;
      spent = own;
    }
  }

  /** The fewest moves that a side's doomed men need to be taken by an enemy whose own need `spent`, or FAR. */
  #sacrificeOf({ live }: SideState, enemy: SideState, spent: number): number {
    const victims = enemy.live[0]?.doomed.length ?? -1;
    let least = FAR;
    for (const { spare, captures, doomed } of live) {
      if (captures > victims || doomed.length > enemy.left) continue;
      if (doomed.length === 0) return 0;
      const leeway = (enemy.leeway ??= this.#leewayOf(enemy));
      let moves = 0;
      for (const perils of doomed) {
        let index = 0;
        while (index < perils.length && moves + perils[index]!.moves <= spare && leeway[perils[index]!.cell]! < spent)
          index++;
        moves += perils[index]?.moves ?? FAR;
      }
      if (moves <= spare && moves < least) least = moves;
      if (least === 0) break;
    }
    return least;
  }

  #leewayOf({ posts, live }: SideState): Int8Array {
    const distances = this.#distances;
    const leeway = new Int8Array(this.#state.compiled.size).fill(-1);
    for (const { assignment, spare } of live) {
      this.#spend(leeway.length);
      for (let man = 0; man < posts.length; man++) {
        const post = afterCastling(distances, posts[man]!, assignment.castling);
        const target = assignment.targets[man]!;
        const { moves, strikes } = distances.from(post);
        const allowance = spare + moves[target]!;
        for (let cell = 0; cell < leeway.length; cell++) {
          if (strikes[cell]! > allowance || leeway[cell]! >= spare) continue;
          // A doomed man's capture may be on the way to his own.
          const left = target === NO_POST ? spare : allowance - distances.viaCapture(post, cell, target);
          if (left > leeway[cell]!) leeway[cell] = left;
        }
      }
    }
    return leeway;
  }

  #after(side: SideState, event: number): SideState | null {
    let next = side.next.get(event);
    if (next === undefined) side.next.set(event, (next = this.#advance(side, event)));
    return next;
  }

  #advance(side: SideState, event: number): SideState | null {
    const distances = this.#distances;
    const { castlings, rightsKept } = this.#state.compiled;
    const moved = event >= 0;
    const cell = moved ? originOf(event) : ~event;
    const castling = moved && event & CASTLING ? this.#state.castlingOf(event) : undefined;
    const man = side.posts.findIndex((post) => distances.cells[post] === cell);
    const post = moved ? distances.arrivalOf(side.posts[man]!, event) : NO_POST;
    const rights = castling || side.rights === CASTLED ? CASTLED : side.rights & rightsKept[cell]!;
    const [before, after] = [distances.from(side.posts[man]!).moves, distances.from(post).moves];
    this.#spend(side.live.length);
    const assignments = side.live.flatMap(({ assignment, spare }) => {
      if (castling) return assignment.castling === castling ? { ...assignment, castling: undefined } : [];
      if (assignment.castling && !(rights & (1 << castlings.indexOf(assignment.castling)))) return [];
      const target = assignment.targets[man]!;
      return Number(moved) + after[target]! - before[target]! <= spare ? assignment : [];
    });
    if (assignments.length === 0) return null;

    const posts = castling
      ? side.posts.map((old) => afterCastling(distances, old, castling))
      : side.posts.with(man, post);
    const left = side.left - Number(moved);
    const key = `${left} ${rights} ${posts.join()}`;
    if (this.#remembered > MOST_REMEMBERED) this.#forget();
    if (!this.#known.has(key)) this.#known.set(key, this.#sideOf(posts, left, rights, assignments));
    return this.#known.get(key)!;
  }

  #sideOf(posts: readonly number[], left: number, rights: number, assignments: readonly Assignment[]): SideState {
    const distances = this.#distances;
    const live = assignments.map((assignment) => {
      const needs = {
        assignment,
        spare: left - Number(assignment.castling !== undefined),
        captures: 0,
        doomed: [] as (readonly Peril[])[],
      };
      for (const [man, target] of assignment.targets.entries()) {
        const post = afterCastling(distances, posts[man]!, assignment.castling);
        needs.spare -= distances.from(post).moves[target]!;
        needs.captures += distances.capturesFrom(post)[target]!;
        if (target === NO_POST && post !== NO_POST) needs.doomed.push(distances.perilsOf(post));
      }
      return needs;
    });
    this.#remembered += live.length + posts.length / 4;
    return { posts, left, rights, live, next: new Map(), leeway: undefined };
  }

  #forget(): void {
    for (const side of [...this.#known.values(), ...this.#sides]) side.next.clear();
    this.#known.clear();
    this.#remembered = 0;
  }
}
