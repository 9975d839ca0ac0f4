import { Matrix4, Quaternion, Vector3 } from 'three';
import { clamp } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import type { Vec3 } from '../../geometry/vector.ts';
import type { Aim } from '../picture/aim.ts';
import { easeInOut, prefersStillness } from '../picture/motion.ts';

const NORTH = new Vector3(0, 1, 0);
const ZOOM = { least: 0.6, most: 3 };
/** How far above the horizon a board with a top or an axis can be seen from. */
const ELEVATIONS = { table: [0.12, Math.PI / 2], drum: [-1.3, 1.3] } as const;

const facing = ({ from, up }: Aim): Quaternion =>
  new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(new Vector3(...from), new Vector3(), new Vector3(...up)));

/** Which way the camera looks. A quaternion has no poles to stick at, so a ball can be rolled right over its own. */
export class Orbit {
  readonly orientation = new Quaternion();
  zoom = 1;
  #flight: { from: Quaternion; to: Quaternion; startedAt: number; duration: number } | undefined;

  /** The direction from the board to the camera, once it has landed. */
  get toward(): Vector3 {
    return this.#axis(0, 0, 1);
  }

  jumpTo(aim: Aim): void {
    this.#flight = undefined;
    this.orientation.copy(facing(aim));
    this.zoom = 1;
  }

  flyTo(aim: Aim): void {
    const to = facing(aim);
    const duration = prefersStillness() ? 0 : 350 + 220 * this.orientation.angleTo(to);
    this.#flight = { from: this.orientation.clone(), to, startedAt: performance.now(), duration };
  }

  /** Turns to look from a direction, keeping whichever pole is up. Near a pole, it takes the shortest turn instead. */
  turnToward(from: Vec3): void {
    const up = this.#axis(0, 1, 0);
    const shortest = up.clone().applyQuaternion(new Quaternion().setFromUnitVectors(this.toward, new Vector3(...from)));
    this.flyTo({ from, up: Math.abs(from[1]) > 0.9 ? shortest.toArray() : [0, up.y < -0.05 ? -1 : 1, 0] });
  }

  /** Turns the board with the pointer, by angles to the right and downward. */
  drag(form: Board['form'], across: number, down: number): void {
    this.#flight = undefined;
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
  }

  /** Moves along any flight under way, and says whether there is more of it. */
  advance(): boolean {
    if (!this.#flight) return false;
    const { from, to, startedAt, duration } = this.#flight;
    const share = duration === 0 ? 1 : Math.min((performance.now() - startedAt) / duration, 1);
    this.orientation.slerpQuaternions(from, to, easeInOut(share));
    if (share === 1) this.#flight = undefined;
    return share < 1;
  }

  #axis(...local: Vec3): Vector3 {
    return new Vector3(...local).applyQuaternion(this.#flight?.to ?? this.orientation);
  }
}
