import { groupBy } from '../../../base/collections.ts';
import { isInCheck } from '../../../rules/core/attacks.ts';
import {
  CELL,
  destinationOf,
  HURDLE,
  KIND,
  kindSet,
  NO_CELL,
  originOf,
  PAWN,
  pieceFromCode,
} from '../../../rules/core/codes.ts';
import { Generator, moveBuffer } from '../../../rules/core/generator.ts';
import { KingSafety } from '../../../rules/core/king-safety.ts';
import { NO_NODE } from '../../../rules/core/sightlines.ts';
import { kingOf } from '../../../rules/inspect.ts';
import type { Position } from '../../../rules/position.ts';
import type { Route } from '../../../rules/routes.ts';
import type { Rules } from '../../../rules/rules.ts';
import { takesStalemate, type Goal } from '../stipulation.ts';
import { NO_POST } from './distances.ts';
import { Field, mayClose, type Effort } from './field.ts';
import type { Meter } from './line-search.ts';
import type { Man, Sketch } from './sketch.ts';

/** The work of looking a sketch over. */
const SURVEY = 12;
/** A sample is taken until one answer is this far ahead. */
const CLEAR_LEAD = 3;

/** The planner must know every reason for which a move can be illegal, whether the end is a check, and whose king it is. */
export const canPlan = ({ rules, setup }: Position, victim: number, goal: Goal): boolean =>
  rules.traits.unfiltered &&
  !rules.hooks.some(({ mayExchange }) => mayExchange) &&
  !takesStalemate(rules, goal) &&
  kingOf(setup.pieces, victim) !== undefined &&
  (goal === 'mate' || rules.traits.plainCaptures);

/**
 * Works out the ways in which a problem could end. It puts the victim's king on each cell in turn, finds a reason why
 * the sketch is not yet mate or stalemate, and tries every change that would remove it. So each final position that the
 * moves can reach agrees with some sketch that comes out.
 */
export class Planner {
  readonly #rules: Rules;
  readonly #sketch: Sketch;
  readonly #victim: number;
  readonly #mates: boolean;
  readonly #spend: Meter;
  readonly #emit: () => void;
  readonly #generator: Generator;
  readonly #safety: KingSafety;
  readonly #moves: Int32Array;
  /** Shadows close routes from afar, so the men who cast them are fixed first. */
  readonly #casters: readonly Man[];
  /** For each post, its routes by where they end. */
  readonly #routes: (Map<number, Route[]> | undefined)[];
  #field!: Field;

  constructor(rules: Rules, sketch: Sketch, victim: number, goal: Goal, spend: Meter, emit: () => void) {
    this.#rules = rules;
    this.#sketch = sketch;
    this.#victim = victim;
    this.#mates = goal === 'mate';
    this.#spend = spend;
    this.#emit = emit;
    this.#generator = new Generator(sketch.state);
    this.#safety = new KingSafety(sketch.state);
    this.#moves = moveBuffer(sketch.state);
    this.#routes = Array.from({ length: sketch.distances.cells.length });
    this.#casters = rules.shadows ? sketch.men.filter(({ forms }) => (forms[0]! & KIND) === PAWN) : [];
  }

