import { InputError } from '../base/errors.ts';
import { isInCheck } from './core/attacks.ts';
import { CASTLING, playerSet } from './core/codes.ts';
import { passedPawn } from './inspect.ts';
import { pack, packState, unpack, type Packed } from './packed.ts';
import { isKing, type Piece, type PieceKind } from './pieces.ts';
import { repetitionAt } from './repetition.ts';
import type { Outcome } from './rule.ts';
import { hasEnPassant, type Castling, type Rules } from './rules.ts';
import { sequelDue } from './sequel.ts';
import { fittedTo, isUnmovedHome, type Setup } from './setup.ts';
import { sharedKernelOf, type SharedKernel } from './shared-kernel.ts';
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

/** All of a setup but its pieces. */
export type Standing = Omit<Setup, 'pieces'>;

const NO_CELLS: readonly number[] = [];

const inOrder = (cells: readonly number[]): number[] => cells.toSorted((a, b) => a - b);
const byCells = (a: Move, b: Move): number => a.from - b.from || a.to - b.to;

/**
 * A valid position, which never changes. It remembers the ones before it, to know a repetition. Its `setup` and `moves`
 * are made only when they are asked for, so playing through a game costs little more than it does on the kernel.
 */
export class Position {
  readonly rules: Rules;
  readonly packed: Packed;
  /** Its cells are in order, and the last turn's en passant cells are set only if they change its moves, so that equal positions stand alike. */
  readonly standing: Standing;
  readonly previous: Position | undefined;
  /** Where both move at once, the code of one player's move while the other's is awaited. It is not yet on the board. */
  readonly chosen: number | undefined;
  #setup: Setup | undefined;
  #moves: readonly Move[] | undefined;
  #shared: SharedKernel | undefined;

  private constructor(rules: Rules, packed: Packed, standing: Standing, previous?: Position, chosen?: number) {
    this.rules = rules;
    this.packed = packed;
    this.standing = standing;
    this.previous = previous;
    this.chosen = chosen;
  }

  /** Throws an `InputError` if the setup is not a position. Rights that the rules take away are dropped. */
  static from(rules: Rules, given: Setup, previous?: Position): Position {
    const isBarred = (cell: number): boolean =>
      rules.castlings.some(({ rook, barredBy }) => barredBy && rook[0] === cell);
    const setup = {
      ...fittedTo(rules, given),
      castling: given.castling.filter((cell) => isUnmovedHome(rules, cell) || (rules.traits.checks && !isBarred(cell))),
      enPassant: rules.traits.simultaneous || !hasEnPassant(rules.hooks) ? [] : given.enPassant,
    };
    validate(rules, setup);
    const position = Position.#of(rules, setup, previous);
    const sequel = sequelDue(rules, setup);
    if (sequel && !position.hasMove)
      throw new InputError('invalid-position', `A move has been made, but there is no way to ${sequel.task}.`);
    return position;
  }

  static #of(rules: Rules, setup: Setup, previous: Position | undefined): Position {
    const { pieces, turn, castling, enPassant, clock, round, series, made, touched } = setup;
    const standing = {
      turn,
      castling: inOrder(castling),
      enPassant: inOrder(enPassant),
      clock,
      round,
      series,
      made,
      ...(touched && { touched }),
    };
    const position = new Position(rules, pack(pieces), standing, previous);
    position.#setup = { pieces, ...standing };
    if (enPassant.length === 0 || !position.#loaded().dropIdleEnPassant()) return position;
    const own = enPassant.filter((cell) => passedPawn(rules, turn, cell) < 0);
    return Position.#of(rules, { ...setup, enPassant: own }, previous);
  }

