import { range } from '../../../base/numbers.ts';
import { movedLeaf } from '../../../geometry/nets/patches.ts';
import { extentOf } from '../../../geometry/plane.ts';
import { motion, outerSides, type Polygon } from '../../../geometry/polygon.ts';
import type { Vec2 } from '../../../geometry/vector.ts';
import type { Part } from './cutting.ts';
import type { Frame } from './fitting.ts';

// Parts are dropped onto a sheet from above, each at the turn and place where it comes to rest lowest.

const COLUMN = 3;
/** Room for the scissors, between one part and the next. */
const GAP = 3;
const ORIGIN: Vec2 = [0, 0];

const polygonsOf = ({ leaves, tabs }: Part): Polygon[] => [...leaves, ...tabs].map(({ outline }) => outline);

const movedPart = ({ leaves, tabs }: Part, move: (point: Vec2) => Vec2): Part => ({
  leaves: leaves.map((leaf) => movedLeaf(leaf, move)),
  tabs: tabs.map((tab) => ({ ...tab, outline: tab.outline.map(move) })),
});

function boundsOf(points: readonly Vec2[]): Frame & { corner: Vec2 } {
  const { left, right, low, high } = extentOf(points);
  return { corner: [left, low], width: right - left, height: high - low };
}

/** A part at some turn, with the lowest and highest point of it in each column. */
interface Profile extends Frame {
  readonly angle: number;
  readonly corner: Vec2;
  readonly under: Float64Array;
  readonly over: Float64Array;
}

/** `rim` has the two ends of each side in turn. */
function profileOf(rim: readonly Vec2[], angle: number, frame: Frame): Profile[] {
  const turn = motion(angle, ORIGIN, ORIGIN);
  const turned = rim.map(turn);
  const { corner, width, height } = boundsOf(turned);
  if (width > frame.width + 1e-6 || height > frame.height + 1e-6) return [];
  const under = new Float64Array(Math.floor(width / COLUMN) + 1).fill(Infinity);
  const over = under.map(() => -Infinity);
  for (let at = 0; at < turned.length; at += 2) {
    const [from, to] = [turned[at]!, turned[at + 1]!];
    const [a, b] = from[0] < to[0] ? [from, to] : [to, from];
    const [start, end] = [a[0] - corner[0], b[0] - corner[0]];
    const heightAt = (x: number): number =>
      (x <= start ? a[1] : x >= end ? b[1] : a[1] + ((b[1] - a[1]) * (x - start)) / (end - start)) - corner[1];
    for (let column = Math.floor(start / COLUMN); column <= Math.floor(end / COLUMN); column++) {
      const [left, right] = [heightAt(column * COLUMN), heightAt((column + 1) * COLUMN + 1e-9)];
      under[column] = Math.min(under[column]!, left, right);
      over[column] = Math.max(over[column]!, left, right);
    }
  }
  return [{ angle, corner, width, height, under, over }];
}

interface Landing {
  readonly profile: Profile;
  readonly column: number;
  readonly foot: number;
}

function landingOn(skyline: Float64Array, profiles: readonly Profile[], frame: Frame): Landing | undefined {
  let [best, lowest]: [Landing | undefined, number] = [undefined, frame.height + 1e-6];
  for (const profile of profiles) {
    const { under, width, height } = profile;
    for (let column = 0; column * COLUMN + width <= frame.width + 1e-6; column++) {
      let foot = 0;
      for (let at = 0; at < under.length && foot + height < lowest; at++)
        foot = Math.max(foot, skyline[column + at]! - under[at]!);
      if (foot + height < lowest) [best, lowest] = [{ profile, column, foot }, foot + height - 1e-3];
    }
  }
  return best;
}

/** The parts of each sheet, in the middle of a frame whose corner is the origin. They are tried at `turns` steps of a half circle. */
export function packed(parts: readonly Part[], frame: Frame, turns: number): Part[][] {
  const sheets: { parts: Part[]; skyline: Float64Array }[] = [];
  for (const part of parts) {
    const rim = outerSides(polygonsOf(part)).flat();
    const profiles = range(2 * turns).flatMap((turn) => profileOf(rim, (Math.PI * turn) / turns, frame));
    for (let at = 0; ; at++) {
      const sheet = (sheets[at] ??= { parts: [], skyline: new Float64Array(Math.floor(frame.width / COLUMN) + 2) });
      const landing = landingOn(sheet.skyline, profiles, frame);
      if (!landing && sheet.parts.length === 0) throw new RangeError('A part does not fit an empty sheet.');
      if (!landing) continue;
      const { profile, column, foot } = landing;
      const goal: Vec2 = [column * COLUMN - profile.corner[0], foot - profile.corner[1]];
      sheet.parts.push(movedPart(part, motion(profile.angle, ORIGIN, goal)));
      profile.over.forEach((top, own) => {
        for (let near = Math.max(0, column + own - 1); near <= column + own + 1; near++)
          sheet.skyline[near] = Math.max(sheet.skyline[near]!, foot + top + GAP);
      });
      break;
    }
  }
  return sheets.map((sheet) => {
    const { corner, width, height } = boundsOf(sheet.parts.flatMap(polygonsOf).flat());
    const move = motion(0, corner, [(frame.width - width) / 2, (frame.height - height) / 2]);
    return sheet.parts.map((part) => movedPart(part, move));
  });
}
