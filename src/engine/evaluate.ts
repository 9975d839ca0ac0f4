import {
  CAPTURES,
  CELL,
  HURDLE,
  KIND,
  NO_CELL,
  ownerOf,
  PAWN,
  PIECE,
  QUIET,
  SUBTREE_SHIFT,
  UNSHADED,
} from '../rules/core/codes.ts';
import type { State } from '../rules/core/state.ts';
import { Hunt } from './hunt.ts';
import { PawnStructure } from './pawn-structure.ts';
import { INFINITE } from './scores.ts';
import type { Weights } from './weights.ts';

const TEMPO = 12;
/** Activity and danger seldom come to more than this. */
const FINE_POINTS = 200;
const SHIELD_PAWN = 13;
/** With officers worth this much against him, a king is in full danger. */
const FULL_ARMY = 2900;
const WHOLE = 256;
const MOST_DANGER = 450;
/** A lead this large over a side with no pawns is a hunt for its king. */
const HUNTING_LEAD = 250;

/** Judges a position without looking ahead. */
export class Evaluator {
  /** The worth of each player's pieces other than king and pawns, as of the last judgement. */
  readonly officers: Int32Array;

  readonly #state: State;
  readonly #weights: Weights;
  readonly #structure: PawnStructure;
  readonly #hunt: Hunt;
  readonly #early: Int32Array;
  readonly #late: Int32Array;
  /** Bit `n` is set on the cells round player `n`'s king. */
  readonly #zones: Uint8Array;
  /** The number of attacks on each king's zone, and of the pieces that make them. */
  readonly #threats: Int32Array;
  readonly #raiders: Int32Array;
  readonly #totals: Int32Array;

  constructor(state: State, weights: Weights) {
    const { players, size } = state.compiled;
    this.#state = state;
    this.#weights = weights;
    this.officers = new Int32Array(players);
    this.#early = new Int32Array(players);
    this.#late = new Int32Array(players);
    this.#threats = new Int32Array(players);
    this.#raiders = new Int32Array(players);
    this.#totals = new Int32Array(players);
    this.#structure = new PawnStructure(state, weights);
    this.#zones = new Uint8Array(size);
    this.#hunt = new Hunt(state, weights);
  }