  get setup(): Setup {
    return (this.#setup ??= { pieces: unpack(this.packed), ...this.standing });
  }

  /** The legal moves, by origin and then destination. A draw by rule does not take them away. */
  get moves(): readonly Move[] {
    return (this.#moves ??= this.#loaded().movesWith(0, 0).toSorted(byCells));
  }

  /** Lets go of what is made on demand, for a holder of many long games. */
  shed(): void {
    this.#setup = this.#moves = undefined;
  }

  get hasMove(): boolean {
    return (this.#moves?.length ?? this.#loaded().moveCount) > 0;
  }

  /** The legal moves that end on a cell, by one kind of piece or by any. They are in no order, and the rest are not listed. */
  movesTo(cell: number, kind?: PieceKind): readonly Move[] {
    return (
      this.#moves?.filter(({ to, piece }) => to === cell && piece.kind === (kind ?? piece.kind)) ??
      this.#loaded().movesTo(cell, kind)
    );
  }

  /** The legal moves that castle. */
  get castlings(): Move[] {
    return this.#loaded().movesWith(CASTLING, CASTLING);
  }

  /** The moves that leave the king safe, before any rule has chosen among them. */
  get candidates(): readonly Move[] {
    return this.#loaded().candidates().toSorted(byCells);
  }

  /** Whether a candidate between two cells would give check. */
  wouldCheck(from: number, to: number): boolean {
    return this.candidates.some(
      (move) => move.from === from && move.to === to && this.#loaded().kernel.givesCheck(move.code),
    );
  }

  /** The moves that follow of themselves from a legal move, in order. */
  followersOf({ code }: Pick<Move, 'code'>): readonly Pick<Move, 'from' | 'to'>[] {
    return this.rules.traits.plainMoves ? [] : this.#loaded().followersOf(code);
  }

  isInCheck(player: number = this.standing.turn): boolean {
    return isInCheck(this.#loaded().state, player);
  }

  /** Whether any player is in check. */
  get hasCheck(): boolean {
    const { players, traits } = this.rules;
    // Of two who move in turn, the one who has just moved is safe.
    if (players.length === 2 && traits.alternating && traits.checks && traits.plainMoves) return this.isInCheck();
    return players.some((_, player) => this.isInCheck(player));
  }

  get isCheckmate(): boolean {
    return this.hasCheck && this.#outcomeOnBoard()?.reason === 'checkmate';
  }

  get outcome(): Outcome | undefined {
    return this.#outcomeOnBoard() ?? (this.chosen === undefined ? repetitionAt(this) : undefined);
  }

  /** The position after one of this position's own `moves`, or a `PASS` out of check. Where both move at once, nothing moves until both sides have chosen. */
  play({ code }: Pick<Move, 'code'>): Position {
    const { rules, packed, standing, chosen } = this;
    if (code === PASS) return this.#passed();
    if (rules.traits.simultaneous && chosen === undefined)
      return new Position(rules, packed, { ...standing, turn: 1 - standing.turn }, this, code);
    const shared = this.#loaded();
    const state = shared.release();
    if (chosen === undefined) state.makeForGood(code);
    else {
      for (const rule of rules.hooks) rule.together?.(state, chosen, code);
      state.turn = 0;
    }
    return this.#reached(shared);
  }

  /** The position that the shared kernel has come to by a move from this one. */
  #reached(shared: SharedKernel): Position {
    const { state } = shared;
    const { turn, clock, series, made } = state;
    const round = this.standing.round + Number(turn === 0 && made === 0);
    if (state.passed === 0) shared.dropIdleEnPassant();
    if (state.enPassant !== 0 || state.passed !== 0 || state.effects)
      return Position.#of(this.rules, state.toSetup(round), this);
    const standing = { turn, castling: shared.rights, enPassant: NO_CELLS, clock, round, series, made };
    const position = new Position(this.rules, packState(state), standing, this);
    position.#shared = shared;
    return shared.hold(position);
  }

  /** A pass gives up the rest of the turn. */
  #passed(): Position {
    const { rules, packed } = this;
    const { touched: _, ...standing } = this.standing;
    const turn = (standing.turn + 1) % rules.players.length;
    const counters = {
      round: standing.round + Number(turn === 0),
      series: standing.series + Number(rules.series?.counted ?? false),
      made: 0,
      clock: standing.clock + 1,
    };
    return new Position(rules, packed, { ...standing, ...counters, turn, enPassant: NO_CELLS }, this);
  }

  #outcomeOnBoard(): Outcome | undefined {
    return this.chosen === undefined ? this.#loaded().kernel.outcome(this.hasMove) : undefined;
  }

  /** The game's shared kernel, with this position in it. */
  #loaded(): SharedKernel {
    const shared = (this.#shared ??= sharedKernelOf(this.rules));
    if (shared.holds(this)) return shared;
    const state = shared.release().load(this.setup);
    // A king that was there a move ago has been taken.
    for (const piece of (state.compiled.kingsFall && this.previous?.setup.pieces.values()) || [])
      if (isKing(piece)) state.crowned |= playerSet(piece.player);
    shared.hold(this);
    return shared;
  }
}

/** The legal move that has a code. */
export const moveWith = ({ moves }: Position, code: number): Move => moves.find((move) => move.code === code)!;
