import { range } from './numbers.ts';

/** Where each cell goes: cell `n` is carried to `permutation[n]`. */
export type Permutation = readonly number[];

/** Every relabelling of a connected graph that keeps its links, the identity first. */
export function automorphisms(links: readonly (readonly number[])[]): Permutation[] {
  // In breadth-first order each node is linked to one already placed, which leaves it few places to go.
  const order = new Set([0]);
  for (const node of order) for (const next of links[node]!) order.add(next);
  const nodes = [...order];

  const image = links.map(() => -1);
  const taken = links.map(() => false);
  const found: Permutation[] = [];

  const place = (depth: number): void => {
    const node = nodes[depth];
    if (node === undefined) {
      found.push([...image]);
      return;
    }
    const anchors = links[node]!.map((other) => image[other]!).filter((other) => other >= 0);
    for (const candidate of anchors.length > 0 ? links[anchors[0]!]! : range(links.length)) {
      const around = links[candidate]!;
      if (taken[candidate] || around.length !== links[node]!.length) continue;
      if (!anchors.every((anchor) => around.includes(anchor))) continue;
      [image[node], taken[candidate]] = [candidate, true];
      place(depth + 1);
      [image[node], taken[candidate]] = [-1, false];
    }
  };

  place(0);
  const moved = (permutation: Permutation): number => Number(permutation.some((to, from) => to !== from));
  return found.toSorted((a, b) => moved(a) - moved(b));
}

/** The members of a group that pass a slow test. Those that pass must form a group, so their products are not tested. */
export function subgroupWhere(group: readonly Permutation[], passes: (member: Permutation) => boolean): Permutation[] {
  const generators: Permutation[] = [];
  const known = new Map([[group[0]!.join(), group[0]!]]);
  return group.filter((member) => {
    if (known.has(member.join())) return true;
    if (!passes(member)) return false;
    generators.push(member);
    for (const first of known.values()) {
      for (const product of generators.map((second) => first.map((node) => second[node]!)))
        known.set(product.join(), product);
    }
    return true;
  });
}
