import { oncePer } from '../base/collections.ts';
import { isInCheck } from './core/attacks.ts';
import {
  CASTLING,
  destinationOf,
  EN_PASSANT,
  EXCHANGE,
  kindFromCode,
  NO_CELL,
  originOf,
  PIECE_BITS,
  pieceCode,
  playerSet,
  promotionOf,
} from './core/codes.ts';
import { compile } from './core/compile.ts';
import { moveBuffer } from './core/generator.ts';
import { Kernel } from './core/kernel.ts';
import { State } from './core/state.ts';
import { passedPawn } from './inspect.ts';
import { isKing, type Piece, type PieceKind } from './pieces.ts';
import type { Outcome } from './rule.ts';
import type { Castling, Rules } from './rules.ts';
import type { Setup } from './setup.ts';
import { validate } from './validate.ts';

export interface Move {
  readonly piece: Piece;
  readonly from: number;
  readonly to: number;
  readonly promotion: PieceKind | undefined;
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

const REPETITION: Outcome = { winner: undefined, reason: 'repetition' };

const workshopOf = oncePer((rules: Rules) => {
  const state = new State(compile(rules));
  return { state, kernel: new Kernel(state), buffer: moveBuffer(state), loaded: undefined as Position | undefined };
});

/** A valid position, which never changes. It remembers the ones before it, to know a repetition. */
export class Position {
  readonly rules: Rules;
  /** Its rooks are in order, and the last turn's en passant cells are set only if they change its moves, so that equal positions have equal setups. */
  readonly setup: Setup;
  readonly previous: Position | undefined;
  /** Where both move at once, the code of one player's move while the other's is awaited. It is not yet on the board. */
  readonly chosen: number | undefined;
  #moves: readonly Move[] | undefined;
  #key: string | undefined;

