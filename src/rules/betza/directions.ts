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
  const isLevel = ahead === 0;
  // A rook's step goes ahead or aside, and never both, so each letter stands alone.
  if (slant === 0)
    return Array.from(directions).some((letter) =>
      SIDEWAYS.includes(letter) ? isLevel && (letter === 's' || fits(letter)) : letter !== 'h' && fits(letter),
    );

  return directions.match(GROUP)!.some((group) => {
    if (!squared && /^s+$/.test(group)) return isLevel;
    // The four leaps of one hand: hr bends to the right of its long side, and hl to the left.
    if (squared && straight > 0 && /^h[lr]$/.test(group))
      return (Math.abs(ahead) > Math.abs(right) === ahead * right > 0) === (group === 'hr');
    if (!Array.from(group).every(fits)) return false;
    if (!squared || group.includes('h')) return true;
    // The last letter is the way of a leap's long side: fN is narrow, and fsN wide.
    return straight === 0 || SIDEWAYS.includes(group.at(-1)!) === Math.abs(right) > Math.abs(ahead);
  });
}
