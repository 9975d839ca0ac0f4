import { Matrix4, Quaternion, Vector3 } from 'three';
import { clamp } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import type { Vec3 } from '../../geometry/vector.ts';
import type { Aim } from '../../drawing/aim.ts';
import { aimOf, cameraOf, isSameCamera, ZOOM, type Camera, type Shot } from '../../drawing/camera.ts';
import { prefersReducedMotion } from '../picture/motion.ts';
import { easeInOut } from '../../drawing/journeys.ts';

const NORTH = new Vector3(0, 1, 0);
/** How far above the horizon a board with a top or an axis can be seen from. */
const ELEVATIONS = { table: [0.12, Math.PI / 2], drum: [-1.3, 1.3] } as const;

const facing = ({ from, up }: Aim): Quaternion =>
  new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(new Vector3(...from), new Vector3(), new Vector3(...up)));

interface Flight {
  readonly from: Quaternion;
  readonly to: Quaternion;
  readonly zooms: readonly [from: number, to: number];
  readonly startedAt: number;
  readonly duration: number;
}

/** Which way the camera looks. A quaternion has no poles to stick at, so a ball can be rolled right over its own. */
export class Orbit {
  readonly orientation = new Quaternion();
  zoom = 1;
  #flight: Flight | undefined;
  #board: Board | undefined;
  /** Where it is, or will land. It is nowhere in particular while the user moves it. */
  #camera: Camera | undefined;

  /** The direction from the board to the camera, once it has landed. */
  get toward(): Vector3 {
    return this.#axis(0, 0, 1);
  }

  /** Flies to a camera, or on a new board starts there. */
  goTo({ board, camera }: Shot): void {
    const isNew = board !== this.#board;
    if (!isNew && this.#camera && isSameCamera(camera, this.#camera)) return;
    [this.#board, this.#camera] = [board, camera];
    const to = facing(aimOf(camera));
    const duration = isNew || prefersReducedMotion() ? 0 : 350 + 220 * this.orientation.angleTo(to);
    const zooms = [this.zoom, camera.zoom] as const;
    this.#flight = { from: this.orientation.clone(), to, zooms, startedAt: performance.now(), duration };
    this.advance();
  }

  /** Settles on the nearest camera that an address can hold, if the user has moved it. */
  rest(): Camera | undefined {
    if (this.#camera) return undefined;
    this.#camera = cameraOf({ from: this.toward.toArray(), up: this.#axis(0, 1, 0).toArray() }, this.zoom);
    if (!this.#flight) this.orientation.copy(facing(aimOf(this.#camera)));
    this.zoom = this.#camera.zoom;
    return this.#camera;
  }

  /** Turns the board with the pointer, by angles to the right and downward. */
  drag(form: Board['form'], across: number, down: number): void {
    this.#flight = this.#camera = undefined;
    const turn = (axis: Vector3, angle: number): void => {
      this.orientation.premultiply(new Quaternion().setFromAxisAngle(axis, angle)).normalize();
    };
    if (form === 'ball' || form === 'body') {
      turn(this.#axis(0, 1, 0), -across);
      turn(this.#axis(1, 0, 0), -down);
      return;
    }
    const upright = form === 'drum' && this.#axis(0, 1, 0).y < 0 ? -1 : 1;
    const elevation = Math.asin(clamp(upright * this.toward.y, -1, 1));
    turn(this.#axis(1, 0, 0), elevation - clamp(elevation + down, ELEVATIONS[form][0], ELEVATIONS[form][1]));
    turn(NORTH, -across * upright);
  }

  magnify(factor: number): void {
    this.zoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
    this.#flight &&= { ...this.#flight, zooms: [this.zoom, this.zoom] };
    this.#camera = undefined;
  }

  /** Moves along any flight under way, and says whether there is more of it. */
  advance(): boolean {
    if (!this.#flight) return false;
    const { from, to, zooms, startedAt, duration } = this.#flight;
    const share = duration === 0 ? 1 : Math.min((performance.now() - startedAt) / duration, 1);
    this.orientation.slerpQuaternions(from, to, easeInOut(share));
    this.zoom = zooms[0] + (zooms[1] - zooms[0]) * easeInOut(share);
    if (share === 1) this.#flight = undefined;
    return share < 1;
  }

  #axis(...local: Vec3): Vector3 {
    return new Vector3(...local).applyQuaternion(this.#flight?.to ?? this.orientation);
  }
}
