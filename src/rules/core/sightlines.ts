import { CELL, SUBTREE_SHIFT } from './codes.ts';
import type { Forest } from './forest.ts';

export const NO_NODE = -1;

/** The attack trees indexed by both ends of a route, so that one piece's attack on one cell is checked without a search. */
export interface Sightlines {
  /** At `(player * size + target) * size + post`: the kinds that have a route to attack the target from that post. */
  readonly kinds: Int32Array;
  /** At `target * size + post`, the first node from which any piece would. `next` leads to the others. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  /** For each node, the one that is a cell nearer the target. */
  readonly nearer: Int32Array;
}

export function sightlinesOf({ nodes, masks, bounds }: Forest, size: number, players: number): Sightlines {
  const kinds = new Int32Array(players * size * size);
  const first = new Int32Array(size * size).fill(NO_NODE);
  const next = new Int32Array(nodes.length);
  const nearer = new Int32Array(nodes.length).fill(NO_NODE);
  for (let target = 0; target < size; target++) {
    for (let index = bounds[target]!; index < bounds[target + 1]!; index++) {
      const end = index + (nodes[index]! >>> SUBTREE_SHIFT);
      for (let child = index + 1; child < end; child += nodes[child]! >>> SUBTREE_SHIFT) nearer[child] = index;
      const pair = target * size + (nodes[index]! & CELL);
      let any = 0;
      for (let player = 0; player < players; player++) {
        any |= masks[player * nodes.length + index]!;
        kinds[player * size * size + pair]! |= masks[player * nodes.length + index]!;
      }
      if (any === 0) continue;
      next[index] = first[pair]!;
      first[pair] = index;
    }
  }
  return { kinds, first, next, nearer };
}
