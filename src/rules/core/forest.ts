import { CELL, SUBTREE_SHIFT } from './codes.ts';

/**
 * Many trees of routes in one array. Each is stored depth first, so a walk goes on to the next node
 * while cells are empty, and jumps by a node's subtree size when one is not.
 */
export interface Forest {
  readonly nodes: Int32Array;
  /** A set of pieces for each node. */
  readonly masks: Int32Array;
  /** Tree `n` runs from `bounds[n]` up to `bounds[n + 1]`. */
  readonly bounds: Int32Array;
}

/** A tree being grown. Routes that begin alike share their first branches. */
export class Branch {
  /** The cell, and any flags that keep this branch apart from others on the same cell. */
  readonly key: number;
  readonly children: Branch[] = [];
  flags = 0;
  mask = 0;

  constructor(key: number = CELL) {
    this.key = key;
  }

  /** The branch at the end of some cells, each kept apart by the same flags. */
  along(cells: readonly number[], flags: number, step: number = 0): Branch {
    return step === cells.length ? this : this.child(cells[step]! | flags).along(cells, flags, step + 1);
  }

  backAlong(cells: readonly number[], flags: number, left: number = cells.length): Branch {
    return left === 0 ? this : this.child(cells[left - 1]! | flags).backAlong(cells, flags, left - 1);
  }

  child(key: number): Branch {
    for (let index = this.children.length - 1; index >= 0; index--)
      if (this.children[index]!.key === key) return this.children[index]!;
    const child = new Branch(key);
    this.children.push(child);
    return child;
  }
}

export function plantForest(roots: readonly Branch[]): Forest {
  const nodes: number[] = [];
  const masks: number[] = [];
  const plant = (branch: Branch): void => {
    const index = nodes.push(0) - 1;
    masks.push(branch.mask);
    branch.children.forEach(plant);
    nodes[index] = branch.key | branch.flags | ((nodes.length - index) << SUBTREE_SHIFT);
  };
  const bounds = [0];
  for (const root of roots) {
    root.children.forEach(plant);
    bounds.push(nodes.length);
  }
  return { nodes: Int32Array.from(nodes), masks: Int32Array.from(masks), bounds: Int32Array.from(bounds) };
}
