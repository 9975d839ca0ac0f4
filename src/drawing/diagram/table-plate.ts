import { groupBy, minBy, pairs } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import { isStack, levelCountOf, type Board } from '../../geometry/board.ts';
import { chartMap } from '../../geometry/maps/chart-map.ts';
import type { FlatMap } from '../../geometry/maps/flat-map.ts';
import { levelsMap } from '../../geometry/maps/levels.ts';
import { extentOf, gap } from '../../geometry/plane.ts';
import { outerSides } from '../../geometry/polygon.ts';
import { cross, normalise, type Vec2 } from '../../geometry/vector.ts';
import type { Aim } from '../aim.ts';
import { sheetFrom, type Sheet } from '../sheet.ts';
import { flatPlate, type Face, type Loop, type Plate } from './plate.ts';

/** A board is never foreshortened by more than this, or each piece would hide the one behind it. */
const FLATTEST = 0.6;
const ENLARGEMENT = 1.2;
/** In cells, before they are foreshortened. */
const BETWEEN_LEVELS = 0.55;
const CLEARANCE = 0.36;
const THICKNESS = 13;
const LIFT = 26;

/** Each level is wholly above the last on the page, so that none hides another. */
function stackMap(board: Board, turn: number): FlatMap {
  const placed = (pitch: number): FlatMap =>
    levelsMap(
      board,
      range(levelCountOf(board)).map((level) => ({ at: [0, level * pitch], zoom: 1 })),
      turn,
    );
  const { right, low, high } = extentOf(placed(0).patches.flatMap(([patch]) => patch!.outline));
  const pitch = high - low + BETWEEN_LEVELS;
  const map = placed(pitch);
  const headings = map.legends.filter(({ heading }) => heading);
  return {
    ...map,
    legends: [
      ...map.legends.filter(({ heading }) => !heading),
      ...headings.map((_, level) => ({
        text: `${level + 1}`,
        at: [right + 0.4, level * pitch] as const,
        heading: true,
      })),
    ],
    track: (from, to) => [[from, to].map((cell) => map.patches[cell]![0]!.centre)],
  };
}

function foreshortened(map: FlatMap, squash: number): FlatMap {
  const place = ([x, y]: Vec2): Vec2 => [x * ENLARGEMENT, y * ENLARGEMENT * squash];
  return {
    ...map,
    patches: map.patches.map((copies) =>
      copies.map(({ outline, centre }) => ({ outline: outline.map(place), centre: place(centre) })),
    ),
    legends: map.legends.map((legend) => {
      const [x, y] = legend.at;
      const [across, up] = minBy(map.patches, ([patch]) => gap(patch!.centre, legend.at))![0]!.centre;
      // Lettering above and below the board is not foreshortened, and must clear its thickness and its pieces.
      const way = legend.heading || Math.abs(y - up) < Math.abs(x - across) ? 0 : Math.sign(y - up);
      return { ...legend, at: place([x, y + (way * CLEARANCE * (1 - squash)) / squash]) };
    }),
    rulings: map.rulings?.map((stroke) => stroke.map(place)),
    track: (...step) => map.track(...step).map((stroke) => stroke.map(place)),
  };
}

/** A wall under each side that no other face shares. */
function edgingOf(faces: readonly Face[], depth: number): Loop[] {
  const below = ([x, y]: Vec2): Vec2 => [x, Math.round(y + depth)];
  return outerSides(faces.flatMap(({ loops }) => loops)).map(([a, b]) => [a, b, below(b), below(a)]);
}

/** From each level's leftmost and rightmost corners to the next one's. */
function postsOf(board: Board, faces: readonly Face[]): Loop[] {
  const levels = [...groupBy(faces, ({ cell }) => board.places[cell]!.level).values()];
  return [1, -1].flatMap((way) =>
    pairs(
      levels.map((level) =>
        minBy(
          level.flatMap(({ loops }) => loops.flat()),
          ([x]) => way * x,
        )!,
      ),
    ),
  );
}

/** A flat board or a stack, seen aslant with its pieces standing up. */
export function tablePlate(board: Board, { from, up }: Aim): Plate {
  const [east, , south] = cross(up, from);
  const turn = Math.atan2(south, east);
  const squash = Math.max(normalise(from)[1], FLATTEST);
  const slant = Math.sqrt(1 - squash ** 2) / Math.sqrt(1 - FLATTEST ** 2);
  const map = foreshortened(isStack(board) ? stackMap(board, turn) : chartMap(board, turn), squash);
  const flat = sheetFrom(board, map);
  const [x, y, width, height] = flat.box;
  const sheet: Sheet = {
    ...flat,
    box: [x, y - LIFT, width, height + LIFT],
    stands: flat.stands.map((copies) => copies.map((stand) => ({ ...stand, lettering: 0.72 }))),
  };
  const plate = flatPlate(board, map, sheet);
  return {
    ...plate,
    edging: edgingOf(plate.faces, THICKNESS * slant),
    posts: postsOf(board, plate.faces),
    // A disc lies on its point.
    lift: map.rulings ? 0 : LIFT * slant,
  };
}
