/** Reads a list as a ring. */
export const cyclic = <T>(items: readonly T[], index: number): T => items.at(index % items.length)!;

/** Each item with the one after it. */
export const pairs = <T>(items: readonly T[]): [T, T][] => items.slice(1).map((item, index) => [items[index]!, item]);

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Keeps the first of the items that share a key. */
export const uniqueBy = <T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] =>
  [...groupBy(items, keyOf).values()].map((group) => group[0]!);

/** The first item with the lowest score. */
export function minBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score < lowest) [best, lowest] = [item, score];
  }
  return best;
}

/** Splits a list wherever two items in a row do not belong together. */
export function runs<T>(items: readonly T[], together: (before: T, after: T) => boolean): T[][] {
  const found: T[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && together(items[index - 1]!, item)) found.at(-1)!.push(item);
    else found.push([item]);
  });
  return found;
}

/** V8 keeps a longer substring as a slice of its parent, so caching one would keep a whole file in memory. */
const LONGEST_WORD = 12;
const MOST_WORDS = 20_000;

/** Remembers the values of short words, which come again and again in a file. When it is full it begins afresh. */
export function oncePerWord<T extends object>(compute: (word: string) => T): (word: string) => T {
  const cache = new Map<string, T>();
  return (word) => {
    if (word.length > LONGEST_WORD) return compute(word);
    let value = cache.get(word);
    if (value) return value;
    if (cache.size === MOST_WORDS) cache.clear();
    cache.set(word, (value = compute(word)));
    return value;
  };
}

/** A map's value for a key, which is made and kept if there is none. */
export function remembered<Key, T>(known: Map<Key, T>, key: Key, make: () => T): T {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

/** Computes a value once for each object, and forgets it with the object. */
export function oncePer<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const cache = new WeakMap<Key, T>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined && !cache.has(key)) cache.set(key, (value = compute(key)));
    return value!;
  };
}
