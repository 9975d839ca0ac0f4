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
  /** Children are chained from the youngest, since an array for each would be most of the memory. */
  readonly elder: Branch | undefined;
  youngest: Branch | undefined;
  flags = 0;
  mask = 0;

  constructor(key: number = CELL, elder?: Branch) {
    this.key = key;
    this.elder = elder;
  }

  /** The branch at the end of some cells, each kept apart by the same flags. */
  along(cells: readonly number[], flags: number, step: number = 0): Branch {
    return step === cells.length ? this : this.child(cells[step]! | flags).along(cells, flags, step + 1);
  }

  backAlong(cells: readonly number[], flags: number, left: number = cells.length): Branch {
    return left === 0 ? this : this.child(cells[left - 1]! | flags).backAlong(cells, flags, left - 1);
  }

  child(key: number): Branch {
    for (let child = this.youngest; child; child = child.elder) if (child.key === key) return child;
    return this.sprout(key);
  }

  protected sprout(key: number): Branch {
    return (this.youngest = new Branch(key, this.youngest));
  }
}

/** The foot of a tree. It can have a child for every cell of the board, which is too many to go through one by one. */
export class Root extends Branch {
  readonly #children = new Map<number, Branch>();

  override child(key: number): Branch {
    if (!this.#children.has(key)) this.#children.set(key, this.sprout(key));
    return this.#children.get(key)!;
  }
}

export function plantForest(roots: readonly Branch[]): Forest {
  const nodes: number[] = [];
  const masks: number[] = [];
  const plant = (branch: Branch | undefined): void => {
    if (!branch) return;
    plant(branch.elder);
    const index = nodes.push(0) - 1;
    masks.push(branch.mask);
    plant(branch.youngest);
    nodes[index] = branch.key | branch.flags | ((nodes.length - index) << SUBTREE_SHIFT);
  };
  const bounds = [0];
  for (const root of roots) {
    plant(root.youngest);
    bounds.push(nodes.length);
  }
  return { nodes: new Int32Array(nodes), masks: new Int32Array(masks), bounds: new Int32Array(bounds) };
}
