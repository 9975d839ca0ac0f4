import { lowestBit } from '../../../base/bits.ts';
import { isAttacked } from '../../../rules/core/attacks.ts';
import { NO_CELL, ownerOf, pieceFromCode, playerSet } from '../../../rules/core/codes.ts';
import { compile } from '../../../rules/core/compile.ts';
import { State } from '../../../rules/core/state.ts';
import { isPawn } from '../../../rules/pieces.ts';
import type { Rules } from '../../../rules/rules.ts';
import { clearRow } from './bits.ts';
import type { RowCursor } from './row-cursor.ts';
import { waysOf, type Wanted, type Ways } from './ways.ts';

/** Tells which routes are open in the cursor's row, for 32 cells of the lane at once. */
export class Passage {
  /** What `list` last found. */
  routes: Int32Array = new Int32Array(0);

  readonly #rules: Rules;
  readonly #cursor: RowCursor;
  /** For each slot, where its piece's row begins among a route's hindrances. */
  readonly #rowOf: Int32Array;
  readonly #laneRow: number;
  readonly #aimed: Int32Array;
  #state: State | undefined = undefined;

  constructor(rules: Rules, cursor: RowCursor) {
    const { pieces } = cursor.indexing;
    this.#rules = rules;
    this.#cursor = cursor;
    this.#rowOf = pieces.map((piece) => (rules.shadows && isPawn(pieceFromCode(piece)) ? cursor.width : 0));
    this.#laneRow = this.#rowOf[cursor.lane]!;
    this.#aimed = cursor.newRow();
  }

