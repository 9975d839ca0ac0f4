import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { BufferAttribute, BufferGeometry, type Camera } from 'three';
import { range } from '../../base/numbers.ts';
import type { Pose } from '../../geometry/surface.ts';
import { cross, flatten, normalise, offset, type Vec2 } from '../../geometry/vector.ts';
import { Atlas, type Sticker } from './atlas.ts';
import { gazeOf, pixelOf, type Gaze } from './stance.ts';
import { loadFont } from './sticker-art.ts';
import { useDisposable } from './use-disposable.ts';

/** A sticker in its place, upright to the viewer. */
export interface Decal {
  readonly sticker: Sticker;
  readonly pose: Pose;
  readonly size: number;
  readonly height: number;
  /** To the right and up the screen. */
  readonly shift?: Vec2;
}

interface Props {
  /** What to draw in this frame, in the order in which it is painted. */
  readonly decals: (gaze: Gaze, camera: Camera, pixel: number) => readonly Decal[];
  readonly order: number;
  /** Nothing that is drawn earlier hides them. */
  readonly showThrough?: boolean;
}

const MOST_DECALS = 2048;
const CORNERS: readonly Vec2[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

function quadGeometry(): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(MOST_DECALS * 12), 3))
    .setAttribute('uv', new BufferAttribute(new Float32Array(MOST_DECALS * 8), 2))
    .setIndex(range(MOST_DECALS).flatMap((quad) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner)));
}

function layDecals(geometry: BufferGeometry, atlas: Atlas, decals: readonly Decal[], gaze: Gaze): void {
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  atlas.makeRoomFor(decals.map(({ sticker }) => sticker));
  decals.forEach(({ sticker, pose, size, height, shift = [0, 0] }, quad) => {
    const right = normalise(flatten(gaze.right, pose.normal));
    const up = cross(pose.normal, right);
    const centre = offset(pose.point, pose.normal, height);
    const box = atlas.place(sticker);
    CORNERS.forEach(([x, y], corner) => {
      position.setXYZ(
        4 * quad + corner,
        ...offset(offset(centre, right, shift[0] + (x * size) / 2), up, shift[1] + (y * size) / 2),
      );
      uv.setXY(4 * quad + corner, box[x + 1]!, box[y + 2]!);
    });
  });
  position.needsUpdate = uv.needsUpdate = true;
  geometry.setDrawRange(0, 6 * decals.length);
}

/** Any number of flat drawings, in one draw call. */
export function Stickers({ decals, order, showThrough }: Props): ReactElement {
  const atlas = useDisposable(useMemo(() => new Atlas(), []));
  const geometry = useDisposable(useMemo(() => quadGeometry(), []));
  const invalidate = useThree((state) => state.invalidate);
  const hasFont = useRef(false);
  useEffect(() => {
    void loadFont().finally(() => {
      hasFont.current = true;
      invalidate();
    });
  }, [invalidate]);
  useFrame(({ camera, size }) => {
    const gaze = gazeOf(camera);
    const ready = decals(gaze, camera, pixelOf(camera, size.height)).filter(
      ({ sticker }) => hasFont.current || !sticker.lettered,
    );
    layDecals(geometry, atlas, ready.slice(0, MOST_DECALS), gaze);
  });
  return (
    <mesh geometry={geometry} frustumCulled={false} renderOrder={order}>
      <meshBasicMaterial map={atlas.texture} transparent depthWrite={false} depthTest={!showThrough} />
    </mesh>
  );
}
