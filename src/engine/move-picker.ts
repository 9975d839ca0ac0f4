import { CheckFinder } from '../rules/core/checks.ts';
import { destinationOf, KIND, originOf, ownerOf, PAWN, PIECE } from '../rules/core/codes.ts';
import type { Generator } from '../rules/core/generator.ts';
import { BY_ANY } from './evaluation/attack-map.ts';
import { has, meets } from './evaluation/cell-sets.ts';
import type { Survey } from './evaluation/survey.ts';
import { KILLER, takeBest, type Ordering } from './ordering.ts';
import type { Frame } from './search.ts';

// The stages, in order. Each is named for the moves that it gives.
const UNSTARTED = 0;
export const REMEMBERED = 1;
const SOUND = 2;
export const QUIET = 3;
export const UNSOUND = 4;

export const NO_MOVE = -1;

/** What it adds to a quiet move's rank to check, to get away from a cheaper piece, and to get out of any attack. */
const CHECKING = 5000;
const ESCAPING = 9000;
const SHELTERING = 2000;
/** The same for each hundredth of a pawn by which its new cell is better. It guides a search that has no history yet. */
const PLACING = 60;
/** So many quiet moves are put in order. The rest are all unlikely. */
const MOST_SORTED = 16;

/** Gives the loose moves of one node of a duel, the likeliest first. Each stage is generated only if it is reached. */
export class MovePicker {
  stage: number = UNSTARTED;
  /** The caller has no use for more quiet moves, unless they may check. */
  checksOnly = false;
  /** Whether the last move given was quiet and goes where an enemy may take it, and whether it may check. */
  exposed = false;
  checking = false;

  readonly #generator: Generator;
  readonly #survey: Survey;
  readonly #ordering: Ordering;
  readonly #checks: CheckFinder;
  readonly #moves: Int32Array;
  readonly #ranks: Int32Array;
  /** The unsound captures are put back at the start of the list, and the quiet moves go after them. */
  #unsound = 0;
  #next = 0;
  #end = 0;
  #remembered = 0;
  #ply = 0;
  #mapped = false;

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

  /** `mapped` says that the survey's attacks are those of this position. */
  begin(remembered: number, ply: number, mapped: boolean): void {
    this.stage = UNSTARTED;
    this.checksOnly = this.exposed = this.checking = false;
    this.#remembered = remembered;
    this.#ply = ply;
    this.#mapped = mapped;
  }

