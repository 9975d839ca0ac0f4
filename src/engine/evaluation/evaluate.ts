import { NO_CELL } from '../../rules/core/codes.ts';
import type { State } from '../../rules/core/state.ts';
import type { Rules } from '../../rules/rules.ts';
import { INFINITE, SURE } from '../scores.ts';
import { judgeOfficers, judgePawns } from './activity.ts';
import { Hunt } from './hunt.ts';
import { judgeRaid, judgeShelter } from './kings.ts';
import { pointsOf, type Ledger } from './ledger.ts';
import { Survey } from './survey.ts';
import { TEMPO } from './terms.ts';

/** Activity and danger seldom come to more than this. */
const FINE_POINTS = 300;
/** With officers worth this much a side, the game is wholly in its early phase. */
const FULL_ARMY = 3200;
/** A lead this large over a side with no pawns is a hunt for its king. */
const HUNTING_LEAD = 250;
/** A side with no pawns seldom wins with a smaller lead than this. */
const WINNING_LEAD = 430;
const HIGHEST = SURE - 1000;

/** Judges a position without looking ahead. Its stock must be kept up with the state, or recounted. */
export class Evaluator extends Survey {
  /** Whether the last judgement went far enough to map the attacks. */
  mapped = false;

  readonly #hunt: Hunt;
  /** By player, the worth of all that has been counted. */
  readonly #totals: Float64Array;

  constructor(state: State, rules: Rules, ledger?: Ledger) {
    super(state, rules, ledger);
    this.#hunt = new Hunt(state, this.terrain);
    this.#totals = new Float64Array(state.compiled.players);
  }

  /** How much of the armies is left, from 0 to 1. */
  get phase(): number {
    const { officers } = this.stock;
    let total = 0;
    for (let side = 0; side < officers.length; side++) total += officers[side]!;
    return Math.min(1, total / (officers.length * FULL_ARMY));
  }

  /** Whether one side has only to catch the other's king. The score then depends on the clock too. */
  get isHunt(): boolean {
    return this.state.compiled.players === 2 && (this.#isHunted(0) || this.#isHunted(1));
  }

  /** Whether the score is just the sum of its terms. */
  get isPlain(): boolean {
    return !this.isHunt && this.#doubtOf(0) === 0 && this.#doubtOf(1) === 0;
  }

  /** A player's standing against the mean of the others'. One that is plainly outside `alpha` to `beta` is left rough. */
  scoreFor(player: number, alpha: number = -INFINITE, beta: number = INFINITE): number {
    this.mapped = false;
    if (this.state.compiled.players > 2) return this.#sumFor(player, alpha, beta);
    const lead = this.stock.officers[player]! - this.stock.officers[1 - player]!;
    let score: number;
    if (this.#isHunted(1 - player)) score = this.#hunt.scoreFor(player, lead);
    else if (this.#isHunted(player)) score = 0 - this.#hunt.scoreFor(1 - player, -lead);
    else score = this.#sumFor(player, alpha, beta);
    return Math.max(-HIGHEST, Math.min(score >> this.#doubtOf(score > 0 ? player : 1 - player), HIGHEST));
  }

  #sumFor(player: number, alpha: number, beta: number): number {
    const { stock, pawns, ledger } = this;
    const { players, traits } = this.state.compiled;
    pawns.find(stock.pawnKey);
    for (let side = 0; side < players; side++) this.#totals[side] = stock.worths[side]! + pawns.worthOf(side);
    const rough = this.#leadOf(player);
    if (rough >= beta + FINE_POINTS || rough <= alpha - FINE_POINTS) return rough;

    this.attacks.survey();
    this.mapped = true;
    // With three players or simultaneous moves, no one is sure to move before he is hurt.
    const evenHanded = players > 2 || traits.simultaneous;
    for (let side = 0; side < players; side++) {
      const toMove = evenHanded || side === this.state.turn ? 1 : 0;
      ledger.open(side);
      ledger.add(TEMPO, toMove);
      judgeOfficers(this, side, toMove);
      judgePawns(this, side, toMove);
      judgeShelter(this, side);
      for (let foe = 0; foe < players; foe++) if (foe !== side) judgeRaid(this, side, foe, toMove);
      this.#totals[side]! += ledger.total;
    }
    return this.#leadOf(player);
  }

  #leadOf(player: number): number {
    const next = this.state.playerAfter(player);
    const last = this.state.playerBefore(player);
    const totals = this.#totals;
    return (pointsOf(2 * totals[player]! - totals[next]! - totals[last]!, this.phase) / 2) | 0;
  }

  /** How many times a side's advantage is halved, for want of the means to mate. */
  #doubtOf(side: number): number {
    const { pawns, officers } = this.stock;
    if (pawns[side] !== 0 || officers[side]! - officers[1 - side]! >= WINNING_LEAD) return 0;
    return officers[side]! < WINNING_LEAD ? 3 : 1;
  }

  #isHunted(side: number): boolean {
    const { kings, armySizes } = this.state;
    const { pawns, officers } = this.stock;
    return (
      pawns[side] === 0 &&
      armySizes[side]! <= 2 &&
      kings[side] !== NO_CELL &&
      officers[1 - side]! - officers[side]! >= HUNTING_LEAD
    );
  }
}
