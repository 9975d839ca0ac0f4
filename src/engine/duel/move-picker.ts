import { lowestBit } from '../../base/bits.ts';
import { CheckFinder } from '../../rules/core/checks.ts';
import { KIND, kindSet, originOf, ownerOf, PAWN, PIECE } from '../../rules/core/codes.ts';
import type { Generator } from '../../rules/core/generator.ts';
import { has, meets } from '../evaluation/cell-sets.ts';
import { ATTACKED } from '../evaluation/pawn-structure.ts';
import type { Survey } from '../evaluation/survey.ts';
import { takeBest, type Ordering } from '../ordering.ts';
import { CHECKS, EXPOSED, OUTRANKED, rankQuietMoves } from './quiet-ranks.ts';
import { INFINITE } from '../scores.ts';
import type { Frame } from '../search.ts';

// The stages, in order. Each is named for the moves that it gives.
const UNSTARTED = 0;
export const REMEMBERED = 1;
const SOUND = 2;
export const KILLERS = 3;
const QUIET = 4;
export const UNSOUND = 5;

export const NO_MOVE = -1;

/** So many quiet moves are put in order. The rest are all unlikely. */
const MOST_SORTED = 16;

/** Gives the loose moves of one node of a duel, the likeliest first. Each stage is generated only if it is reached. */
export class MovePicker {
  stage: number = UNSTARTED;
  /** The caller has no use for more quiet moves, unless they may check. */
  checksOnly = false;
  /** These are of the last move given, from the killers on: whether it may check or be taken, and what it is known to lose. */
  checking = false;
  exposed = false;
  sureLoss = 0;

  readonly #generator: Generator;
  readonly #survey: Survey;
  readonly #ordering: Ordering;
  readonly #checks: CheckFinder;
  readonly #moves: Int32Array;
  readonly #ranks: Int32Array;
  /** The unsound captures are put back at the start of the list, and the quiet moves go after them. */
  #unsound = 0;
  readonly #sureLosses: number[] = [];
  #next = 0;
  #end = 0;
  #remembered = 0;
  /** The killers that have been given. */
  readonly #killers = new Int32Array(2);
  #ply = 0;

  constructor(
    generator: Generator,
    survey: Survey,
    ordering: Ordering,
    { moves, ranks }: Pick<Frame, 'moves' | 'ranks'>,
  ) {
    this.#generator = generator;
    this.#survey = survey;
    this.#ordering = ordering;
    this.#checks = new CheckFinder(survey.state);
    this.#moves = moves;
    this.#ranks = ranks;
  }

  begin(remembered: number, ply: number): void {
    this.stage = UNSTARTED;
    this.checksOnly = false;
    this.#remembered = remembered;
    this.#ply = ply;
  }

