import { oncePer } from '../../../base/collections.ts';
import {
  CAPTURES,
  CELL,
  destinationOf,
  EXCHANGE,
  HURDLE,
  KIND,
  originOf,
  ownerOf,
  PAWN,
  PIECE,
  pieceCode,
  PROMOTES,
  promotionOf,
  QUIET,
  SUBTREE_SHIFT,
} from '../../../rules/core/codes.ts';
import { compile, type Compiled, type CompiledCastling } from '../../../rules/core/compile.ts';
import type { State } from '../../../rules/core/state.ts';
import type { Rules } from '../../../rules/rules.ts';

/** More moves than any problem has. */
export const FAR = 127;

/** A post is a piece on a cell, as one number. This one is off the board, and as a target it asks nothing. */
export const NO_POST = 0;

/** The fewest moves from one post, if nothing were in the way and there were always something to take. */
export interface Journeys {
  /** To each post. */
  readonly moves: Uint8Array;
  /** The posts that can be reached, the nearest first. */
  readonly posts: readonly number[];
  /** To make a capture on each cell. */
  readonly strikes: Uint8Array;
}

/** A cell on which a piece could be taken, after some moves of its own. */
export interface Peril {
  readonly cell: number;
  readonly moves: number;
}

/** A post that is one move away, and whether that move may be QUIET, and whether it CAPTURES. */
interface Step {
  readonly next: number;
  readonly flags: number;
}

/** Lower bounds on the moves between posts, each worked out when it is first wanted. */
export class Distances {
  /** Of each post. */
  readonly cells: Int32Array;
  readonly pieces: Int32Array;
  readonly #compiled: Compiled;
  readonly #firstPosts = new Int32Array(PIECE + 1);
  readonly #castlings: readonly CompiledCastling[];
  readonly #walls: Uint8Array;
  readonly #steps: (Step[] | undefined)[];
  readonly #journeys: (Journeys | undefined)[];
  readonly #captures: (Uint8Array | undefined)[];
  readonly #perils: (Peril[] | undefined)[];

