import { isAttacked, isAttackedWithout, isInCheck } from './attacks.ts';
import {
  CAPTURES,
  CELL,
  DOUBLE_STEP,
  EN_PASSANT,
  EXCHANGE,
  GUARDED,
  JESTER,
  KIND,
  KING,
  KNIGHT,
  LAP,
  moveCode,
  NO_CELL,
  ONE_SHADOW,
  ownerOf,
  PAWN,
  PIECE,
  piecesOf,
  PROMOTES,
  promoting,
  QUEEN,
  QUIET,
  STEPS_TWICE,
  SUBTREE_SHIFT,
  UNSHADED,
} from './codes.ts';
import { KingSafety } from './king-safety.ts';
import type { State } from './state.ts';

/** A node with any of these needs more than the plain step to an empty cell. */
const UNUSUAL = PROMOTES | STEPS_TWICE | GUARDED;

/** Room for every move of any position: at most half the cells can move to the other half, in four promotions. */
export const moveBuffer = (state: State): Int32Array => new Int32Array(state.compiled.size ** 2 + state.compiled.size);

/** The one move generator. It reads the compiled routes, and knows no game. */
export class Generator {
  readonly state: State;
  readonly #safety: KingSafety;
  /** Several routes can end on one cell. A cell is listed already if its entry equals `#walk`. */
  readonly #listed: Float64Array;
  #walk = 0;
  /** Which of a king's steps was last found to be legal. It is likely to be so again. */
  #lastFlight = 0;
  /** The mover's cells, copied because trying a move can reorder the state's own list. */
  readonly #origins: Int32Array;

  constructor(state: State) {
    this.state = state;
    this.#safety = new KingSafety(state);
    this.#listed = new Float64Array(state.compiled.size);
    this.#origins = new Int32Array(state.compiled.size);
  }

  /** Writes the legal moves of the player to move into `out`, and returns how many there are. */
  legalMoves(out: Int32Array): number {
    if (this.state.compiled.synchronous) return this.looseMoves(this.state.turn, out);
    return this.state.compiled.players > 2 && this.isWaitingPlayerMated(out) ? 0 : this.movesOf(this.state.turn, out);
  }

  /** With three players, mating either opponent ends the game, even the one whose turn is not next. */
  isWaitingPlayerMated(scratch: Int32Array): boolean {
    const state = this.state;
    const lastMover = state.playerBefore(state.turn);
    for (let player = state.playerAfter(state.turn); player !== lastMover; player = state.playerAfter(player)) {
      if (isInCheck(state, player) && !this.canMove(player, scratch)) return true;
    }
    return false;
  }

  /** The legal moves that a player would have if it were their turn. */
  movesOf(player: number, out: Int32Array): number {
    const safety = this.#safety;
    const origins = this.#origins;
    const armySize = this.#muster(player);
    const plain = this.state.enPassant === NO_CELL && this.state.compiled.players === 2;

    let count = 0;
    for (let index = 0; index < armySize; index++) {
      const from = origins[index]!;
      const end = this.movesFrom(from, player, out, count);
      if (plain && !safety.isRisky(from, player)) count = end;
      else for (let next = count; next < end; next++) if (safety.permits(out[next]!, player)) out[count++] = out[next]!;
    }
    return this.state.castling === 0 || safety.inCheck ? count : this.#castlings(player, out, count);
  }

  /** The moves that a player would have if their own king could be left in check. */
  looseMoves(player: number, out: Int32Array): number {
    const { armies, armySizes, compiled, castling } = this.state;
    let count = 0;
    for (let index = 0; index < armySizes[player]!; index++)
      count = this.movesFrom(armies[player * compiled.size + index]!, player, out, count);
    return castling === 0 || isInCheck(this.state, player) ? count : this.#castlings(player, out, count);
  }

  /** Only the captures and promotions among the loose moves. */
  noisyMoves(player: number, out: Int32Array): number {
    const { armies, armySizes, compiled } = this.state;
    let count = 0;
    for (let index = 0; index < armySizes[player]!; index++)
      count = this.movesFrom(armies[player * compiled.size + index]!, player, out, count, false);
    return count;
  }