  /** The remembered move, and then the captures and promotions that lose nothing. */
  nextSound(): number {
    if (this.stage === UNSTARTED) {
      this.stage = REMEMBERED;
      if (this.#isPlayable(this.#remembered)) {
        this.#mapped = false;
        return this.#remembered;
      }
      this.#remembered = NO_MOVE;
    }
    if (this.stage === REMEMBERED) this.#listNoisy();
    while (this.#next < this.#end) {
      const move = takeBest(this.#moves, this.#ranks, this.#next++, this.#end);
      if (move === this.#remembered) continue;
      if (this.#ordering.isSound(move)) {
        this.#mapped = false;
        return move;
      }
      this.#moves[this.#unsound++] = move;
    }
    return NO_MOVE;
  }

  next(): number {
    if (this.stage <= SOUND) {
      const move = this.nextSound();
      if (move !== NO_MOVE) return move;
      this.#listQuiet();
    }
    if (this.stage === QUIET) {
      while (this.#next < this.#end) {
        const at = this.#next++;
        if (!this.checksOnly && at - this.#unsound < MOST_SORTED) takeBest(this.#moves, this.#ranks, at, this.#end);
        this.checking = (this.#ranks[at]! & 2) !== 0;
        this.exposed = (this.#ranks[at]! & 1) !== 0;
        if (this.checking || !this.checksOnly) return this.#moves[at]!;
      }
      this.stage = UNSOUND;
      this.#next = 0;
    }
    if (this.#next === this.#unsound) return NO_MOVE;
    this.exposed = true;
    this.checking = this.#checks.mayCheck(this.#moves[this.#next]!);
    return this.#moves[this.#next++]!;
  }

  /** A remembered move may be another position's, with the same hash. Castling waits for the quiet moves. */
  #isPlayable(move: number): boolean {
    const { state } = this.#survey;
    const piece = state.pieceOn(originOf(move));
    if (move === 0 || piece === 0 || ownerOf(piece) !== state.turn) return false;
    const count = this.#generator.movesFrom(originOf(move), state.turn, this.#moves, 0);
    for (let index = 0; index < count; index++) if (this.#moves[index] === move) return true;
    return false;
  }

  /** Walks the routes of only those pieces that have something to take, or might promote. */
  #listNoisy(): void {
    const { state, attacks, terrain, stock, words } = this.#survey;
    const { armies, armySizes, cells, compiled, turn } = state;
    const { reaches } = attacks;
    const moves = this.#moves;
    const prey = (1 - turn) * words;
    if (!this.#mapped) attacks.findObstacles();
    let count = 0;
    for (let slot = turn * compiled.size, end = slot + armySizes[turn]!; slot < end; slot++) {
      const cell = armies[slot]!;
      const pawn = turn * compiled.size + cell;
      const noisy =
        (cells[cell]! & KIND) === PAWN
          ? state.enPassant !== 0 ||
            terrain.toGo[pawn]! <= 2 ||
            meets(terrain.attacks, pawn * words, stock.armies, prey, words)
          : meets(reaches.sets, reaches.of(cells[cell]! & PIECE, cell), stock.armies, prey, words);
      if (noisy) count = this.#generator.movesFrom(cell, turn, moves, count, false);
    }
    for (let index = 0; index < count; index++) this.#ranks[index] = this.#ordering.promiseOf(moves[index]!);
    this.stage = SOUND;
    this.#unsound = this.#next = 0;
    this.#end = count;
  }

  /** The two lowest bits of a quiet move's rank say whether it may check, and whether it is exposed. */
  #listQuiet(): void {
    const { state, attacks, weights, words } = this.#survey;
    const { history } = this.#ordering;
    const { sets } = attacks;
    const moves = this.#moves;
    const ranks = this.#ranks;
    const foes = attacks.foeRow(state.turn);
    this.#checks.survey(state.turn, 1 - state.turn);

    // The ranks are spare until the moves are ranked.
    const count = this.#generator.looseMoves(state.turn, ranks);
    let end = this.#unsound;
    for (let index = 0; index < count; index++) {
      const move = ranks[index]!;
      if (this.checksOnly && !this.#checks.mayCheck(move)) continue;
      if (move !== this.#remembered && !this.#ordering.isNoisy(move)) moves[end++] = move;
    }
    if (!this.#mapped && end > this.#unsound) {
      attacks.findObstacles();
      attacks.surveySide(1 - state.turn);
    }
    for (let index = this.#unsound; index < end; index++) {
      const move = moves[index]!;
      const piece = state.pieceOn(originOf(move));
      const tier = weights.tiers[piece]!;
      const places = piece * state.compiled.size;
      const checking = Number(this.#checks.mayCheck(move));
      const exposed = has(sets, foes + BY_ANY * words, destinationOf(move));
      const killer = history.killerRank(move, this.#ply);
      let rank = killer > 0 ? KILLER + 4 * killer : history.meritOf(move, this.#ply) + CHECKING * (checking & ~exposed);
      rank += PLACING * (weights.places[places + destinationOf(move)]! - weights.places[places + originOf(move)]!);
      rank += SHELTERING * (has(sets, foes + BY_ANY * words, originOf(move)) - exposed);
      if (tier > 0) {
        const feared = foes + (tier - 1) * words;
        rank += ESCAPING * (has(sets, feared, originOf(move)) - has(sets, feared, destinationOf(move)));
      }
      ranks[index] = (rank & ~3) | (checking << 1) | exposed;
    }
    this.stage = QUIET;
    this.#next = this.#unsound;
    this.#end = end;
  }
}
