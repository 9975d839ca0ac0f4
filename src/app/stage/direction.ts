import { centreOf, type Board } from '../../geometry/board.ts';
import type { Posed } from '../model/posed.ts';
import type { View } from '../../drawing/view.ts';
import { heldAim } from '../../drawing/view-params.ts';
import type { Aim } from '../../drawing/aim.ts';
import { aimOf, cameraOf, isSameCamera, turnedToward, type Camera } from '../../drawing/camera.ts';
import type { Figure } from '../../drawing/picture.ts';
import { bandVantage, isInView, vantage } from '../../drawing/vantage.ts';
import type { Cue } from './cues.ts';

/** What is on the stage, so far as the camera cares. */
export interface Staging {
  readonly screen: Pick<Posed, 'view'>;
  /** Differs for each component that takes the stage. */
  readonly owner: string;
  readonly board: Board;
  readonly opening: Aim;
  readonly figures: readonly Figure[];
  /** How many secret choices have had to be forgotten. */
  readonly resets: number;
}

/** Where the camera is to be, and why. */
export interface Direction {
  readonly staging: Staging;
  readonly camera: Camera;
  /** The camera that the address must hold. It needs none if opening the screen afresh would look the same. */
  readonly recorded: Camera | undefined;
  /** Nothing has happened since the screen arrived, so any cue is part of its opening. */
  readonly opening: boolean;
  /** The camera came with the screen, and the user has changed neither. */
  readonly restored: boolean;
}

const openingCamera = ({ board, screen, opening }: Staging): Camera => cameraOf(heldAim(board, screen.view) ?? opening);

const poseOf = ({ board, screen }: Staging): string | undefined => heldAim(board, screen.view)?.from.join();

/** A change to the map, or to what shows through the board, is nothing to the camera. */
const isPosedAnew = (was: View, now: View): boolean =>
  now !== was && now.projection === was.projection && now.side === was.side && now.seeThrough === was.seeThrough;

const opened = (staging: Staging, recorded?: Camera): Direction => ({
  staging,
  camera: recorded ?? openingCamera(staging),
  recorded,
  opening: true,
  restored: recorded !== undefined,
});

/** What a change of screen or picture does to the camera. */
function restaged(before: Direction | undefined, now: Staging): Direction {
  const { camera } = now.screen.view;
  if (before?.staging.board !== now.board || camera !== before.recorded) return opened(now, camera);
  const was = before.staging;
  // The way that a round board was turned would give a secret choice away.
  if (poseOf(now) !== poseOf(was) || (now.resets !== was.resets && now.board.form !== 'table')) return opened(now);

  const [isNewOwner, isNewScreen] = [now.owner !== was.owner, now.screen !== was.screen];
  if (!camera && (isNewOwner || isPosedAnew(was.screen.view, now.screen.view))) return opened(now);
  // A mode that has had to wait, for its code or for a table, opens only now.
  if (before.restored && isNewOwner && (!isNewScreen || was.figures.length === 0)) return opened(now, camera);

  const moved = !isNewOwner && isNewScreen && JSON.stringify(now.figures) !== JSON.stringify(was.figures);
  const opening = before.opening && !moved;
  const kept = { ...before, staging: now, opening, restored: before.restored && (opening || !isNewScreen) };
  const home = openingCamera(now);
  if (camera || (!moved && isSameCamera(home, openingCamera(was)))) return kept;
  if (opening) return opened(now);
  // The screen would now open on another view, though the camera has not moved.
  return { ...kept, recorded: isSameCamera(home, before.camera) ? undefined : before.camera };
}

function showing(cells: readonly number[], board: Board, view: View, camera: Camera): Camera {
  if (heldAim(board, view)) return camera;
  const surface = board.surface(view.shape);
  const centres = board.places.map(({ index }) => centreOf(surface, index));
  const { from } = aimOf(camera);
  if (board.graph.oneSided && cells.length > 0) {
    const better = bandVantage(board, centres, cells, from);
    return better === from ? camera : turnedToward(camera, better);
  }
  const normals = centres.map(({ normal }) => normal);
  const subjects = cells.map((cell) => normals[cell]!);
  return subjects.every((normal) => isInView(board, normal, from))
    ? camera
    : turnedToward(camera, vantage(subjects, normals, from));
}

function cued(before: Direction, cue: Cue): Direction {
  const { board, screen } = before.staging;
  if (cue.board !== board) return before;
  if ('left' in cue) return { ...before, camera: cue.left, recorded: cue.left, opening: false, restored: false };
  if (before.opening && before.recorded) return before;
  const camera = 'aim' in cue ? cameraOf(cue.aim) : showing(cue.cells, board, screen.view, before.camera);
  return isSameCamera(camera, before.camera)
    ? before
    : { ...before, camera, recorded: before.opening ? undefined : camera, restored: false };
}

/** A screen that arrives with a camera keeps it through its opening cues. One that has none takes its opening aim, and then the cues. */
export const direct = (before: Direction | undefined, now: Staging, cues: readonly Cue[]): Direction =>
  cues.reduce(cued, restaged(before, now));
