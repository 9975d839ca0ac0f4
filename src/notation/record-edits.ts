import { makeResult } from './outcome.ts';
import {
  entriesTo,
  positionAt,
  stepBack,
  stepsOn,
  UNFINISHED,
  type Entry,
  type GameRecord,
  type MoveLine,
  type Place,
  type Placed,
} from './record.ts';

/** The tree with the line that a path ends in replaced. A variation left with no moves is dropped. */
function edited(line: MoveLine, [index, variation, ...rest]: Place, edit: (line: MoveLine) => MoveLine): MoveLine {
  if (variation === undefined) return edit(line);
  const { variations = [], ...entry } = line[index!]!;
  const changed = variations
    .with(variation, edited(variations[variation]!, rest, edit))
    .filter((other) => other.length > 0);
  return line.with(index!, changed.length > 0 ? { ...entry, variations: changed } : entry);
}

/** A result that was declared stands only while the main line ends with the same move. */
function withLine(record: GameRecord, line: MoveLine): GameRecord {
  if (line.at(-1)?.move === record.line.at(-1)?.move) return { ...record, line };
  const { outcome } = positionAt({ ...record, line }, [line.length]);
  return { ...record, line, result: outcome ? makeResult(record.game, outcome) : UNFINISHED };
}

/** Plays a move at a place: along the tree if it is there already, and otherwise as a new last move or variation. */
export function withMove({ record, path }: Placed, move: Entry['move']): Placed {
  const onward = stepsOn(record.line, path);
  const known = onward.find((next) => entriesTo(record.line, next).at(-1)!.move.code === move.code);
  if (known) return { record, path: known };
  const count = path.at(-1)!;
  const line = edited(record.line, path, (old) =>
    onward.length === 0
      ? [...old, { move }]
      : old.with(count, { ...old[count]!, variations: [...(old[count]!.variations ?? []), [{ move }]] }),
  );
  return {
    record: withLine(record, line),
    path: onward.length === 0 ? path.with(-1, count + 1) : [...path, onward.length - 1, 1],
  };
}

/** Puts one of a move's variations in its place. Unless it is `dropped`, the rest of the line becomes that variation. */
function swapped(line: MoveLine, index: number, variation: number, dropped: boolean = false): MoveLine {
  const { variations = [], ...old } = line[index]!;
  const [{ preface, ...first }, ...rest] = variations[variation]! as [Entry, ...Entry[]];
  const others = dropped
    ? variations.toSpliced(variation, 1)
    : variations.with(variation, [old, ...line.slice(index + 1)]);
  // Only a variation can begin with a comment, so this one moves to after its move.
  const comment = [preface, first.comment].filter(Boolean).join(' ');
  return [
    ...line.slice(0, index),
    { ...first, ...(comment && { comment }), ...(others.length > 0 && { variations: others }) },
    ...rest,
  ];
}

/** Makes the variation that a place is in the line that it branched from. */
export function promoted({ record, path }: Placed): Placed {
  const [index, variation, count] = path.slice(-3) as [number, number, number];
  const parent = path.slice(0, -2);
  return {
    record: withLine(
      record,
      edited(record.line, parent, (line) => swapped(line, index, variation)),
    ),
    path: parent.with(-1, index + count),
  };
}

/** Deletes the move that leads to a place, and all after it. Its first variation, if it has one, takes its place. */
export function truncated({ record, path }: Placed): Placed {
  const index = path.at(-1)! - 1;
  const line = edited(record.line, path, (old) =>
    old[index]!.variations ? swapped(old, index, 0, true) : old.slice(0, index),
  );
  return { record: withLine(record, line), path: stepBack(path)! };
}

/** The record with more said of the move that leads to a place. */
function withNotes({ record, path }: Placed, notes: Pick<Entry, 'comment' | 'nags'>): GameRecord {
  const index = path.at(-1)! - 1;
  // In Node 20, a literal that begins with a spread gives each entry a hidden class of its own, four times its size.
  const noted = ({ move, ...rest }: Entry): Entry => ({ move, ...rest, ...notes });
  return { ...record, line: edited(record.line, path, (line) => line.with(index, noted(line[index]!))) };
}

export const withComment = (placed: Placed, comment: string): GameRecord =>
  placed.path.at(-1) === 0 ? { ...placed.record, comment } : withNotes(placed, { comment });

/** Only a move can have glyphs, so at the start this changes nothing. */
export const withNags = (placed: Placed, nags: readonly number[]): GameRecord =>
  placed.path.at(-1) === 0 ? placed.record : withNotes(placed, { nags });
