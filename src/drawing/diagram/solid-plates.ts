import { cyclic, pairs, runs } from '../../base/collections.ts';
import { clamp, fractions } from '../../base/numbers.ts';
import { centreOf, type Board } from '../../geometry/board.ts';
import { stepsOf, type Detour } from '../../geometry/lines.ts';
import type { FlatMap } from '../../geometry/maps/flat-map.ts';
import { facesOn } from '../../geometry/mesh.ts';
import type { Pose, Shape, Surface } from '../../geometry/surface.ts';
import { centroid, distance, dot, mix, normalise, type Vec2 } from '../../geometry/vector.ts';
import type { Aim } from '../aim.ts';
import { locate } from '../journeys.ts';
import { sheetFrom, toSheet, UNIT, type Stand } from '../sheet.ts';
import { namesOf, unitFor, type Plate } from './plate.ts';
import { sightingOf, type Sighting } from './sighting.ts';
import { radiusOf, skinOf, stepsOn, type Steps } from './skin.ts';
import { oppositeOf } from './viewpoints.ts';

const LIGHT = normalise([-0.35, 0.45, 0.82]);
/** A cell that faces the viewer less than this is too thin to be told from its neighbours. */
const THIN = 0.3;
/** In cells: how far outside the rim such a cell is named, and the room that is left for that. */
const CALLOUT = { reach: 0.56, room: 0.76 };
/** In cells: the room for a piece to stand out over the rim. */
const OVERHANG = 0.3;
const PIECES = { least: 0.66, most: 1.15 };

/** What both sides of a solid are drawn from. */
interface Model {
  readonly board: Board;
  readonly surface: Surface;
  /** Each cell's width, in a map's units. */
  readonly widths: readonly number[];
  readonly steps: Steps;
  /** A piece is near enough to the rim to be named beside it. */
  readonly namesRim: boolean;
}

function posesAlong({ surface, steps }: Model, from: number, to: number, detour?: Detour): Pose[] {
  return pairs(surface.track(from, to, detour)).flatMap(([a, b]) =>
    a.cell === b.cell
      ? // Even a flat face may be partly hidden.
        fractions(Math.max(steps(a.cell, a.at, b.at), surface.curved ? 1 : 4)).map((share) =>
          surface.pose({ cell: a.cell, at: mix(a.at, b.at, share) }),
        )
      : [],
  );
}

function plateOf(model: Model, sighting: Sighting, heading: string | undefined): Plate {
  const { board, surface, widths } = model;
  const { parts } = sighting;
  const centres = board.places.map(({ index }) => centreOf(surface, index));
  const facingOf = ({ normal }: Pose): number => Math.abs(sighting.turn(normal)[2]);
  const standAt = (pose: Pose, width: number): Stand => {
    const at = toSheet(sighting.project(pose.point));
    const seen = width * Math.sqrt(facingOf(pose));
    const pieceScale = clamp(0.95 * seen, PIECES.least, PIECES.most);
    return {
      at,
      zoom: 1,
      scale: clamp(0.8 * seen, 0.45, 0.85),
      pieceScale,
      lettering: width * facingOf(pose) < 0.34 ? 0 : clamp(0.9 * seen, 0.6, 0.85),
      foot: [at[0], at[1] + 50 * pieceScale],
    };
  };

  const map: FlatMap = {
    patches: centres.map(({ point }, cell) =>
      parts
        .filter((part) => part.cell === cell && (!part.isUnderside || board.graph.oneSided))
        .flatMap(({ loops }) => loops.map((outline) => ({ outline, centre: sighting.project(point), isScrap: true }))),
    ),
    legends: [],
    tags: namesOf(board),
    track: (...step) =>
      runs(
        posesAlong(model, ...step).map((pose) => sighting.shows(pose) && sighting.project(pose.point)),
        (a, b) => Boolean(a && b),
      ).filter((run): run is Vec2[] => run.length > 1),
  };
  const stands = centres.map((pose, cell) => (sighting.shows(pose) ? [standAt(pose, widths[cell]!)] : []));
  const callouts = centres.flatMap((pose, cell): [number, Vec2][] => {
    const [x, y] = sighting.project(pose.point);
    const [across, up] = sighting.turn(pose.normal);
    const isThin = model.namesRim && stands[cell]!.length > 0 && facingOf(pose) < THIN;
    return isThin ? [[cell, toSheet([x + CALLOUT.reach * across, y + CALLOUT.reach * up])]] : [];
  });

  const whole = parts.flatMap(({ loops }) => loops.map((outline) => ({ outline, centre: outline[0]!, isScrap: true })));
  const [x, y, width, height] = sheetFrom(board, { ...map, patches: [whole] }).box;
  const room = UNIT * (model.namesRim ? CALLOUT.room : OVERHANG);
  return {
    sheet: { ...sheetFrom(board, map), stands, box: [x - room, y - room, width + 2 * room, height + 2 * room] },
    faces: parts.map(({ cell, loops, isUnderside }) => ({
      cell,
      loops: loops.map((loop) => loop.map(toSheet)),
      dimness: 1 - Math.max((isUnderside ? -1 : 1) * dot(sighting.turn(centres[cell]!.normal), LIGHT), 0),
      isLining: isUnderside && !board.graph.oneSided,
    })),
    callouts: new Map(callouts),
    ...(heading && { heading }),
    course(path) {
      const legs = pairs(stepsOf(path).flatMap((step) => posesAlong(model, ...step)));
      const lengths = legs.map(([a, b]) => distance(a.point, b.point));
      const [first, last] = [path.cells[0]!, path.cells.at(-1)!];
      return (share) => {
        const [index, within] = locate(lengths, share);
        const [a, b] = legs[index] ?? [centres[first]!, centres[first]!];
        const pose = { point: mix(a.point, b.point, within), normal: mix(a.normal, b.normal, within) };
        return sighting.shows(pose) ? [standAt(pose, widths[first]! + (widths[last]! - widths[first]!) * share)] : [];
      };
    },
  };
}

/** A board in the round, from the front and if wanted from the back. */
export function solidPlates(
  board: Board,
  shape: Shape,
  aim: Aim,
  withBack: boolean,
  subjects: readonly number[],
): Plate[] {
  const surface = board.surface({ ...shape, unfolding: 0 });
  const corners = facesOn(board, surface);
  const [unit, steps] = [unitFor(corners), stepsOn(surface, radiusOf(corners))];
  const widths = corners.map((face) => {
    const sides = face.map((corner, side) => mix(corner, cyclic(face, side + 1), 0.5));
    return 2 * unit * Math.min(...sides.map((side) => distance(side, centroid(face))));
  });
  const namesRim =
    board.form === 'ball' &&
    subjects.some((cell) => Math.abs(dot(centreOf(surface, cell).normal, normalise(aim.from))) < THIN);
  const skins = board.places.map(({ index }) => skinOf(surface, index, steps));
  const from = (side: Aim, heading?: string): Plate =>
    plateOf({ board, surface, widths, steps, namesRim }, sightingOf(board, skins, unit, side), heading);
  return withBack ? [from(aim, 'Front'), from(oppositeOf(board, aim), 'Back')] : [from(aim)];
}
