import { allowsOnSquares } from './betza.ts';

// Boards of 8 by 8 squares, walked by file and rank, both from 0. A pole is rank -1 or 8.

const FILES = 'abcdefgh';
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const wrapped = (number) => ((number % 8) + 8) % 8;

export const isPole = (cell) => cell === 'X' || cell === 'Y';
export const fileOf = (cell) => FILES.indexOf(cell[0]);
export const rankOf = (cell) => ({ X: -1, Y: 8 })[cell] ?? Number(cell[1]) - 1;
/** Such as `:2`, or nothing on a board of one level. */
export const levelOf = (cell) => cell.slice(2);

/** The eight turns and mirror images of a leap, or the four that differ. */
function headings(long, short) {
  const all = [1, -1].flatMap((a) => [1, -1].flatMap((b) => [`${a * long} ${b * short}`, `${b * short} ${a * long}`]));
  return [...new Set(all)].map((text) => text.split(' ').map(Number));
}

/** `poles` has the letters of those that are open. */
export function squares({ joinsFiles = false, joinsRanks = false, poles = '' }) {
  const nameOf = ({ file, rank }, level) => ({ '-1': 'X', 8: 'Y' })[rank] ?? `${FILES[file]}${rank + 1}${level}`;
  const onPole = ({ rank }) => rank < 0 || rank > 7;

  /** One king's step. A walker on a pole remembers the file by which it will leave, and `turned` flips on a crossing. */
  function step(walker, east, north) {
    if (!walker) return undefined;
    const { file, rank, turned } = walker;
    if (onPole(walker) && north === 0) return { ...walker, file: wrapped(file + east * turned) };
    if (onPole(walker)) return { file, rank: rank < 0 ? 0 : 7, turned };
    const next = { file: file + east * turned, rank: rank + north * turned, turned };
    if (joinsRanks) next.rank = wrapped(next.rank);
    if (joinsFiles) next.file = wrapped(next.file);
    if (onPole(next))
      return poles.includes(nameOf(next, '')) ? { ...next, file: wrapped(file + 4), turned: -turned } : undefined;
    return next.file >= 0 && next.file < 8 ? next : undefined;
  }

  /** The places of a leap along one line. */
  function alongLine(walker, east, north) {
    const path = [];
    while (path.length < Math.max(Math.abs(east), Math.abs(north)))
      path.push((walker = step(walker, Math.sign(east), Math.sign(north))));
    return path;
  }

  /** The places of a leap like the knight's. A pole counts as one of its long side. */
  function bent(walker, east, north, straight) {
    const isUpright = Math.abs(north) > Math.abs(east);
    const [long, short] = isUpright
      ? [
          [0, Math.sign(north)],
          [Math.sign(east), 0],
        ]
      : [
          [Math.sign(east), 0],
          [0, Math.sign(north)],
        ];
    const path = [];
    while (path.length < Math.max(Math.abs(east), Math.abs(north))) {
      walker = step(walker, long[0], long[1]);
      if (path.length >= straight) {
        walker = step(walker, short[0], short[1]);
        if (walker && !isUpright && onPole(walker)) return [undefined];
      }
      path.push(walker);
    }
    return path;
  }

  function ride(from, start, [east, north], { straight, slant }) {
    const leaps = [];
    for (let walker = start; leaps.at(-1)?.to !== from;) {
      const path = straight && slant ? bent(walker, east, north, straight) : alongLine(walker, east, north);
      walker = path.at(-1);
      if (!walker) break;
      const names = path.map((at) => nameOf(at, levelOf(from)));
      leaps.push({ to: names.at(-1), over: names.slice(0, -1) });
      if (straight && slant && onPole(walker)) break;
    }
    return leaps;
  }

  return {
    step: (cell, east, north) => {
      const next = step({ file: fileOf(cell), rank: rankOf(cell), turned: 1 }, east, north);
      return next && nameOf(next, levelOf(cell));
    },
    /** Every ride of a term from a cell, each a list of leaps. */
    rides(from, term, player) {
      const [rank, sense] = [rankOf(from), player === 0 ? 1 : -1];
      const leavesPole = ([east, north]) => north * (rank < 0 ? 1 : -1) >= Math.abs(east);
      return headings(term.straight + term.slant, term.slant)
        .filter(([east, north]) => allowsOnSquares(term, north * sense, east * sense))
        .filter((heading) => !isPole(from) || leavesPole(heading))
        .flatMap((heading) =>
          (isPole(from) ? EIGHT : [fileOf(from)]).map((file) => ride(from, { file, rank, turned: 1 }, heading, term)),
        );
    },
  };
}