  /** A player's standing against the mean of the others'. One that is plainly outside `alpha` to `beta` is left rough. */
  scoreFor(player: number, alpha: number = -INFINITE, beta: number = INFINITE): number {
    const { players } = this.#state.compiled;
    const totals = this.#totals;
    const pawnKey = this.#takeStock();
    if (players === 2) {
      const lead = this.officers[player]! - this.officers[1 - player]!;
      if (this.#isHunted(1 - player)) return this.#hunt.scoreFor(player, lead);
      if (this.#isHunted(player)) return -this.#hunt.scoreFor(1 - player, -lead);
    }

    for (let side = 0; side < players; side++) {
      const structure = this.#structure.of(side, pawnKey);
      const pressure = this.#pressureOn(side);
      totals[side] =
        ((this.#early[side]! + (structure >> 1)) * pressure + (this.#late[side]! + structure) * (WHOLE - pressure)) /
        WHOLE;
    }
    const rough = this.#leadOf(player);
    if (rough >= beta + FINE_POINTS || rough <= alpha - FINE_POINTS) return rough;

    this.#markZones(1);
    for (let side = 0; side < players; side++) totals[side]! += this.#activity(side);
    for (let side = 0; side < players; side++) totals[side]! -= this.#danger(side);
    this.#markZones(0);
    return this.#leadOf(player);
  }

  #leadOf(player: number): number {
    const { turn, compiled } = this.#state;
    const others = this.#totals[this.#state.playerAfter(player)]! + this.#totals[this.#state.playerBefore(player)]!;
    return this.#totals[player]! - (others >> 1) + (compiled.players > 2 ? 0 : turn === player ? TEMPO : -TEMPO);
  }

  /** Adds up the pieces where they stand, and returns a hash of the pawns. */
  #takeStock(): number {
    const { armies, armySizes, cells, compiled } = this.#state;
    const weights = this.#weights;
    const { pawns, counts } = this.#structure;
    let pawnKey = 0;
    for (let side = 0; side < compiled.players; side++) {
      const first = side * compiled.size;
      let officers = 0;
      let count = 0;
      let early = 0;
      let late = 0;
      for (let slot = first, end = first + armySizes[side]!; slot < end; slot++) {
        const cell = armies[slot]!;
        const piece = cells[cell]! & PIECE;
        early += weights.early[piece * compiled.size + cell]!;
        late += weights.late[piece * compiled.size + cell]!;
        if ((piece & KIND) === PAWN) {
          pawns[first + count++] = cell;
          pawnKey ^= this.#structure.keys[first + cell]!;
        } else officers += weights.values[piece]!;
      }
      this.officers[side] = officers;
      this.#early[side] = early;
      this.#late[side] = late;
      counts[side] = count;
      this.#threats[side] = this.#raiders[side] = 0;
    }
    return pawnKey;
  }

  /** How much of a full army a side faces, out of WHOLE. */
  #pressureOn(side: number): number {
    const facing = this.officers[this.#state.playerAfter(side)]! + this.officers[this.#state.playerBefore(side)]!;
    return Math.min(WHOLE, ((facing * WHOLE) / (2 * FULL_ARMY)) | 0);
  }

  #markZones(on: number): void {
    const { kings } = this.#state;
    for (let side = 0; side < kings.length; side++) {
      if (kings[side] === NO_CELL) continue;
      const around = this.#weights.around[kings[side]!]!;
      for (let index = 0; index < around.length; index++)
        this.#zones[around[index]!] = on * (this.#zones[around[index]!]! | (1 << side));
    }
  }

  /** How freely a side's officers move, and how well its pawns shield its king. */
  #activity(side: number): number {
    const { armies, armySizes, cells, compiled } = this.#state;
    const { usualReach, reachWorth } = this.#weights;
    let freedom = 0;
    let shield = 0;
    for (let slot = side * compiled.size, end = slot + armySizes[side]!; slot < end; slot++) {
      const cell = armies[slot]!;
      const piece = cells[cell]! & PIECE;
      if ((piece & KIND) === PAWN) shield += (this.#zones[cell]! >> side) & 1;
      else if ((piece & KIND) !== compiled.royal)
        freedom += (this.#reach(piece, cell) - usualReach[piece]!) * reachWorth[piece]!;
    }
    return (freedom >> 4) + (((Math.min(shield, 3) * SHIELD_PAWN * this.#pressureOn(side)) / WHOLE) | 0);
  }

  /** Counts the open routes of a piece, and notes those that end beside another side's king. */
  #reach(piece: number, from: number): number {
    const { cells, compiled } = this.#state;
    const { nodes, bounds } = compiled.moves;
    const zones = this.#zones;
    const side = ownerOf(piece);
    const hostile = ~(1 << side);
    const tree = compiled.firstTree[piece]! + from;
    let reach = 0;
    let raided = 0;
    for (let index = bounds[tree]!, end = bounds[tree + 1]!; index < end;) {
      const node = nodes[index]!;
      const content = cells[node & CELL]!;
      const zone = zones[node & CELL]! & hostile;
      if ((content | zone) === 0 && node & QUIET) {
        reach++;
        index++;
        continue;
      }
      if (zone !== 0 && node & CAPTURES) {
        raided |= zone;
        this.#threats[31 - Math.clz32(zone)]!++;
      }
      const empty = (content & PIECE) === 0;
      if (empty ? node & QUIET : node & (QUIET | CAPTURES) && ownerOf(content & PIECE) !== side) reach++;
      const open = node & HURDLE ? !empty : content === 0 || (empty && node & UNSHADED);
      index += open ? 1 : node >>> SUBTREE_SHIFT;
    }
    for (let other = 0; raided !== 0; other++, raided >>= 1) this.#raiders[other]! += raided & 1;
    return reach;
  }

  /** Grows with both the share of a king's flights that are attacked and the number of pieces at it. */
  #danger(side: number): number {
    const king = this.#state.kings[side]!;
    if (king === NO_CELL) return 0;
    const share = this.#threats[side]! / (this.#weights.around[king]!.length + 2);
    return ((Math.min(MOST_DANGER, 55 * share * this.#raiders[side]!) * this.#pressureOn(side)) / WHOLE) | 0;
  }

  #isHunted(side: number): boolean {
    const { kings, armySizes } = this.#state;
    return (
      this.#structure.counts[side] === 0 &&
      armySizes[side]! <= 2 &&
      kings[side] !== NO_CELL &&
      this.officers[1 - side]! - this.officers[side]! >= HUNTING_LEAD
    );
  }
}
