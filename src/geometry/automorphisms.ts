import { range } from '../base/numbers.ts';

/** Where each cell goes: cell `n` is carried to `permutation[n]`. */
export type Permutation = readonly number[];

/** Every relabelling of a connected graph that keeps its links, the identity first. */
export function automorphisms(links: readonly (readonly number[])[]): Permutation[] {
  // In breadth-first order each node is linked to one already placed, which leaves it few places to go.
  const order = new Set([0]);
  for (const node of order) for (const next of links[node]!) order.add(next);
  const nodes = [...order];

  const anchorsOf = nodes.map((node, depth) => links[node]!.filter((other) => nodes.indexOf(other) < depth));
  const linked = new Uint8Array(links.length ** 2);
  links.forEach((around, node) => around.forEach((other) => (linked[node * links.length + other] = 1)));

  const image = links.map(() => -1);
  const taken = links.map(() => false);
  const found: Permutation[] = [];

  const fits = (depth: number, candidate: number): boolean => {
    if (taken[candidate] || links[candidate]!.length !== links[nodes[depth]!]!.length) return false;
    const anchors = anchorsOf[depth]!;
    for (let index = 1; index < anchors.length; index++)
      if (!linked[candidate * links.length + image[anchors[index]!]!]) return false;
    return true;
  };

  const place = (depth: number): void => {
    if (depth === nodes.length) {
      found.push(image.slice());
      return;
    }
    const candidates = depth === 0 ? range(links.length) : links[image[anchorsOf[depth]![0]!]!]!;
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index]!;
      if (!fits(depth, candidate)) continue;
      image[nodes[depth]!] = candidate;
      taken[candidate] = true;
      place(depth + 1);
      taken[candidate] = false;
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
