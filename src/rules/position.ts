import { oncePer } from '../geometry/collections.ts';
import { isInCheck } from './core/attacks.ts';
import {
  CASTLING,
  destinationOf,
  EN_PASSANT,
  EXCHANGE,
  NO_CELL,
  originOf,
  pieceCode,
  promotionOf,
  QUEEN,
} from './core/codes.ts';
import { compile } from './core/compile.ts';
import { Generator, moveBuffer } from './core/generator.ts';
import { State } from './core/state.ts';
import { PROMOTIONS, type Piece, type Promotion } from './pieces.ts';
import { playerBefore, type Castling, type Rules } from './rules.ts';
import type { Setup } from './setup.ts';
import { validate } from './validate.ts';

export interface Move {
  readonly piece: Piece;
  readonly from: number;
  readonly to: number;
  readonly promotion: Promotion | undefined;
  /** The cell of the piece taken. En passant, it is not the destination. */
  readonly victim: number | undefined;
  /** The capturer leaves the board too. */
  readonly exchange: boolean;
  readonly castling: Castling | undefined;
  /** The move as the generator packs it. */
  readonly code: number;
}

export interface Outcome {
  /** Undefined for a draw. */
  readonly winner: number | undefined;
  readonly reason: 'checkmate' | 'stalemate' | 'repetition' | 'fifty-moves' | 'bare-kings';
}

const workshopOf = oncePer((rules: Rules) => {
  const state = new State(compile(rules));
  return { state, generator: new Generator(state), buffer: moveBuffer(state) };
});

/** A valid position, which never changes. It remembers the ones before it, to know a repetition. */
export class Position {
  readonly rules: Rules;
  /** Its rooks are in order, and its en passant cell is set only if the capture is legal, so that equal positions have equal setups. */
  readonly setup: Setup;
  readonly previous: Position | undefined;
  #moves: readonly Move[] | undefined;
  #key: string | undefined;

  private constructor(rules: Rules, setup: Setup, previous?: Position) {
    this.rules = rules;
    this.setup = { ...setup, castling: setup.castling.toSorted((a, b) => a - b) };
    this.previous = previous;
    if (setup.enPassant !== undefined && !this.moves.some((move) => move.code & EN_PASSANT))
      this.setup = { ...this.setup, enPassant: undefined };
  }

  /** Throws an `InputError` if the setup is not a position. */
  static from(rules: Rules, setup: Setup): Position {
    validate(rules, setup);
    return new Position(rules, setup);
  }

  /** The legal moves, by origin and then destination. A draw by rule does not take them away. */
  get moves(): readonly Move[] {
    if (this.#moves) return this.#moves;
    const { generator, buffer } = this.#workshop();
    const moves = Array.from(buffer.subarray(0, generator.legalMoves(buffer)), (code) =>
      this.#decode(code, generator.state),
    );
    return (this.#moves = moves.toSorted((a, b) => a.from - b.from || a.to - b.to));
  }

  isInCheck(player: number = this.setup.turn): boolean {
    return isInCheck(this.#workshop().state, player);
  }

  get isCheckmate(): boolean {
    if (!this.rules.players.some((_, player) => this.isInCheck(player)) || this.moves.length > 0) return false;
    const { generator, buffer } = this.#workshop();
    return this.isInCheck() || generator.isWaitingPlayerMated(buffer);
  }

  get outcome(): Outcome | undefined {
    if (this.isCheckmate) return { winner: playerBefore(this.rules, this.setup.turn), reason: 'checkmate' };
    const reason = this.#drawnBy();
    return reason && { winner: undefined, reason };
  }

  /** The position after one of this position's own `moves`. */
  play(move: Move): Position {
    const { state } = this.#workshop();
    state.make(move.code);
    return new Position(this.rules, state.toSetup(this.setup.round + Number(state.turn === 0)), this);
  }

  #drawnBy(): Outcome['reason'] | undefined {
    if (this.moves.length === 0) return 'stalemate';
    if ([...this.setup.pieces.values()].every((piece) => piece.kind === 'K')) return 'bare-kings';
    if (this.setup.clock >= 50 * this.rules.players.length) return 'fifty-moves';
    let occurrences = 1;
    for (
      let earlier = this.previous, back = 1;
      earlier && back <= this.setup.clock;
      earlier = earlier.previous, back++
    ) {
      if (earlier.#identity() === this.#identity()) occurrences++;
    }
    return occurrences >= 3 ? 'repetition' : undefined;
  }

  #identity(): string {
    const { pieces, turn, castling, enPassant } = this.setup;
    return (this.#key ??= JSON.stringify([
      [...pieces].map(([cell, piece]) => (cell << 5) | pieceCode(piece)).toSorted((a, b) => a - b),
      castling,
      turn,
      enPassant,
    ]));
  }

  #workshop(): ReturnType<typeof workshopOf> {
    const workshop = workshopOf(this.rules);
    workshop.state.load(this.setup);
    return workshop;
  }

  #decode(code: number, state: State): Move {
    const [from, to, victim] = [originOf(code), destinationOf(code), state.victimOf(code)];
    return {
      piece: this.setup.pieces.get(from)!,
      from,
      to,
      promotion: PROMOTIONS[promotionOf(code) - QUEEN],
      victim: victim === NO_CELL ? undefined : victim,
      exchange: (code & EXCHANGE) !== 0,
      castling:
        code & CASTLING ? this.rules.castlings.find(({ king }) => king[0] === from && king.at(-1) === to) : undefined,
      code,
    };
  }
}
