import { unique } from '../../../base/collections.ts';
import { KIND, kindSet, ownerOf } from '../../../rules/core/codes.ts';
import { compile } from '../../../rules/core/compile.ts';
import { State } from '../../../rules/core/state.ts';
import type { Position } from '../../../rules/position.ts';
import { distancesOf, FAR, NO_POST, type Distances, type Journeys } from './distances.ts';

/** One of a problem's pieces, wherever he goes and whatever he becomes. */
export interface Man {
  readonly player: number;
  /** His post at the start, and the ways from it. */
  readonly home: number;
  readonly journeys: Journeys;
  /** The pieces that he is or could become. */
  readonly forms: readonly number[];
  /** The fewest moves in which he can leave home. */
  readonly departure: number;
  /** Where he ends, if he is fixed. Otherwise he is at home for now, or off the board if he cannot stay there. */
  post: number;
  fixed: boolean;
  /** The moves that he is known to need. */
  cost: number;
}

/**
 * A final position in the making. It stands for all those that agree with its fixed men and settled cells, and that
 * the moves would stretch to. Every change can be undone.
 */
export class Sketch {
  /** The simplest of those positions, with nothing changed that need not be. */
  readonly state: State;
  readonly distances: Distances;
  readonly men: readonly Man[];
  readonly armies: readonly (readonly Man[])[];
  /** For each player, all the moves, and those not yet needed. */
  readonly budgets: readonly number[];
  readonly spare: Int32Array;
  readonly occupants: (Man | undefined)[];
  /** The cells that will end as they now are. */
  readonly settled: Uint8Array;
  /** What there is to undo. A change is of a man, with his post, fixity and cost, or else of a cell. */
  readonly #changed: (Man | undefined)[] = [];
  readonly #before: number[] = [];
  #changes = 0;

  constructor({ rules, setup }: Position, budgets: readonly number[]) {
    const state = (this.state = new State(compile(rules)).load(setup));
    const distances = (this.distances = distancesOf(rules, state.castling));
    state.castling = state.enPassant = 0;
    this.armies = budgets.map((_, player) =>
      distances.armyOf(state, player).map((home) => {
        const journeys = distances.from(home);
        const forms = unique(journeys.posts.map((post) => distances.pieces[post]!));
        const departure = journeys.posts.length > 1 ? journeys.moves[journeys.posts[1]!]! : FAR;
        return { player: ownerOf(forms[0]!), home, journeys, forms, departure, post: home, fixed: false, cost: 0 };
      }),
    );
    this.men = this.armies.flat();
    this.budgets = budgets;
    this.spare = Int32Array.from(budgets);
    this.settled = new Uint8Array(state.compiled.size);
    this.occupants = Array.from({ length: state.compiled.size });
    for (const man of this.men) this.occupants[distances.cells[man.home]!] = man;
  }

  /** What `rewind` goes back to. */
  get mark(): number {
    return this.#changes;
  }

  rewind(mark: number): void {
    while (this.#changes > mark) {
      const man = this.#changed[--this.#changes];
      const at = 3 * this.#changes;
      if (man) this.#set(man, this.#before[at]!, this.#before[at + 1] === 1, this.#before[at + 2]!);
      else this.settled[this.#before[at]!] = 0;
    }
  }

  /** The most moves that a man can make. */
  allowance(man: Man): number {
    return this.spare[man.player]! + man.cost;
  }

  /** Whether the piece at a post would attack a cell on an empty board. */
  sees(post: number, target: number): boolean {
    const { size, sightlines } = this.state.compiled;
    const piece = this.distances.pieces[post]!;
    const kinds = sightlines.kinds[(ownerOf(piece) * size + target) * size + this.distances.cells[post]!]!;
    return (kinds & kindSet(piece)) !== 0;
  }

  /** Whether a man who is not yet fixed could end at a post. */
  mayPlace(man: Man, post: number): boolean {
    return (
      man.journeys.moves[post]! <= this.allowance(man) &&
      this.settled[this.distances.cells[post]!] === 0 &&
      (post !== man.home || post === man.post)
    );
  }

  /** Fixes a man at a post, or as one who is taken. */
  place(man: Man, post: number): void {
    const cell = this.distances.cells[post]!;
    if (post !== NO_POST && this.occupants[cell] !== man) this.vacate(cell);
    this.#change(man, post, true, man.journeys.moves[post]!);
    if (post !== NO_POST) this.settle(cell);
  }

  /** Whoever is on a cell that is not settled must end otherwise. */
  vacate(cell: number): void {
    const man = this.occupants[cell];
    if (man) this.#change(man, NO_POST, false, 0);
  }

  settle(cell: number): void {
    if (this.settled[cell] === 1) return;
    const man = this.occupants[cell];
    if (man && !man.fixed) this.#change(man, man.post, true, 0);
    this.#note(undefined, cell, 0, 0);
    this.settled[cell] = 1;
  }

  /** Charges a move to each man who must leave home and cannot be taken there. Returns whether the moves suffice. */
  reckon(): boolean {
    const { men, spare } = this;
    for (let index = 0; index < men.length; index++) {
      const man = men[index]!;
      if (man.post !== NO_POST || man.cost > 0 || this.mayFall(man, 0)) continue;
      this.#change(man, NO_POST, man.fixed, man.departure);
      if (spare[man.player]! < 0) return false;
    }
    return true;
  }

  /** Whether a man could be taken, after no more than some moves of his own. */
  mayFall(man: Man, within: number): boolean {
    const { distances } = this;
    const { traits, royal } = this.state.compiled;
    if (!traits.plainCaptures) return true;
    if ((man.forms[0]! & KIND) === royal) return false;
    for (const { cell, moves } of distances.perilsOf(man.home)) {
      if (moves > within) break;
      for (const captor of this.armies[1 - man.player]!) {
        const allowance = this.allowance(captor);
        if (captor.journeys.strikes[cell]! > allowance) continue;
        if (!captor.fixed || distances.viaCapture(captor.home, cell, captor.post) <= allowance) return true;
      }
    }
    return false;
  }

  #note(man: Man | undefined, first: number, second: number, third: number): void {
    const at = 3 * this.#changes;
    this.#changed[this.#changes++] = man;
    this.#before[at] = first;
    this.#before[at + 1] = second;
    this.#before[at + 2] = third;
  }

  #change(man: Man, post: number, fixed: boolean, cost: number): void {
    this.#note(man, man.post, Number(man.fixed), man.cost);
    this.#set(man, post, fixed, cost);
  }

  #set(man: Man, post: number, fixed: boolean, cost: number): void {
    const { cells, pieces } = this.distances;
    if (man.post !== post && man.post !== NO_POST) {
      this.state.remove(cells[man.post]!);
      this.occupants[cells[man.post]!] = undefined;
    }
    if (man.post !== post && post !== NO_POST) {
      this.state.put(cells[post]!, pieces[post]!);
      this.occupants[cells[post]!] = man;
    }
    this.spare[man.player]! += man.cost - cost;
    man.post = post;
    man.fixed = fixed;
    man.cost = cost;
  }
}
