import type { Atom, Bearing } from '../movement.ts';

const SIDEWAYS = 'lrs';

const FITS: Readonly<Record<string, (bearing: Bearing) => boolean>> = {
  f: ([ahead]) => ahead > 0,
  b: ([ahead]) => ahead < 0,
  v: ([ahead]) => ahead !== 0,
  r: ([, right]) => right > 0,
  l: ([, right]) => right < 0,
  s: ([, right]) => right !== 0,
  h: () => true,
};

/** A letter doubled, or with one at right angles or `h` after it, makes one direction with it. */
const GROUP = /(.)\1|[fbvh][lrsh]|[lrs][fbvh]|./g;

/** Whether some direction letters allow a move of an atom that goes this way. */
export function allows(directions: string, { straight, slant }: Atom, bearing: Bearing, squared: boolean): boolean {
  const [ahead, right] = bearing;
  const fits = (letter: string): boolean => FITS[letter]!(bearing);
  // A rook's step goes ahead or aside, and never both, so each letter stands alone.
  if (slant === 0)
    return Array.from(directions).some(
      (letter) => letter !== 'h' && fits(letter) && (!SIDEWAYS.includes(letter) || ahead === 0),
    );

  return directions.match(GROUP)!.some((group) => {
    if (!Array.from(group).every(fits)) return false;
    if (group.includes('h')) return true;
    if (!squared) return !/^s+$/.test(group) || ahead === 0;
    // The last letter is the way of a leap's long side: fN is narrow, and fsN wide.
    return straight === 0 || SIDEWAYS.includes(group.at(-1)!) === Math.abs(right) > Math.abs(ahead);
  });
}
