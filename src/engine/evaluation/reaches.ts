import { wordsFor } from '../../base/bits.ts';
import { oncePer } from '../../base/collections.ts';
import { CAPTURES, CELL, HURDLE, SUBTREE_SHIFT, UNSHADED } from '../../rules/core/codes.ts';
import type { Compiled } from '../../rules/core/compile.ts';
import { has, include } from './cell-sets.ts';

/** For each tree, which set of obstacles it heeds. If any of its routes passes through shadows, all are taken to. */
const heededBy = oncePer(({ moves: { bounds, nodes }, size }: Compiled) =>
  bounds.map((first, tree) => {
    for (let index = first; index < (bounds[tree + 1] ?? 0); index += nodes[index]! >>> SUBTREE_SHIFT)
      if (nodes[index]! & UNSHADED) return wordsFor(size);
    return 0;
  }),
);

/** A condition has three numbers: a word of the obstacles, the cells of it that mattered, and which were blocked. */
const CONDITION = 3;
/** The row that stands in for an answer not yet given. */
const UNANSWERED = CONDITION;

/** Room for an answer, a condition for each word, and the 0 that ends them. */
const spacingOf = (words: number): number => words + CONDITION * words + 1;

/**
 * The cells that a piece attacks from a post. Each answer is kept with the cells that it hung on, and its routes are
 * walked again only when one of those has changed, which few moves do. A search takes its moves back, so the answer
 * before the last is kept too.
 */
export class Reaches {
  /** An answer is a row, which has the cells attacked. Its conditions lie before it, going backwards. */
  readonly sets: Int32Array;
  /** The caller keeps two sets here: the cells with a piece or a shadow, and those with a piece. */
  readonly obstacles: Int32Array;

  readonly #compiled: Compiled;
  readonly #firstTree: Int32Array;
  readonly #words: number;
  readonly #heeded: Int32Array;
  /** By tree of routes, the last answer given and the one before it. */
  readonly #latest: Int32Array;
  readonly #earlier: Int32Array;
  readonly #mattered: Int32Array;
  #lastRow = UNANSWERED;

  constructor(compiled: Compiled) {
    const trees = compiled.moves.bounds.length;
    const words = wordsFor(compiled.size);
    this.#compiled = compiled;
    this.#firstTree = compiled.firstTree;
    this.#words = words;
    this.obstacles = new Int32Array(2 * words);
    this.#heeded = heededBy(compiled);
    this.sets = new Int32Array(UNANSWERED + words + 2 * trees * spacingOf(words));
    this.#latest = new Int32Array(trees).fill(UNANSWERED);
    this.#earlier = this.#latest.slice();
    this.#mattered = new Int32Array(words);
    // A blocked cell that did not matter can match no position.
    this.#writeCondition(UNANSWERED - 1, 0, 1, 2);
  }

  /** The row of `sets` that has the answer. */
  of(piece: number, from: number): number {
    const tree = this.#firstTree[piece]! + from;
    const row = this.#latest[tree]!;
    return this.#holds(row) ? row : this.#renew(tree);
  }

  #holds(row: number): boolean {
    const { sets, obstacles } = this;
    for (let at = row - 1; sets[at] !== 0; at -= CONDITION)
      if ((obstacles[sets[at - 2]!]! & sets[at]!) !== sets[at - 1]) return false;
    return true;
  }

  #renew(tree: number): number {
    const words = this.#words;
    const earlier = this.#earlier[tree]!;
    const row = earlier === UNANSWERED ? (this.#lastRow += spacingOf(words)) : earlier;
    this.#earlier[tree] = this.#latest[tree]!;
    this.#latest[tree] = row;
    if (this.#holds(earlier)) return row;

    const { sets, obstacles } = this;
    const { nodes, bounds } = this.#compiled.moves;
    const mattered = this.#mattered;
    const heeded = this.#heeded[tree]!;
    for (let word = 0; word < words; word++) sets[row + word] = mattered[word] = 0;
    for (let index = bounds[tree]!, end = bounds[tree + 1]!; index < end;) {
      const node = nodes[index]!;
      const cell = node & CELL;
      const subtree = node >>> SUBTREE_SHIFT;
      if (node & CAPTURES) include(sets, row, cell);
      if (subtree > 1) include(mattered, 0, cell);
      index += has(obstacles, heeded, cell) === (node & HURDLE ? 1 : 0) ? 1 : subtree;
    }
    let at = row - 1;
    for (let word = 0; word < words; word++) {
      if (mattered[word] === 0) continue;
      this.#writeCondition(at, heeded + word, mattered[word]!, mattered[word]! & obstacles[heeded + word]!);
      at -= CONDITION;
    }
    sets[at] = 0;
    return row;
  }

  #writeCondition(at: number, word: number, mattered: number, blocked: number): void {
    this.sets[at] = mattered;
    this.sets[at - 1] = blocked;
    this.sets[at - 2] = word;
  }
}