  waysOf(slot: number, purpose: Wanted['purpose'], backwards: boolean): Ways {
    const piece = pieceFromCode(this.#cursor.indexing.pieces[slot]!);
    const ways = waysOf(this.#rules, { piece, purpose, backwards, shadows: this.#rowOf.some(Boolean) });
    if (ways.most > this.routes.length) this.routes = new Int32Array(ways.most);
    return ways;
  }

  /** Lists the routes from a piece's cell that no piece but the lane is in the way of, and returns how many there are. */
  list({ starts, cells, stride, spans, hindrances }: Ways, slot: number): number {
    const { placement, lane } = this.#cursor;
    const { routes } = this;
    const near = placement[slot]!;
    const first = starts[near * cells]!;
    let count = starts[(near + 1) * cells]! - first;
    for (let next = 0; next < count; next++) routes[next] = first + next;
    for (let other = 0; other < lane; other++) {
      const cell = placement[other]!;
      const word = this.#rowOf[other]! + (cell >> 5);
      if (other === slot || !(spans[near * stride + word]! & (1 << cell))) continue;
      let kept = 0;
      // Written with no branch, since which routes are blocked cannot be foreseen.
      for (let next = 0; next < count; next++) {
        const route = (routes[kept] = routes[next]!);
        kept += (~hindrances[route * stride + word]! >>> cell) & 1;
      }
      count = kept;
    }
    return count;
  }

  /** Whether no piece but the lane is in the way of a route. */
  isClear({ hindrances, stride }: Ways, slot: number, route: number): boolean {
    return !this.#meets(hindrances, route * stride, slot);
  }

  /** For a clear route of a piece other than the lane: those of some lanes in one word that leave it open. */
  along(ways: Ways, slot: number, route: number, word: number, lanes: number): number {
    const unblocked = lanes & ~ways.hindrances[route * ways.stride + this.#laneRow + word]!;
    return ways.unusual ? this.#narrow(ways, slot, route, word, unblocked) : unblocked;
  }

  /** For the lane: those of some cells in one word that it has an open route to from a cell. */
  reach(ways: Ways, near: number, word: number, wanted: number): number {
    const { lane, width } = this.#cursor;
    let reached = wanted & ways.reaches[near * width + word]!;
    if (reached === 0 || !(ways.unusual || this.#meets(ways.spans, near * ways.stride, lane))) return reached;
    for (let left = reached; left !== 0; left &= left - 1)
      if (!this.joins(ways, near, (word << 5) + lowestBit(left))) reached &= ~(left & -left);
    return reached;
  }

  /** For the lane: whether it has an open route between two cells. */
  joins(ways: Ways, near: number, far: number): boolean {
    const { lane } = this.#cursor;
    const pair = near * ways.cells + far;
    for (let route = ways.starts[pair]!, end = ways.starts[pair + 1]!; route < end; route++) {
      if (!this.isClear(ways, lane, route)) continue;
      if (!ways.unusual) return true;
      if (this.#hasHurdle(ways, lane, route) && !this.#isWatched(ways, lane, route, NO_CELL)) return true;
    }
    return false;
  }

  /** Those of some lanes in which one piece has an open route to another. The lane's own ways must be backwards. */
  aim(ways: Ways, slot: number, target: number, wanted: Int32Array): Int32Array {
    const { placement, lane, width } = this.#cursor;
    const aimed = this.#aimed;
    if (slot === lane) {
      for (let word = 0; word < width; word++) aimed[word] = this.reach(ways, placement[target]!, word, wanted[word]!);
      return aimed;
    }

    clearRow(aimed);
    if (target === lane) {
      for (let next = this.list(ways, slot) - 1; next >= 0; next--) {
        const route = this.routes[next]!;
        const to = ways.ends[route]!;
        aimed[to >> 5]! |= this.along(ways, slot, route, to >> 5, wanted[to >> 5]! & (1 << to));
      }
      return aimed;
    }

    const pair = placement[slot]! * ways.cells + placement[target]!;
    for (let route = ways.starts[pair]!, end = ways.starts[pair + 1]!; route < end; route++)
      if (this.isClear(ways, slot, route))
        for (let word = 0; word < width; word++) aimed[word]! |= this.along(ways, slot, route, word, wanted[word]!);
    return aimed;
  }

  #meets(hindrances: Int32Array, at: number, slot: number): boolean {
    const { placement, lane } = this.#cursor;
    let met = 0;
    for (let other = 0; other < lane; other++) {
      const cell = placement[other]!;
      if (other !== slot) met |= hindrances[at + this.#rowOf[other]! + (cell >> 5)]! >>> cell;
    }
    return (met & 1) !== 0;
  }

  /** Keeps the lanes that give a route its hurdle, and leave its guarded cells alone. */
  #narrow(ways: Ways, slot: number, route: number, word: number, lanes: number): number {
    const hurdle = ways.hurdles[route]!;
    if (!this.#hasHurdle(ways, slot, route)) lanes &= word === hurdle >> 5 ? 1 << hurdle : 0;
    for (let left = ways.guards[route] ? lanes : 0; left !== 0; left &= left - 1)
      if (this.#isWatched(ways, slot, route, (word << 5) + lowestBit(left))) lanes &= ~(left & -left);
    return lanes;
  }

  #hasHurdle({ hurdles }: Ways, slot: number, route: number): boolean {
    const { placement, lane } = this.#cursor;
    for (let other = 0; other < lane; other++) if (other !== slot && placement[other] === hurdles[route]) return true;
    return hurdles[route] === NO_CELL;
  }

  /** Guarded routes are few, so the kernel is asked about them, a position at a time. */
  #isWatched({ guards }: Ways, slot: number, route: number, laneCell: number): boolean {
    const guarded = guards[route];
    if (!guarded) return false;
    const { placement, lane, indexing } = this.#cursor;
    const state = (this.#state ??= new State(compile(this.#rules)));
    const cellOf = (other: number): number => (other === lane ? laneCell : placement[other]!);
    for (let other = 0; other <= lane; other++) if (other !== slot) state.put(cellOf(other), indexing.pieces[other]!);
    const opponents = ~playerSet(ownerOf(indexing.pieces[slot]!));
    const watched = guarded.some((cell) => isAttacked(state, cell, opponents));
    for (let other = 0; other <= lane; other++) if (other !== slot) state.remove(cellOf(other));
    return watched;
  }
}