  /** A castling among the `rights` is the king's move, and is free for the rook. `walls` are cells whose pieces stay for good. */
  constructor(rules: Rules, rights: number = 0, walls: readonly number[] = []) {
    const { size, castlings } = (this.#compiled = compile(rules));
    const pieces = rules.players.flatMap((_, player) => rules.kinds.map((kind) => pieceCode({ kind, player })));
    const count = 1 + pieces.length * size;
    this.cells = Int32Array.from({ length: count }, (_, post) => (post - 1) % size);
    this.pieces = new Int32Array(count);
    pieces.forEach((piece, index) => {
      const first = (this.#firstPosts[piece] = 1 + index * size);
      this.pieces.fill(piece, first, first + size);
    });
    this.#castlings = castlings.filter((_, bit) => rights & (1 << bit));
    this.#walls = new Uint8Array(size);
    for (const cell of walls) this.#walls[cell] = 1;
    this.#steps = Array.from({ length: count });
    this.#journeys = Array.from({ length: count });
    this.#captures = Array.from({ length: count });
    this.#perils = Array.from({ length: count });
  }

  postOf(piece: number, cell: number): number {
    return this.#firstPosts[piece]! + cell;
  }

  /** Where a move takes the piece at a post. */
  arrivalOf(post: number, move: number): number {
    if (move & EXCHANGE) return NO_POST;
    const piece = this.pieces[post]!;
    return this.postOf(promotionOf(move) === 0 ? piece : (piece & ~KIND) | promotionOf(move), destinationOf(move));
  }

  /** The posts of a player's pieces. */
  armyOf(state: State, player: number): number[] {
    return Array.from(state.armyOf(player), (cell) => this.postOf(state.pieceOn(cell), cell));
  }

  from(post: number): Journeys {
    return (this.#journeys[post] ??= this.#explore(post));
  }

  /** The fewest captures on the way to each post. */
  capturesFrom(post: number): Uint8Array {
    return (this.#captures[post] ??= this.#countCaptures(post));
  }

  /** The nearest first. */
  perilsOf(post: number): readonly Peril[] {
    return (this.#perils[post] ??= this.#listPerils(post));
  }

  /** The fewest moves to a target by way of a capture on a cell. */
  viaCapture(post: number, cell: number, target: number): number {
    const strike = this.from(post).strikes[cell]!;
    if (target === NO_POST || strike === FAR) return strike;
    const [piece, promoted] = [this.pieces[post]!, this.pieces[target]!];
    const onward = this.from(this.postOf(piece, cell)).moves[target]!;
    return (
      strike + (piece === promoted ? onward : Math.min(onward, this.from(this.postOf(promoted, cell)).moves[target]!))
    );
  }

  #stepsFrom(post: number): readonly Step[] {
    return (this.#steps[post] ??= this.#listSteps(post));
  }

  #listSteps(post: number): Step[] {
    const steps = new Map<number, number>();
    const visit = (next: number, flags: number): void =>
      void steps.set(next, (steps.get(next) ?? 0) | (flags & (QUIET | CAPTURES)));
    const { moves, firstTree, promotions } = this.#compiled;
    const [piece, from] = [this.pieces[post]!, this.cells[post]!];
    const tree = firstTree[piece]! + from;
    for (let index = moves.bounds[tree]!; index < moves.bounds[tree + 1]!;) {
      const node = moves.nodes[index]!;
      const to = node & CELL;
      const walled = this.#walls[to] === 1;
      index += walled && !(node & HURDLE) ? node >>> SUBTREE_SHIFT : 1;
      if (walled || !(node & (QUIET | CAPTURES))) continue;
      if (node & PROMOTES) for (const kind of promotions) visit(this.postOf((piece & ~KIND) | kind, to), node);
      else visit(this.postOf(piece, to), node);
    }
    for (const { player, move } of this.#castlings)
      if (originOf(move) === from && ownerOf(piece) === player && (piece & KIND) === this.#compiled.royal)
        visit(this.postOf(piece, destinationOf(move)), QUIET);
    return Array.from(steps, ([next, flags]) => ({ next, flags }));
  }

  /** Where its king's castling would put the piece at a post, if anywhere. */
  #carriedTo(post: number): number {
    if (this.#castlings.length === 0) return NO_POST;
    const piece = this.pieces[post]!;
    const castling = this.#castlings.find(
      ({ player, rookFrom }) => rookFrom === this.cells[post] && ownerOf(piece) === player,
    );
    return castling ? this.postOf(piece, castling.rookTo) : NO_POST;
  }

  #explore(start: number): Journeys {
    const moves = new Uint8Array(this.cells.length).fill(FAR);
    const strikes = new Uint8Array(this.#compiled.size).fill(FAR);
    const posts: number[] = [];
    moves[NO_POST] = 0;
    const reach = (post: number, count: number): void => {
      if (moves[post]! <= count) return;
      moves[post] = count;
      posts.push(post);
      reach(this.#carriedTo(post), count);
    };
    reach(start, 0);
    for (const post of posts) {
      const count = moves[post]! + 1;
      for (const { next, flags } of this.#stepsFrom(post)) {
        if (flags & CAPTURES && strikes[this.cells[next]!]! > count) strikes[this.cells[next]!] = count;
        if (moves[next]! > count) reach(next, count);
      }
    }
    return { moves, posts, strikes };
  }

  #countCaptures(start: number): Uint8Array {
    const captures = new Uint8Array(this.cells.length).fill(FAR);
    const waiting: number[] = [];
    captures[NO_POST] = 0;
    const reach = (post: number, count: number): void => {
      if (captures[post]! <= count) return;
      captures[post] = count;
      waiting.push(post);
      reach(this.#carriedTo(post), count);
    };
    reach(start, 0);
    for (const post of waiting)
      for (const { next, flags } of this.#stepsFrom(post)) reach(next, captures[post]! + Number(!(flags & QUIET)));
    return captures;
  }

  #listPerils(start: number): Peril[] {
    const { passedCells, ahead, size } = this.#compiled;
    const { moves, posts } = this.from(start);
    const perils = new Map<number, number>();
    for (const post of posts) {
      const [piece, cell] = [this.pieces[post]!, this.cells[post]!];
      const player = ownerOf(piece);
      const passed = (piece & KIND) === PAWN ? passedCells[player]! : [];
      for (const exposed of [cell, ...passed.filter((behind) => ahead[player * size + behind] === cell)])
        if (!perils.has(exposed)) perils.set(exposed, moves[post]!);
    }
    return Array.from(perils, ([cell, count]) => ({ cell, moves: count }));
  }
}

const knownDistances = oncePer<Rules, Distances[]>(() => []);

/** With no walls they are the same for every problem, and so are kept with the game. */
export const distancesOf = (rules: Rules, rights: number): Distances =>
  (knownDistances(rules)[rights] ??= new Distances(rules, rights));
