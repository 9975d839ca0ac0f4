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

/**
 * The cells that a piece attacks from a post. Each answer is kept with the cells that it hung on, and its routes are
 * walked again only when one of those has changed, which few moves do.
 */
export class Reaches {
  /** For each tree of routes, three sets: the cells attacked, the cells that mattered, and which of those were blocked. */
  readonly sets: Int32Array;
  /** The caller keeps two sets here: the cells with a piece or a shadow, and those with a piece. */
  readonly obstacles: Int32Array;

  readonly #compiled: Compiled;
  readonly #words: number;
  readonly #heeded: Int32Array;

  constructor(compiled: Compiled) {
    const { bounds } = compiled.moves;
    const words = wordsFor(compiled.size);
    this.#compiled = compiled;
    this.#words = words;
    this.obstacles = new Int32Array(2 * words);
    this.#heeded = heededBy(compiled);
    this.sets = new Int32Array(3 * words * bounds.length);
    // A blocked cell that did not matter can match no position.
    for (let tree = 0; tree < bounds.length; tree++) this.sets[(3 * tree + 2) * words] = 1;
  }

  /** The row of `sets` that has the answer. */
  of(piece: number, from: number): number {
    const { sets, obstacles } = this;
    const words = this.#words;
    const tree = this.#compiled.firstTree[piece]! + from;
    const row = 3 * words * tree;
    const heeded = this.#heeded[tree]!;
    let changed = 0;
    for (let word = 0, at = row + words; word < words; word++, at++)
      changed |= (obstacles[heeded + word]! & sets[at]!) ^ sets[at + words]!;
    if (changed !== 0) this.#walk(tree, row, heeded);
    return row;
  }

  #walk(tree: number, row: number, heeded: number): void {
    const { sets, obstacles } = this;
    const { nodes, bounds } = this.#compiled.moves;
    const words = this.#words;
    for (let word = 0; word < 2 * words; word++) sets[row + word] = 0;
    for (let index = bounds[tree]!, end = bounds[tree + 1]!; index < end;) {
      const node = nodes[index]!;
      const cell = node & CELL;
      const subtree = node >>> SUBTREE_SHIFT;
      if (node & CAPTURES) include(sets, row, cell);
      if (subtree > 1) include(sets, row + words, cell);
      index += has(obstacles, heeded, cell) === (node & HURDLE ? 1 : 0) ? 1 : subtree;
    }
    for (let word = 0; word < words; word++)
      sets[row + 2 * words + word] = sets[row + words + word]! & obstacles[heeded + word]!;
  }
}
