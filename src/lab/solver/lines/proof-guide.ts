import { oncePer } from '../../../base/collections.ts';
import { CASTLING, NO_CELL, originOf, ownerOf, pieceCode } from '../../../rules/core/codes.ts';
import type { State } from '../../../rules/core/state.ts';
import { isPawn } from '../../../rules/pieces.ts';
import { afterCastling, castingsOf, type Casting } from './casting.ts';
import { Distances, FAR, NO_POST, type Peril } from './distances.ts';
import type { Guide, Meter, Quest } from './line-search.ts';

/** What is remembered of the camps is dropped when it comes to this many courses. */
const MOST_REMEMBERED = 400_000;
/** Stands for a side's castling rights once it has castled. */
const CASTLED = -1;

/** A casting that is still possible, and what it asks from here on. */
interface Course {
  readonly casting: Casting;
  readonly spare: number;
  readonly captures: number;
  /** For each man who has yet to be taken, where he could be. */
  readonly doomed: readonly (readonly Peril[])[];
}

/** One side's part of a position. It is met again and again, beside each thing that the other side can do. */
interface Camp {
  readonly posts: readonly number[];
  readonly left: number;
  readonly rights: number;
  readonly courses: readonly Course[];
  /** What comes of each move, and under the complement of a cell, of losing the man there. Null if it is hopeless. */
  readonly next: Map<number, Camp | null>;
  /** For each cell, the most moves that the side's doomed men can have if it makes a capture there. Negative if it cannot. */
  leeway: Int8Array | undefined;
}

/** Pawns that are in the diagram where they began, on cells that no pawn can come to, have never moved. */
function wallsOf({ start: { rules, setup }, diagram }: Quest): number[] {
  return [...setup.pieces].flatMap(([cell, piece]) => {
    const last = diagram.setup.pieces.get(cell);
    if (!isPawn(piece) || !last || pieceCode(last) !== pieceCode(piece)) return [];
    return rules.board.cells.some(({ index }) => rules.routes(piece, index).some(({ to }) => to === cell)) ? [] : cell;
  });
}

const walledDistances = oncePer((quest: Quest) => new Distances(quest.start.rules, 0, wallsOf(quest)));

/** Allows a move only if each side could still reach its part of the diagram, and take the men who are not in it. */
export class ProofGuide implements Guide {
  readonly signature = 0;
  readonly #state: State;
  readonly #distances: Distances;
  readonly #spend: Meter;
  /** Both sides' camps, for the start and after each move. */
  readonly #camps: Camp[] = [];
  readonly #known = new Map<string, Camp>();
  #remembered = 0;

  private constructor(state: State, distances: Distances, spend: Meter) {
    this.#state = state;
    this.#distances = distances;
    this.#spend = spend;
  }

