import { oncePer, remembered } from '../../base/collections.ts';
import { accumulate } from '../../base/numbers.ts';
import type { Permutation } from '../../geometry/automorphisms.ts';
import type { Rules } from '../../rules/rules.ts';
import { holds, type Room } from './rooms.ts';

/** The symmetries that a table is reduced by. */
export interface Group {
  readonly rules: Rules;
  readonly symmetries: readonly Permutation[];
}

/**
 * The placements of up to two pieces, sorted into classes by symmetry. A placement's key is its cells as digits.
 * Those with a piece outside its room are all put in the last class.
 */
export interface Classes {
  readonly classOf: Int32Array;
  /** The lowest key of each class. */
  readonly representatives: Int32Array;
  /** The symmetries that take key `n` to its representative are `ways[starts[n]]` up to `ways[starts[n + 1]]`. */
  readonly starts: Int32Array;
  /** Each is where its symmetry begins in `images`, and its inverse in `sources`. The identity is 0. */
  readonly ways: Int32Array;
  readonly images: Int32Array;
  readonly sources: Int32Array;
}

function classify({ rules, symmetries }: Group, rooms: readonly Room[]): Classes {
  const [cells, anchors] = [rules.board.cells.length, rooms.length];
  const images = new Int32Array(symmetries.length * cells);
  const sources = images.slice();
  symmetries.forEach((symmetry, member) => {
    images.set(symmetry.slice(0, cells), member * cells);
    for (let cell = 0; cell < cells; cell++) sources[member * cells + symmetry[cell]!] = cell;
  });

  const sourceOf = (key: number, way: number): number =>
    (anchors === 2 ? sources[way + Math.floor(key / cells)]! * cells : 0) +
    (anchors === 0 ? 0 : sources[way + (key % cells)]!);
  const isStray = (key: number): boolean =>
    rooms.some((room, slot) => !holds(room, slot === anchors - 1 ? key % cells : Math.floor(key / cells)));

  // The first key not yet met is the lowest of its class, and each symmetry brings one member to it.
  const classOf = new Int32Array(cells ** anchors);
  const starts = new Int32Array(classOf.length + 1);
  const representatives: number[] = [];
  const strays: number[] = [];
  for (let key = 0; key < classOf.length; key++) {
    if (starts[key] !== 0) continue;
    if (isStray(key)) {
      starts[key] = 1;
      strays.push(key);
      continue;
    }
    for (let way = 0; way < images.length; way += cells) {
      const member = sourceOf(key, way);
      classOf[member] = representatives.length;
      starts[member]!++;
    }
    representatives.push(key);
  }

  // Each key's count becomes the end of its ways, and falls to their start as they are filled in.
  accumulate(starts);
  const ways = new Int32Array(starts.at(-1)!);
  for (const key of representatives)
    for (let way = images.length - cells; way >= 0; way -= cells) ways[--starts[sourceOf(key, way)]!] = way;
  for (const key of strays) {
    classOf[key] = representatives.length;
    starts[key]!--;
  }
  representatives.push(...strays.slice(0, 1));
  return { classOf, starts, images, sources, representatives: new Int32Array(representatives), ways };
}

const known = oncePer<Group, Map<string, Classes>>(() => new Map());

/** For pieces with these rooms. */
export function classesOf(group: Group, rooms: readonly Room[]): Classes {
  const key = rooms.map(({ cells }) => cells.join()).join(' ');
  return remembered(known(group), key, () => classify(group, rooms));
}
