/** Numbers from 0 up to 1, the same ones for the same seed. */
export type Random = () => number;

/** A counter, scrambled by the finaliser of MurmurHash3. */
export function seeded(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const pickFrom = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)]!;

export const seedFrom = (random: Random): number => Math.floor(random() * 2 ** 31);
