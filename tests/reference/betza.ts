// The reference's own reading of Betza's notation. It is given only notation that is well formed.

/** Rook steps, then bishop steps. */
const ATOMS = { W: [1, 0], D: [2, 0], H: [3, 0], F: [0, 1], A: [0, 2], G: [0, 3], N: [1, 1], C: [2, 1], Z: [1, 2] };
const SHORTHAND = { R: 'W', B: 'F', Q: 'WF', K: 'WF' };

/** One term for each atom: its steps, how often it may be repeated, and its small letters. */
export function readBetza(notation) {
  return [...notation.matchAll(/([a-z]*)([A-Z])(\2?)(\d*)/g)].flatMap(([, letters, capital, doubled, digits]) => {
    const rides = doubled !== '' || 'RBQ'.includes(capital);
    return Array.from(SHORTHAND[capital] ?? capital, (atom: string) => ({
      straight: ATOMS[atom][0],
      slant: ATOMS[atom][1],
      range: digits ? Number(digits) : rides ? Infinity : 1,
      quiet: letters.includes('m') || !letters.includes('c'),
      captures: letters.includes('c') || !letters.includes('m'),
      cannon: letters.includes('p'),
      grasshopper: letters.includes('g'),
      lame: letters.includes('n'),
      initial: letters.includes('i'),
      directions: letters.match(/ff|bb|ll|rr|h[lr]|[fbv][lrsh]|[lrs][fbvh]|[fbvlrs]/g) ?? [],
    }));
  });
}

const leans = (letter, ahead, right) =>
  ({ f: ahead > 0, b: ahead < 0, v: ahead !== 0, r: right > 0, l: right < 0, s: right !== 0, h: true })[letter];

/** Whether a term may set out so many ranks ahead and files to its owner's right. */
export function allowsOnSquares({ directions }, ahead, right) {
  const mostly = (letter) =>
    leans(letter, ahead, right) &&
    ('fbv'.includes(letter) ? Math.abs(ahead) >= Math.abs(right) : Math.abs(right) >= Math.abs(ahead));
  const allows = ([first, second = first]) => {
    if (first === 'h') {
      // Looking along the long side, the short side goes to this hand.
      const bend = Math.abs(ahead) > Math.abs(right) ? right * Math.sign(ahead) : -ahead * Math.sign(right);
      return leans(second, 0, bend);
    }
    if (second === 'h') return leans(first, ahead, right);
    if (ahead === 0 || right === 0) return mostly(first) || mostly(second);
    return leans(first, ahead, right) && mostly(second);
  };
  return directions.length === 0 || directions.some(allows);
}

/** Whether a term may end so much nearer the far pole. Only f, b, v and s are read on a solid. */
export const allowsOnSolid = ({ directions }, ahead) =>
  directions.length === 0 ||
  Array.from(directions.join('')).some((letter) => (letter === 's' ? ahead === 0 : leans(letter, ahead, 0)));