  /** The remembered move, and then the captures and promotions that lose nothing. One that gains `paltry` at most is not examined. */
  nextSound(paltry: number = -INFINITE): number {
    if (this.stage === UNSTARTED) {
      this.stage = REMEMBERED;
      if (this.#isPlayable(this.#remembered)) return this.#remembered;
      this.#remembered = NO_MOVE;
    }
    if (this.stage === REMEMBERED) this.#listNoisy();
    while (this.#next < this.#end) {
      const move = takeBest(this.#moves, this.#ranks, this.#next++, this.#end);
      if (move === this.#remembered) continue;
      if (this.#ordering.exchange.gainOf(move) <= paltry || this.#ordering.isSound(move)) return move;
      this.#sureLosses[this.#unsound] = this.#ordering.exchange.sureLoss;
      this.#moves[this.#unsound++] = move;
    }
    return NO_MOVE;
  }

  next(): number {
    if (this.stage <= SOUND) {
      const move = this.nextSound();
      if (move !== NO_MOVE) return move;
      this.#checks.survey(this.#survey.state.turn, 1 - this.#survey.state.turn);
      this.stage = KILLERS;
      this.#next = 0;
    }
    if (this.stage === KILLERS) {
      const move = this.#nextKiller();
      if (move !== NO_MOVE) return move;
      this.#listQuiet();
    }
    if (this.stage === QUIET) {
      while (this.#next < this.#end) {
        const at = this.#next++;
        if (!this.checksOnly && at - this.#unsound < MOST_SORTED) takeBest(this.#moves, this.#ranks, at, this.#end);
        if (!this.checksOnly || this.#ranks[at]! & CHECKS) return this.#ranked(this.#moves[at]!, this.#ranks[at]!);
      }
      this.stage = UNSOUND;
      this.#next = 0;
    }
    if (this.#next === this.#unsound) return NO_MOVE;
    const at = this.#next++;
    return this.#unranked(this.#moves[at]!, this.#sureLosses[at]!);
  }

  #ranked(move: number, rank: number): number {
    const { state, weights } = this.#survey;
    this.checking = (rank & CHECKS) !== 0;
    this.exposed = (rank & EXPOSED) !== 0;
    this.sureLoss = rank & OUTRANKED ? weights.surpluses[state.pieceOn(originOf(move))]! : 0;
    return move;
  }

  /** Gives a move that was not held against the enemy's attacks. */
  #unranked(move: number, sureLoss: number): number {
    this.checking = this.#checks.mayCheck(move);
    this.exposed = true;
    this.sureLoss = sureLoss;
    return move;
  }

  #nextKiller(): number {
    while (this.#next < this.#killers.length) {
      const move = this.#ordering.history.killerAt(this.#ply, this.#next);
      const fit =
        !this.checksOnly && move !== this.#remembered && !this.#ordering.isNoisy(move) && this.#isPlayable(move);
      this.#killers[this.#next++] = fit ? move : NO_MOVE;
      if (fit) return this.#unranked(move, 0);
    }
    return NO_MOVE;
  }

  /** Whether another position's move can be made in this one. Castling waits for the quiet moves. The ranks are spoilt. */
  #isPlayable(move: number): boolean {
    const { state } = this.#survey;
    const piece = state.pieceOn(originOf(move));
    if (move === 0 || piece === 0 || ownerOf(piece) !== state.turn) return false;
    const count = this.#generator.movesFrom(originOf(move), state.turn, this.#ranks, 0);
    for (let index = 0; index < count; index++) if (this.#ranks[index] === move) return true;
    return false;
  }

  /** Walks the routes of only those pieces that have something to take, or might promote. */
  #listNoisy(): void {
    const { state, attacks, pawns, terrain, stock, words } = this.#survey;
    const { armies, armySizes, cells, compiled, turn } = state;
    const { reaches } = attacks;
    const moves = this.#moves;
    const prey = (1 - turn) * words;
    attacks.findObstacles();
    const byPawns = pawns.rowOf(turn, ATTACKED);
    const mayTake = meets(pawns.known, byPawns, stock.armies, prey, words);
    const mayPass = state.enPassant !== 0 && this.#hasPassedCell(pawns.known, byPawns);
    let count = 0;
    for (let slot = turn * compiled.size, end = slot + armySizes[turn]!; slot < end; slot++) {
      const cell = armies[slot]!;
      const pawn = turn * compiled.size + cell;
      const noisy =
        (cells[cell]! & KIND) === PAWN
          ? mayPass ||
            terrain.toGo[pawn]! <= 2 ||
            (mayTake && meets(terrain.attacks, pawn * words, stock.armies, prey, words))
          : compiled.pawnlike & kindSet(cells[cell]!) ||
            meets(reaches.sets, reaches.of(cells[cell]! & PIECE, cell), stock.armies, prey, words);
      if (noisy) count = this.#generator.movesFrom(cell, turn, moves, count, false);
    }
    for (let index = 0; index < count; index++) this.#ranks[index] = this.#ordering.promiseOf(moves[index]!);
    this.stage = SOUND;
    this.#unsound = this.#next = 0;
    this.#end = count;
  }

  /** Whether a set has a cell on which a pawn can be taken en passant. */
  #hasPassedCell(sets: Int32Array, row: number): boolean {
    const { enPassant, turn, compiled } = this.#survey.state;
    for (let left = enPassant; left !== 0; left &= left - 1)
      if (has(sets, row, compiled.passedCells[1 - turn]![lowestBit(left)]!)) return true;
    return false;
  }

  #listQuiet(): void {
    const { state, attacks } = this.#survey;
    const moves = this.#moves;
    const ranks = this.#ranks;
    const killer = this.#killers[0];
    const olderKiller = this.#killers[1];
    // The ranks are spare until the moves are ranked.
    const count = this.#generator.looseMoves(state.turn, ranks);
    let end = this.#unsound;
    for (let index = 0; index < count; index++) {
      const move = ranks[index]!;
      if (this.checksOnly && !this.#checks.mayCheck(move)) continue;
      if (move === this.#remembered || move === killer || move === olderKiller) continue;
      if (!this.#ordering.isNoisy(move)) moves[end++] = move;
    }
    if (end > this.#unsound) {
      attacks.findObstacles();
      attacks.surveySide(1 - state.turn);
      rankQuietMoves(this.#survey, this.#ordering.history, this.#checks, this.#ply, moves, ranks, this.#unsound, end);
    }
    this.stage = QUIET;
    this.#next = this.#unsound;
    this.#end = end;
  }
}