  run(report: (share: number) => void): void {
    const sketch = this.#sketch;
    const king = sketch.occupants[sketch.state.kings[this.#victim]!]!;
    const posts = king.journeys.posts.filter((post) => sketch.mayPlace(king, post));
    for (const [index, post] of posts.entries()) {
      report(index / posts.length);
      sketch.place(king, post);
      this.#field = new Field(this.#rules, sketch, king);
      this.#spend(this.#field.bearings.length);
      this.#refine(0);
    }
  }

  /** Finds all that can come of the sketch, and then takes it back to a mark. */
  #refine(mark: number): void {
    this.#spend(SURVEY);
    if (this.#sketch.reckon()) this.#mend();
    this.#sketch.rewind(mark);
  }

  /** The faults with the fewest remedies come first. */
  #mend(): void {
    const sketch = this.#sketch;
    const { state, settled } = sketch;
    const field = this.#field;
    const victor = 1 - this.#victim;
    for (const caster of this.#casters) if (!caster.fixed) return this.#scatter(caster);

    const exposed = isInCheck(state, victor);
    if (exposed && settled[state.kings[victor]!] === 1) return this.#vary(this.#checkCells(victor));
    const open = this.#openFlights();
    const checked = isInCheck(state, this.#victim);
    if (checked !== this.#mates)
      return checked ? this.#vary(this.#checkCells(this.#victim)) : this.#attack(field.cell, NO_CELL, NO_CELL, open);
    if (open !== 0) {
      const flight = field.hardestOf(open);
      this.#fill(flight, sketch.armies[this.#victim]!);
      return this.#attack(flight, field.cell, flight, open);
    }
    if (this.#spoilDefence()) return;
    if (exposed) return this.#vary(this.#checkCells(victor));

    const stray = sketch.men.find((man) => man.post === NO_POST && !man.fixed && !this.#isHarmless(man));
    if (stray) this.#scatter(stray);
    else this.#emit();
  }

  /** Whether a man who must leave home spoils nothing in most places, at a guess. If so, to list them would narrow the search little. */
  #isHarmless(man: Man): boolean {
    const sketch = this.#sketch;
    const { state, mark } = sketch;
    let lead = 0;
    for (const post of man.journeys.posts) {
      if (man.journeys.moves[post]! > sketch.allowance(man)) break;
      if (!sketch.mayPlace(man, post)) continue;
      this.#spend(SURVEY);
      sketch.place(man, post);
      const finished =
        isInCheck(state, this.#victim) === this.#mates &&
        !isInCheck(state, 1 - this.#victim) &&
        !this.#generator.canMove(this.#victim, this.#moves);
      sketch.rewind(mark);
      if (Math.abs((lead += finished ? 1 : -1)) === CLEAR_LEAD) break;
    }
    return lead === CLEAR_LEAD;
  }

  /** The plain flights to which the king can go. */
  #openFlights(): number {
    const { bits, plain, cell } = this.#field;
    const moves = this.#moves;
    let open = 0;
    for (let index = this.#generator.movesFrom(cell, this.#victim, moves, 0) - 1; index >= 0; index--) {
      const bit = bits[destinationOf(moves[index]!)]! & plain;
      if (bit !== 0 && this.#safety.allows(moves[index]!, this.#victim)) open |= bit;
    }
    return open;
  }

  /** Takes a move that the victim still has, and tries each way to close it or make it illegal. Returns whether there was one. */
  #spoilDefence(): boolean {
    const { state, settled } = this.#sketch;
    const field = this.#field;
    const count = this.#generator.movesOf(this.#victim, this.#moves);
    this.#spend(SURVEY);
    // A man who is fixed cannot be sent away, which leaves fewer remedies.
    for (let fixed = 1; fixed >= 0; fixed--)
      for (let index = 0; index < count; index++) {
        const [from, to] = [originOf(this.#moves[index]!), destinationOf(this.#moves[index]!)];
        const king = from === field.cell ? to : field.cell;
        if (settled[from] !== fixed || field.bits[king] === 0) continue;
        const takes = from !== to && state.pieceOn(to) !== 0;
        const routes = this.#openRoutes(from, to, takes ? 'captures' : 'quiet');
        if (routes.length === 0 || routes.some(({ guarded }) => guarded)) continue;
        this.#vary([from, to, ...routes.flatMap(({ via }) => via)]);
        this.#attack(king, from, to, 0);
        return true;
      }
    return false;
  }

  /** Routes between two cells, of which one at least is open if any is. Only with shadows can there be more than one. */
  #openRoutes(from: number, to: number, use: 'quiet' | 'captures' | 'attacks'): Route[] {
    const { state, distances } = this.#sketch;
    const open: Route[] = [];
    const post = distances.postOf(state.pieceOn(from), from);
    const routes = (this.#routes[post] ??= groupBy(
      this.#rules.routes(pieceFromCode(state.pieceOn(from)), from),
      (route) => route.to,
    ));
    for (const route of routes.get(to) ?? []) {
      const { via, hurdle = -1 } = route;
      let step = 0;
      while (step < via.length && (state.pieceOn(via[step]!) !== 0) === (step === hurdle)) step++;
      if (step < via.length || !route[use]) continue;
      open.push(route);
      if (this.#casters.length === 0) break;
    }
    return open;
  }

  /** The cells on which the check to a player's king depends. */
  #checkCells(player: number): number[] {
    const { state, armies, distances } = this.#sketch;
    const king = state.kings[player]!;
    const cells = [king];
    for (const { post } of armies[1 - player]!) {
      if (post === NO_POST || !this.#sketch.sees(post, king)) continue;
      const from = distances.cells[post]!;
      for (const { via } of this.#openRoutes(from, king, 'attacks')) cells.push(from, ...via);
    }
    return cells;
  }

  /** Tries each way in which one of some cells could end otherwise, and leaves them all settled. */
  #vary(cells: readonly number[]): void {
    const sketch = this.#sketch;
    for (const cell of cells) {
      if (sketch.settled[cell] === 1) continue;
      if (sketch.occupants[cell]) {
        const { mark } = sketch;
        sketch.vacate(cell);
        this.#refine(mark);
      } else this.#fill(cell, sketch.men);
      sketch.settle(cell);
    }
  }

  /** Tries each of some men on a cell. */
  #fill(cell: number, men: readonly Man[]): void {
    for (const man of men)
      if (!man.fixed) for (const piece of man.forms) this.#tryAt(man, this.#sketch.distances.postOf(piece, cell));
  }

  /** Tries each end that a man could come to. */
  #scatter(man: Man): void {
    const sketch = this.#sketch;
    const { mark } = sketch;
    for (const post of man.journeys.posts) this.#tryAt(man, post);
    if (!sketch.mayFall(man, sketch.allowance(man))) return;
    sketch.place(man, NO_POST);
    this.#refine(mark);
  }

  #tryAt(man: Man, post: number): void {
    const sketch = this.#sketch;
    if (!sketch.mayPlace(man, post)) return;
    const { mark } = sketch;
    sketch.place(man, post);
    this.#refine(mark);
  }

  /** Tries each attack on a cell of the field, as it would be after the victim's move, that leaves a way to close the open flights. */
  #attack(target: number, from: number, to: number, open: number): void {
    const sketch = this.#sketch;
    const field = this.#field;
    const { bearings } = field;
    const victor = 1 - this.#victim;
    const bit = field.bits[target]!;
    const unguarded = field.unguarded(open);
    const blocks = field.effortOf(this.#victim, unguarded);
    const army = sketch.armies[victor]!;
    for (let index = 0; index < army.length; index++) {
      const man = army[index]!;
      if (man.fixed) {
        if (bearings[man.post]! & bit) this.#aim(man, man.post, target, from, to);
        continue;
      }
      const allowance = sketch.allowance(man);
      let guards: Effort | undefined;
      let counted = -1;
      for (const post of field.prospects[victor]![index]!.posts) {
        const moves = man.journeys.moves[post]!;
        if (moves > allowance) break;
        if (!(bearings[post]! & bit) || !sketch.mayPlace(man, post)) continue;
        if (moves !== counted) guards = field.effortOf(victor, unguarded, man, (counted = moves) - man.cost);
        if (mayClose(unguarded & ~bearings[post]!, guards!, blocks)) this.#aim(man, post, target, from, to);
      }
    }
  }

  /** Tries each route from a post to a target. The cells of the victim's move are left as they are. */
  #aim(man: Man, post: number, target: number, from: number, to: number): void {
    const sketch = this.#sketch;
    const { mark, settled, occupants, distances } = sketch;
    const { size, sightlines, attacks } = sketch.state.compiled;
    const { nodes, masks } = attacks;
    if (distances.cells[post] === to) return;
    const kind = kindSet(distances.pieces[post]!);
    const first = sightlines.first[target * size + distances.cells[post]!]!;
    // Where one of several routes is open, to tell them apart would give each ending many times over.
    if (man.post !== post && sightlines.next[first] !== NO_NODE) {
      sketch.place(man, post);
      if (this.#openRoutes(distances.cells[post]!, target, 'attacks').length > 0) return this.#refine(mark);
      sketch.rewind(mark);
    }
    nextRoute: for (let start = first; start !== NO_NODE; start = sightlines.next[start]!) {
      if (!(masks[man.player * nodes.length + start]! & kind)) continue;
      let changes = man.post !== post;
      let hurdle = NO_CELL;
      if (!man.fixed) sketch.place(man, post);
      for (let index = sightlines.nearer[start]!; index !== NO_NODE; index = sightlines.nearer[index]!) {
        const cell = nodes[index]! & CELL;
        if (cell === from || cell === to) continue;
        if (nodes[index]! & HURDLE) hurdle = cell;
        else if (!occupants[cell]) sketch.settle(cell);
        else if (settled[cell] === 0) {
          changes = true;
          sketch.vacate(cell);
          sketch.settle(cell);
        } else {
          sketch.rewind(mark);
          continue nextRoute;
        }
      }
      if (hurdle !== NO_CELL && !occupants[hurdle]) this.#fill(hurdle, sketch.men);
      // A route that needs no change has been found closed already.
      else if (changes) this.#refine(mark);
      sketch.rewind(mark);
    }
  }
}