  /** Whether a player has a legal move. The king is asked first, as he is likeliest to have one when it matters. */
  canMove(player: number, scratch: Int32Array): boolean {
    const king = this.state.kings[player]!;
    const steps = king === NO_CELL ? 0 : this.movesFrom(king, player, scratch, 0);
    for (let tried = 0, index = this.#lastFlight; tried < steps; tried++, index++) {
      if (index >= steps) index = 0;
      if (!this.#safety.allows(scratch[index]!, player)) continue;
      this.#lastFlight = index;
      return true;
    }
    // Castling need not be tried: its first step would have been legal too.
    for (let index = this.#muster(player) - 1; index >= 0; index--) {
      const from = this.#origins[index]!;
      const count = from === king ? 0 : this.movesFrom(from, player, scratch, 0);
      for (let next = 0; next < count; next++) if (this.#safety.permits(scratch[next]!, player)) return true;
    }
    return false;
  }

  /** Walks one piece's route tree, without regard to its king. */
  movesFrom(from: number, player: number, out: Int32Array, count: number, quietToo: boolean = true): number {
    const state = this.state;
    const { cells, compiled } = state;
    const { nodes, bounds } = compiled.moves;
    const listed = this.#listed;
    const walk = ++this.#walk;
    const mover = cells[from]! & PIECE;
    const tree = compiled.firstTree[mover]! + from;
    const isPawn = (mover & KIND) === PAWN;
    // A pawn is not hindered by its own shadow.
    if (isPawn) state.shade(from, -ONE_SHADOW);

    for (let index = bounds[tree]!, end = bounds[tree + 1]!; index < end;) {
      const node = nodes[index]!;
      const to = node & CELL;
      const content = cells[to]!;
      if (content === 0 && (node & (QUIET | UNUSUAL)) === QUIET) {
        if (quietToo && listed[to] !== walk) {
          listed[to] = walk;
          out[count++] = moveCode(from, to);
        }
        index++;
        continue;
      }

      const piece = content & PIECE;
      const shaded = content >= ONE_SHADOW && !(node & UNSHADED);
      let move = -1;
      if (piece === 0) {
        if (node & QUIET)
          move = quietToo || node & PROMOTES ? moveCode(from, to) | (node & STEPS_TWICE ? DOUBLE_STEP : 0) : -1;
        else if (to === state.enPassant && isPawn && node & CAPTURES) move = moveCode(from, to) | EN_PASSANT;
      } else if (ownerOf(piece) === player) {
        if (node & LAP ? quietToo : compiled.synchronous && node & CAPTURES && (piece & KIND) !== KING)
          move = moveCode(from, to);
      } else if (node & CAPTURES) {
        if ((piece & KIND) === JESTER) move = this.#mayTakeJester(mover, to) ? moveCode(from, to) | EXCHANGE : -1;
        else if ((piece & KIND) !== KING || compiled.synchronous) move = moveCode(from, to);
      }

      if (move !== -1 && listed[to] !== walk && !(shaded && compiled.shadowsBarEntry)) {
        listed[to] = walk;
        if (node & PROMOTES && !(move & EXCHANGE))
          for (let kind = QUEEN; kind <= KNIGHT; kind++) out[count++] = promoting(move, kind);
        else out[count++] = move;
      }
      const open = piece === 0 && !shaded && !(node & GUARDED && isAttackedWithout(state, from, to, ~piecesOf(player)));
      index += open ? 1 : node >> SUBTREE_SHIFT;
    }

    if (isPawn) state.shade(from, ONE_SHADOW);
    return count;
  }

  /** Lists a player's pieces and surveys their king's safety. Returns how many pieces there are. */
  #muster(player: number): number {
    const { armies, armySizes, compiled } = this.state;
    for (let index = 0; index < armySizes[player]!; index++)
      this.#origins[index] = armies[player * compiled.size + index]!;
    this.#safety.survey(player);
    return armySizes[player]!;
  }

  /** A jester falls only while every other colour attacks her, and never to a king. */
  #mayTakeJester(mover: number, cell: number): boolean {
    const state = this.state;
    const owner = ownerOf(state.cells[cell]! & PIECE);
    for (let player = 0; player < state.compiled.players; player++) {
      if (player !== owner && player !== ownerOf(mover) && !isAttacked(state, cell, piecesOf(player))) return false;
    }
    return (mover & KIND) !== KING;
  }

  #castlings(player: number, out: Int32Array, count: number): number {
    const state = this.state;
    const castlings = state.compiled.castlings;
    nextCastling: for (let bit = 0; bit < castlings.length; bit++) {
      const castling = castlings[bit]!;
      if (castling.player !== player || !(state.castling & (1 << bit))) continue;
      for (const cell of castling.gap) if (state.cells[cell] !== 0) continue nextCastling;
      for (const cell of castling.passed) if (isAttacked(state, cell, ~piecesOf(player))) continue nextCastling;
      if (this.#safety.allows(castling.move, player)) out[count++] = castling.move;
    }
    return count;
  }
}
