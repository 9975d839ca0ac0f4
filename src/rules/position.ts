import { oncePer } from '../base/collections.ts';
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
import { Together } from './core/together.ts';
import { kingOf } from './inspect.ts';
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

/** The code of a turn given up, as an annotator does to show a threat. It is never among a position's moves. */
export const PASS = -1;

export interface Outcome {
  /** Undefined for a draw. */
  readonly winner: number | undefined;
  readonly reason:
    'checkmate' | 'stalemate' | 'repetition' | 'fifty-moves' | 'bare-kings' | 'king-captured' | 'resignation';
}

const workshopOf = oncePer((rules: Rules) => {
  const state = new State(compile(rules));
  return {
    state,
    generator: new Generator(state),
    together: new Together(state),
    buffer: moveBuffer(state),
    loaded: undefined as Setup | undefined,
  };
});

/** A valid position, which never changes. It remembers the ones before it, to know a repetition. */
export class Position {
  readonly rules: Rules;
  /** Its rooks are in order, and its en passant cell is set only if the capture is legal, so that equal positions have equal setups. */
  readonly setup: Setup;
  readonly previous: Position | undefined;
  /** In synchronous play, the code of one player's move while the other's is awaited. It is not yet on the board. */
  readonly chosen: number | undefined;
  #moves: readonly Move[] | undefined;
  #key: string | undefined;

  private constructor(rules: Rules, setup: Setup, previous?: Position, chosen?: number) {
    this.rules = rules;
    this.chosen = chosen;
    this.setup = { ...setup, castling: setup.castling.toSorted((a, b) => a - b) };
    this.previous = previous;
    if (setup.enPassant !== undefined && !this.moves.some((move) => move.code & EN_PASSANT))
      this.setup = { ...this.setup, enPassant: undefined };
  }

  /** Throws an `InputError` if the setup is not a position. */
  static from(rules: Rules, given: Setup, previous?: Position): Position {
    const setup = rules.synchronous ? { ...given, castling: [], enPassant: undefined } : given;
    validate(rules, setup);
    return new Position(rules, setup, previous);
  }

  /** The legal moves, by origin and then destination. A draw by rule does not take them away. */
  get moves(): readonly Move[] {
    if (this.#moves) return this.#moves;
    const { generator, buffer } = this.#workshop();
    const moves: Move[] = [];
    const count = this.#kingsLost().length > 0 ? 0 : generator.legalMoves(buffer);
    for (let index = 0; index < count; index++) moves.push(this.#decode(buffer[index]!, generator.state));
    return (this.#moves = moves.sort((a, b) => a.from - b.from || a.to - b.to));
  }

  /** Frees the list of moves, which is most of a position's size. It is made again if it is wanted. */
  forgetMoves(): void {
    this.#moves = undefined;
  }

  isInCheck(player: number = this.setup.turn): boolean {
    return !this.rules.synchronous && isInCheck(this.#workshop().state, player);
  }

  get isCheckmate(): boolean {
    if (!this.rules.players.some((_, player) => this.isInCheck(player)) || this.moves.length > 0) return false;
    const { generator, buffer } = this.#workshop();
    return this.isInCheck() || generator.isWaitingPlayerMated(buffer);
  }

  get outcome(): Outcome | undefined {
    if (this.chosen !== undefined) return undefined;
    const [loser, also] = this.#kingsLost();
    if (loser !== undefined) return { winner: also === undefined ? 1 - loser : undefined, reason: 'king-captured' };
    if (this.isCheckmate) return { winner: playerBefore(this.rules, this.setup.turn), reason: 'checkmate' };
    const reason = this.#drawnBy();
    return reason && { winner: undefined, reason };
  }

  /** The position after one of this position's own `moves`, or a `PASS` out of check. In synchronous play, nothing moves until both sides have chosen. */
  play({ code }: Pick<Move, 'code'>): Position {
    const { rules, setup, chosen } = this;
    if (code === PASS) return this.#passed();
    if (rules.synchronous && chosen === undefined)
      return new Position(rules, { ...setup, turn: 1 - setup.turn }, this, code);
    const workshop = this.#workshop();
    const { state, together } = workshop;
    workshop.loaded = undefined;
    if (chosen === undefined) state.make(code);
    else {
      together.make(chosen, code);
      state.turn = 0;
    }
    return new Position(this.rules, state.toSetup(this.setup.round + Number(state.turn === 0)), this);
  }

  #passed(): Position {
    const { rules, setup } = this;
    const turn = (setup.turn + 1) % rules.players.length;
    const round = setup.round + Number(turn === 0);
    return new Position(rules, { ...setup, turn, round, enPassant: undefined, clock: setup.clock + 1 }, this);
  }

  /** The players whose kings went in the last turn. */
  #kingsLost(): number[] {
    const before = this.rules.synchronous && this.previous?.setup.pieces;
    return before
      ? [0, 1].filter(
          (player) => kingOf(before, player) !== undefined && kingOf(this.setup.pieces, player) === undefined,
        )
      : [];
  }

  #drawnBy(): Outcome['reason'] | undefined {
    const { generator, buffer } = this.#workshop();
    if (this.moves.length === 0 || (this.rules.synchronous && generator.looseMoves(1 - this.setup.turn, buffer) === 0))
      return 'stalemate';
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
    if (workshop.loaded !== this.setup) workshop.state.load((workshop.loaded = this.setup));
    return workshop;
  }

  #decode(code: number, state: State): Move {
    const [from, to, victim] = [originOf(code), destinationOf(code), state.victimOf(code)];
    return {
      piece: this.setup.pieces.get(from)!,
      from,
      to,
      promotion: promotionOf(code) === 0 ? undefined : PROMOTIONS[promotionOf(code) - QUEEN],
      victim: victim === NO_CELL ? undefined : victim,
      exchange: (code & EXCHANGE) !== 0,
      castling:
        code & CASTLING ? this.rules.castlings.find(({ king }) => king[0] === from && king.at(-1) === to) : undefined,
      code,
    };
  }
}

/** The legal move that has a code. */
export const moveWith = ({ moves }: Position, code: number): Move => moves.find((move) => move.code === code)!;