  /** The state is at the quest's start. There is no guide if a side has too many castings. */
  static of(quest: Quest, state: State, budgets: readonly number[], spend: Meter): ProofGuide | undefined {
    const distances = walledDistances(quest);
    const guide = new ProofGuide(state, distances, spend);
    const armies = budgets.map((_, player) => distances.armyOf(state, player));
    const parts = budgets.map((_, player) =>
      [...quest.diagram.setup.pieces].flatMap(([cell, piece]) =>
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
      const castings = castingsOf(distances, task, spend);
      if (!castings) return undefined;
      guide.#camps.push(guide.#campOf(men, task.moves, state.castling, castings));
    }
    return guide;
  }

  enter(move: number): boolean {
    const state = this.#state;
    const camps = this.#camps;
    const { turn } = state;
    const top = camps.length - 2;
    const victim = state.victimOf(move);
    let own: Camp | null = camps[top + turn]!;
    let other: Camp | null = camps[top + 1 - turn]!;
    if (victim !== NO_CELL && ownerOf(state.pieceOn(victim)) === turn) own = this.#after(own, ~victim);
    else if (victim !== NO_CELL) other = this.#after(other, ~victim);
    own &&= this.#after(own, move);
    if (!own || !other || (state.compiled.traits.plainCaptures && !this.#mayMeet(own, other))) return false;
    if (turn === 0) camps.push(own, other);
    else camps.push(other, own);
    return true;
  }

  leave(): void {
    this.#camps.pop();
    this.#camps.pop();
  }

  isHopeless(): boolean {
    return false;
  }

  /** Whether each side could take the other's doomed men. What they spend on being taken is not left for taking. */
  #mayMeet(first: Camp, second: Camp): boolean {
    for (let spent = 0; ;) {
      const others = this.#sacrificeOf(second, first, spent);
      const own = others === FAR ? FAR : this.#sacrificeOf(first, second, others);
      if (own === FAR) return false;
      if (own <= spent) return true;
      spent = own;
    }
  }

  /** The fewest moves that a side's doomed men need to be taken by an enemy whose own need `spent`, or FAR. */
  #sacrificeOf({ courses }: Camp, enemy: Camp, spent: number): number {
    const victims = enemy.courses[0]?.doomed.length ?? -1;
    let least = FAR;
    for (const { spare, captures, doomed } of courses) {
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

  #leewayOf({ posts, courses }: Camp): Int8Array {
    const distances = this.#distances;
    const leeway = new Int8Array(this.#state.compiled.size).fill(-1);
    for (const { casting, spare } of courses) {
      this.#spend(leeway.length);
      for (let man = 0; man < posts.length; man++) {
        const post = afterCastling(distances, posts[man]!, casting.castling);
        const target = casting.targets[man]!;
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

  #after(camp: Camp, event: number): Camp | null {
    let next = camp.next.get(event);
    if (next === undefined) camp.next.set(event, (next = this.#advance(camp, event)));
    return next;
  }

  #advance(camp: Camp, event: number): Camp | null {
    const distances = this.#distances;
    const { castlings, rightsKept } = this.#state.compiled;
    const moved = event >= 0;
    const cell = moved ? originOf(event) : ~event;
    const castling = moved && event & CASTLING ? castlings.find(({ move }) => move === event) : undefined;
    const man = camp.posts.findIndex((post) => distances.cells[post] === cell);
    const post = moved ? distances.arrivalOf(camp.posts[man]!, event) : NO_POST;
    const rights = castling || camp.rights === CASTLED ? CASTLED : camp.rights & rightsKept[cell]!;
    const [before, after] = [distances.from(camp.posts[man]!).moves, distances.from(post).moves];
    this.#spend(camp.courses.length);
    const castings = camp.courses.flatMap(({ casting, spare }) => {
      if (castling) return casting.castling === castling ? { ...casting, castling: undefined } : [];
      if (casting.castling && !(rights & (1 << castlings.indexOf(casting.castling)))) return [];
      const target = casting.targets[man]!;
      return Number(moved) + after[target]! - before[target]! <= spare ? casting : [];
    });
    if (castings.length === 0) return null;

    const posts = castling
      ? camp.posts.map((old) => afterCastling(distances, old, castling))
      : camp.posts.with(man, post);
    const left = camp.left - Number(moved);
    const key = `${left} ${rights} ${posts.join()}`;
    if (this.#remembered > MOST_REMEMBERED) this.#forget();
    if (!this.#known.has(key)) this.#known.set(key, this.#campOf(posts, left, rights, castings));
    return this.#known.get(key)!;
  }

  #campOf(posts: readonly number[], left: number, rights: number, castings: readonly Casting[]): Camp {
    const distances = this.#distances;
    const courses = castings.map((casting) => {
      const course = {
        casting,
        spare: left - Number(casting.castling !== undefined),
        captures: 0,
        doomed: [] as (readonly Peril[])[],
      };
      for (const [man, target] of casting.targets.entries()) {
        const post = afterCastling(distances, posts[man]!, casting.castling);
        course.spare -= distances.from(post).moves[target]!;
        course.captures += distances.tollsFrom(post)[target]!;
        if (target === NO_POST && post !== NO_POST) course.doomed.push(distances.perilsOf(post));
      }
      return course;
    });
    this.#remembered += courses.length + posts.length / 4;
    return { posts, left, rights, courses, next: new Map(), leeway: undefined };
  }

  #forget(): void {
    for (const camp of [...this.#known.values(), ...this.#camps]) camp.next.clear();
    this.#known.clear();
    this.#remembered = 0;
  }
}
