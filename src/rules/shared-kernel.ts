import { oncePer } from '../base/collections.ts';
import { isInCheck } from './core/attacks.ts';
import {
  CASTLING,
  CELL,
  destinationOf,
  EN_PASSANT,
  EXCHANGE,
  KIND,
  kindCode,
  kindFromCode,
  kindSet,
  moveCode,
  NO_CELL,
  originOf,
  PAWN,
  pieceFromCode,
  promotionOf,
} from './core/codes.ts';
import { compile } from './core/compile.ts';
import { moveBuffer } from './core/generator.ts';
import { Kernel } from './core/kernel.ts';
import { State } from './core/state.ts';
import type { PieceKind } from './pieces.ts';
import type { Move, Position } from './position.ts';
import type { Rules } from './rules.ts';

/** The kernel that all the positions of a game share. It follows a line of play from move to move without loading again. */
export class SharedKernel {
  readonly state: State;
  readonly kernel: Kernel;
  #loaded: Position | undefined;
  readonly #rules: Rules;
  /** The legal moves, once `#count` is known. */
  readonly #legal: Int32Array;
  #count: number | undefined;
  /** The last answer of `movesTo`, which reading a move asks for and writing it asks for again. */
  #arrivals: { cell: number; kind: PieceKind | undefined; moves: readonly Move[] } | undefined;
  readonly #rights: (readonly number[])[] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
    this.state = new State(compile(rules));
    this.kernel = new Kernel(this.state);
    this.#legal = moveBuffer(this.state);
  }

  holds(position: Position): boolean {
    return this.#loaded === position;
  }

  /** The state, to be changed. It stands for no position until the next `hold`. */
  release(): State {
    this.#loaded = this.#count = this.#arrivals = undefined;
    return this.state;
  }

  /** Notes which position the state now is. */
  hold(position: Position): Position {
    return (this.#loaded = position);
  }

  get moveCount(): number {
    return (this.#count ??= this.kernel.legalMoves(this.#legal));
  }

  /** The legal moves whose codes have some `bits` under a `mask`, in no order, and by one kind of piece if it is given. */
  movesWith(mask: number, bits: number, kind?: number): Move[] {
    const { state, kernel } = this;
    // One kind's moves can be tried alone, unless a rule chooses among them all, or one of them may castle.
    const mayCastle = kind === state.compiled.royal && state.castling !== 0;
    const alone = kind !== undefined && !mayCastle && this.#rules.traits.unfiltered;
    const codes = alone ? kernel.scratch : this.#legal;
    const moves: Move[] = [];
    for (let index = 0, count = alone ? this.#looseMovesBy(kind, codes) : this.moveCount; index < count; index++) {
      const code = codes[index]!;
      if ((code & mask) !== bits) continue;
      if (alone ? this.#isSafe(code) : kind === undefined || kind === (state.cells[originOf(code)]! & KIND))
        moves.push(this.#decode(code));
    }
    return moves;
  }

  movesTo(cell: number, kind: PieceKind | undefined): readonly Move[] {
    if (this.#arrivals?.cell === cell && this.#arrivals.kind === kind) return this.#arrivals.moves;
    const moves = this.movesWith(moveCode(0, CELL), moveCode(0, cell), kind === undefined ? undefined : kindCode(kind));
    this.#arrivals = { cell, kind, moves };
    return moves;
  }

  /** The moves that leave the king safe, before any rule has chosen among them. */
  candidates(): Move[] {
    this.#count = undefined;
    const count = this.kernel.movesOf(this.state.turn, this.#legal);
    return Array.from(this.#legal.subarray(0, count), (code) => this.#decode(code));
  }

  followersOf(code: number): Pick<Move, 'from' | 'to'>[] {
    const { state } = this;
    state.make(code);
    const followers = state.effects?.followers ?? [];
    state.unmake(code);
    return followers.map((move) => ({ from: originOf(move), to: destinationOf(move) }));
  }

  /** The cells of the rooks that may still castle, and of the unmoved pieces, in order. */
  get rights(): readonly number[] {
    const { castling, compiled } = this.state;
    return (this.#rights[castling] ??= compiled.rightCells
      .filter((_, bit) => castling & (1 << bit))
      .toSorted((a, b) => a - b));
  }

  /**
   * Takes away a right to capture en passant that changes no move, and says whether it did. Under a rule that chooses
   * among the moves, a capture that is not legal itself may still rule out another move.
   */
  dropIdleEnPassant(): boolean {
    const { enPassant, compiled } = this.state;
    const captor = compiled.pawnlike === kindSet(PAWN) ? PAWN : undefined;
    if (enPassant === 0 || this.movesWith(EN_PASSANT, EN_PASSANT, captor).length > 0) return false;
    const count = this.#rules.traits.unfiltered ? undefined : this.moveCount;
    this.release().enPassant = 0;
    if (count === undefined || count === this.moveCount) return true;
    this.release().enPassant = enPassant;
    return false;
  }

  #looseMovesBy(kind: number, out: Int32Array): number {
    const { armies, armySizes, cells, compiled, turn } = this.state;
    if (this.kernel.decided()) return 0;
    let count = 0;
    for (let slot = turn * compiled.size, end = slot + armySizes[turn]!; slot < end; slot++)
      if ((cells[armies[slot]!]! & KIND) === kind) count = this.kernel.movesFrom(armies[slot]!, turn, out, count);
    return count;
  }

  #isSafe(code: number): boolean {
    const { state } = this;
    const mover = state.turn;
    state.make(code);
    const safe = !isInCheck(state, mover);
    state.unmake(code);
    return safe;
  }

  #decode(code: number): Move {
    const from = originOf(code);
    const to = destinationOf(code);
    const victim = this.state.victimOf(code);
    return {
      piece: pieceFromCode(this.state.pieceOn(from)),
      from,
      to,
      promotion: promotionOf(code) === 0 ? undefined : kindFromCode(promotionOf(code)),
      victim: victim === NO_CELL ? undefined : victim,
      exchange: (code & EXCHANGE) !== 0,
      castling: code & CASTLING ? this.#castlingBetween(from, to) : undefined,
      code,
    };
  }

  #castlingBetween(from: number, to: number): Move['castling'] {
    return this.#rules.castlings.find(({ king }) => king[0] === from && king.at(-1) === to);
  }
}

export const sharedKernelOf: (rules: Rules) => SharedKernel = oncePer((rules) => new SharedKernel(rules));