  private constructor(rules: Rules, setup: Setup, previous?: Position, chosen?: number) {
    this.rules = rules;
    this.chosen = chosen;
    this.setup = { ...setup, castling: setup.castling.toSorted((a, b) => a - b) };
    this.previous = previous;
    if (setup.enPassant.length > 0)
      this.setup = { ...this.setup, enPassant: this.#liveEnPassant().toSorted((a, b) => a - b) };
  }

  /** Throws an `InputError` if the setup is not a position. Rights that the rules take away are dropped. */
  static from(rules: Rules, given: Setup, previous?: Position): Position {
    const isBarred = (cell: number): boolean =>
      rules.castlings.some(({ rook, barredBy }) => barredBy && rook[0] === cell);
    const setup = {
      ...given,
      castling: given.castling.filter((cell) => rules.traits.checks && !isBarred(cell)),
      enPassant: rules.traits.simultaneous ? [] : given.enPassant,
    };
    validate(rules, setup);
    return new Position(rules, setup, previous);
  }

  /** The legal moves, by origin and then destination. A draw by rule does not take them away. */
  get moves(): readonly Move[] {
    return (this.#moves ??= this.#listed((kernel, buffer) => kernel.legalMoves(buffer)));
  }

  /** The moves that leave the king safe, before any rule has chosen among them. */
  get candidates(): readonly Move[] {
    return this.#listed((kernel, buffer) => kernel.movesOf(this.setup.turn, buffer));
  }

  /** Whether a candidate between two cells would give check. */
  wouldCheck(from: number, to: number): boolean {
    return this.candidates.some(
      (move) => move.from === from && move.to === to && this.#workshop().kernel.givesCheck(move.code),
    );
  }

  /** Frees the list of moves, which is most of a position's size. It is made again if it is wanted. */
  forgetMoves(): void {
    this.#moves = undefined;
  }

  isInCheck(player: number = this.setup.turn): boolean {
    return isInCheck(this.#workshop().state, player);
  }

  get isCheckmate(): boolean {
    return this.rules.players.some((_, player) => this.isInCheck(player)) && this.outcome?.reason === 'checkmate';
  }

  get outcome(): Outcome | undefined {
    if (this.chosen !== undefined) return undefined;
    const hasMove = this.moves.length > 0;
    return this.#workshop().kernel.outcome(hasMove) ?? (this.#isThirdTime() ? REPETITION : undefined);
  }

  /** The position after one of this position's own `moves`, or a `PASS` out of check. Where both move at once, nothing moves until both sides have chosen. */
  play({ code }: Pick<Move, 'code'>): Position {
    const { rules, setup, chosen } = this;
    if (code === PASS) return this.#passed();
    if (rules.traits.simultaneous && chosen === undefined)
      return new Position(rules, { ...setup, turn: 1 - setup.turn }, this, code);
    const workshop = this.#workshop();
    const { state } = workshop;
    workshop.loaded = undefined;
    if (chosen === undefined) state.make(code);
    else {
      for (const rule of rules.hooks) rule.together?.(state, chosen, code);
      state.turn = 0;
    }
    return new Position(rules, state.toSetup(setup.round + Number(state.turn === 0 && state.made === 0)), this);
  }

  /** Under a rule that chooses among the moves, a capture that is not legal itself may still rule out another move. */
  #liveEnPassant(): readonly number[] {
    const { rules, setup, moves, previous } = this;
    const own = setup.enPassant.filter((cell) => passedPawn(rules, setup.turn, cell) < 0);
    if (own.length === setup.enPassant.length || moves.some((move) => move.code & EN_PASSANT)) return setup.enPassant;
    if (rules.traits.unfiltered) return own;
    const lapsed = new Position(rules, { ...setup, enPassant: own }, previous);
    return lapsed.moves.length === moves.length ? own : setup.enPassant;
  }

  /** A pass gives up the rest of the turn. */
  #passed(): Position {
    const { rules, setup } = this;
    const turn = (setup.turn + 1) % rules.players.length;
    const counters = {
      round: setup.round + Number(turn === 0),
      series: setup.series + Number(rules.series?.counted ?? false),
      made: 0,
      clock: setup.clock + 1,
    };
    return new Position(rules, { ...setup, ...counters, turn, enPassant: [] }, this);
  }

  #listed(generate: (kernel: Kernel, buffer: Int32Array) => number): Move[] {
    const { kernel, buffer, state } = this.#workshop();
    const moves: Move[] = [];
    for (let index = 0, count = generate(kernel, buffer); index < count; index++)
      moves.push(this.#decode(buffer[index]!, state));
    return moves.sort((a, b) => a.from - b.from || a.to - b.to);
  }

  #isThirdTime(): boolean {
    let occurrences = 1;
    for (
      let earlier = this.previous, back = 1;
      earlier && back <= this.setup.clock;
      earlier = earlier.previous, back++
    ) {
      if (earlier.#identity() === this.#identity()) occurrences++;
    }
    return occurrences >= 3;
  }

  #identity(): string {
    const { pieces, turn, castling, enPassant, series, made } = this.setup;
    return (this.#key ??= JSON.stringify([
      [...pieces].map(([cell, piece]) => (cell << PIECE_BITS) | pieceCode(piece)).toSorted((a, b) => a - b),
      castling,
      turn,
      enPassant,
      series,
      made,
    ]));
  }

  #workshop(): ReturnType<typeof workshopOf> {
    const workshop = workshopOf(this.rules);
    if (workshop.loaded === this) return workshop;
    const { state } = workshop;
    state.load((workshop.loaded = this).setup);
    // A king that was there a move ago has been taken.
    for (const piece of (state.compiled.kingsFall && this.previous?.setup.pieces.values()) || [])
      if (isKing(piece)) state.crowned |= playerSet(piece.player);
    return workshop;
  }

  #decode(code: number, state: State): Move {
    const [from, to, victim] = [originOf(code), destinationOf(code), state.victimOf(code)];
    return {
      piece: this.setup.pieces.get(from)!,
      from,
      to,
      promotion: promotionOf(code) === 0 ? undefined : kindFromCode(promotionOf(code)),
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
