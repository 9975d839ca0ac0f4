import { oncePer } from '../../base/collections.ts';
import { valuesOf } from '../../engine/values.ts';
import { isInCheck } from '../../rules/core/attacks.ts';
import { destinationOf, EXCHANGE, KIND, originOf, ownerOf, promotionOf } from '../../rules/core/codes.ts';
import type { Move, Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { opponentsOf } from '../players.ts';
import { matedBy, scratchWith, type Scratch } from '../scratch.ts';

// Captures on one cell are played out on the kernel, so x-rays, pins, hurdles and shadows need no code here.

/** In hundredths of a pawn. A smaller difference, such as a bishop's from a knight's, is an even trade. */
export const MARGIN = 80;
/** After so many captures have been tried on a cell, only the cheapest captor is, so that a crowd cannot stall the page. */
const MOST_TRIALS = 300;

/** Whole numbers, so that an even trade comes to exactly nothing. */
const wholeValuesOf = oncePer((rules: Rules) => Int32Array.from(valuesOf(rules)));

/** How the captures on a cell end, when each player takes only if it pays. */
export interface Exchange {
  /** What each player wins, or loses if it is negative. */
  readonly gains: readonly number[];
  /** The codes of the captures made. */
  readonly line: readonly number[];
}

class Exchanges {
  readonly #scratch: Scratch;
  readonly #values: Int32Array;
  readonly #nothing: Exchange;
  /** A player in check who is supposed to pass. He must be let off that check, or nothing of his would be defended. */
  readonly #excused: number | undefined;
  #trials = 0;

  constructor(scratch: Scratch, excused?: number) {
    this.#scratch = scratch;
    this.#values = wholeValuesOf(scratch.rules);
    this.#nothing = { gains: scratch.rules.players.map(() => 0), line: [] };
    this.#excused = excused;
  }

  /** The best that some players can do on a cell, each in turn taking or leaving it. It stops at a gain that is `enough`. */
  best(cell: number, players: readonly number[], enough: number = Infinity): Exchange {
    const [player, ...later] = players;
    if (player === undefined || enough <= 0) return this.#nothing;
    let best = this.best(cell, later);
    for (const move of this.#captures(cell, player)) {
      const exchange = this.after(move, best.gains[player]!);
      if (exchange.gains[player]! > best.gains[player]!) best = exchange;
      if (best.gains[player]! >= enough || this.#trials > MOST_TRIALS) break;
    }
    return best;
  }

  /** A move, and the captures that follow where it lands. It is exact only if the mover gains more than `toBeat`. */
  after(move: number, toBeat: number = -Infinity): Exchange {
    const { rules, state } = this.#scratch;
    const values = this.#values;
    const piece = state.pieceOn(originOf(move));
    const [mover, victimCell] = [ownerOf(piece), state.victimOf(move)];
    const gains = [...this.#nothing.gains];
    const transfer = (lost: number, to: number): void => {
      gains[ownerOf(lost)]! -= values[lost]!;
      gains[to]! += values[lost]!;
    };
    if (victimCell >= 0) transfer(state.pieceOn(victimCell), mover);
    if (move & EXCHANGE) transfer(piece, ownerOf(state.pieceOn(victimCell)));
    else if (promotionOf(move) !== 0) {
      const rise = values[(piece & ~KIND) | promotionOf(move)]! - values[piece]!;
      for (const player of gains.keys()) gains[player]! += player === mover ? rise : -rise / (gains.length - 1);
    }

    this.#trials++;
    state.make(move);
    const others = opponentsOf(rules, mover);
    // Between two players, a mate leaves no capture anyway, and one's gain is the other's loss.
    const isDuel = others.length === 1;
    const sequel =
      move & EXCHANGE || (!isDuel && matedBy(this.#scratch, mover) !== undefined)
        ? this.#nothing
        : this.best(destinationOf(move), others, isDuel ? gains[mover]! - toBeat : Infinity);
    state.unmake(move);
    return { gains: gains.map((gain, player) => gain + sequel.gains[player]!), line: [move, ...sequel.line] };
  }

  /** A player's legal captures of the piece on a cell, the cheapest captor's first. */
  #captures(cell: number, player: number): number[] {
    const { state, kernel, buffer } = this.#scratch;
    const isLegal = (move: number): boolean => {
      if (player === this.#excused && originOf(move) !== state.kings[player]) return true;
      state.make(move);
      const isSafe = !isInCheck(state, player);
      state.unmake(move);
      return isSafe;
    };
    const cost = (move: number): number =>
      this.#values[state.pieceOn(originOf(move))]! - this.#values[promotionOf(move)]!;
    return [...buffer.subarray(0, kernel.noisyMoves(player, buffer))]
      .filter((move) => state.victimOf(move) === cell && isLegal(move))
      .sort((a, b) => cost(a) - cost(b) || a - b);
  }
}

/** What a player could win on a cell, if it were their turn. Only for rules that have tactics. */
export function exchangeOn(position: Position, cell: number, player: number): Exchange {
  const owner = position.setup.pieces.get(cell)!.player;
  const passes = player !== position.setup.turn && position.isInCheck(owner);
  return new Exchanges(scratchWith(position), passes ? owner : undefined).best(cell, [player]);
}

/** What the mover is up or down, once the captures where a move lands are over. Only for rules that have tactics. */
export const balanceOf = (position: Position, move: Move): number =>
  new Exchanges(scratchWith(position)).after(move.code).gains[move.piece.player]!;
