import type { Pose } from '../../geometry/surface.ts';
import { normalise, offset, subtract } from '../../geometry/vector.ts';
import { insetLoop } from './layout.ts';

/** A ring of a profile: how far in and up it lies, in units, and how far its normal tips outward. */
export type ProfilePoint = readonly [inset: number, height: number, tip: number];

/** The rings of a moulding that runs round a loop. */
export function rings(loop: readonly Pose[], profile: readonly ProfilePoint[], unit: number): Pose[][] {
  const inward = insetLoop(loop, 1, 0).map(({ point }, index) => normalise(subtract(point, loop[index]!.point)));
  return profile.map(([inset, height, tip]) =>
    insetLoop(loop, inset * unit, height * unit).map(({ point, normal }, index) => ({
      point,
      normal: normalise(offset(normal, inward[index]!, -tip)),
    })),
  );
}
