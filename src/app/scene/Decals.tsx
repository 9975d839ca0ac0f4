import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { BufferAttribute, BufferGeometry } from 'three';
import { range } from '../../base/numbers.ts';
import type { Pose } from '../../geometry/surface.ts';
import { cross, flatten, normalise, offset, type Vec2 } from '../../geometry/vector.ts';
import { modelOf } from '../picture/glyphs.ts';
import { MARK_STYLES } from '../picture/marks.ts';
import type { Picture } from '../picture/picture.ts';
import {
  Atlas,
  CONTACT_SHADOW,
  faceSticker,
  letterSticker,
  levelSticker,
  loadFont,
  signSticker,
  textSticker,
  type Sticker,
} from './atlas.ts';
import { FIGURE_HEIGHTS, MEDALLION, TOKEN } from './figure-geometry.ts';
import { sizeOn, type Layout } from './layout.ts';
import { gazeOf, leaning, rightOf, standings, type Gaze, type Standing } from './stance.ts';
import { useDisposable } from './use-disposable.ts';

interface Props {
  readonly layout: Layout;
  readonly picture: Picture;
  readonly tokens: boolean;
  readonly names: boolean;
  readonly isDimmed: (cell: number) => boolean;
}

/** A sticker lying on the board, upright to the viewer. */
interface Decal {
  readonly cell: number;
  readonly sticker: Sticker;
  readonly pose: Pose;
  readonly size: number;
  readonly height: number;
  /** To the right and up the screen. */
  readonly shift?: Vec2;
}

const MOST_DECALS = 2048;
const CORNERS: readonly Vec2[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

function letterOn(standing: Standing, gaze: Gaze): Decal {
  const { figure, size } = standing;
  const { foot, axis } = leaning(standing, FIGURE_HEIGHTS.lettered, gaze);
  return {
    cell: figure.cell,
    sticker: letterSticker(figure),
    pose: { point: offset(foot, axis, MEDALLION.centre * size), normal: cross(rightOf(axis, gaze), axis) },
    size: 1.5 * MEDALLION.radius * size,
    height: (MEDALLION.face + 0.01) * size,
  };
}

/** In the order in which they are painted. */
function decalsOf({ layout, picture, tokens, names }: Props, gaze: Gaze): Decal[] {
  const { board, centres, rooms, unit, shape } = layout;
  const pieces = standings(layout, picture);
  const occupied = new Set(picture.figures.map(({ cell }) => cell));
  const on = (cell: number, sticker: Sticker, size: number, height: number): Decal => ({
    cell,
    sticker,
    pose: centres[cell]!,
    size: size * sizeOn(layout, cell),
    height: height * unit,
  });
  // A stack is seen from so low that a mark lying on it would be a sliver, so there it stands up to face the viewer.
  const raised = (decal: Decal): Decal =>
    board.columns.length > 0
      ? { ...decal, pose: { ...decal.pose, normal: gaze.toward }, height: decal.size, size: decal.size * 1.1 }
      : decal;
  const badge = (cell: number, text: string): Decal => ({
    ...on(cell, textSticker(text), 0.62, 0.2),
    shift: [0.36 * unit, 0.36 * unit],
  });

  return [
    ...pieces.map((pose) => ({
      cell: pose.figure.cell,
      sticker: CONTACT_SHADOW,
      pose,
      size: pose.size * (tokens ? 1.2 : 1.05),
      height: 0.004 * unit,
    })),
    ...picture.marks.flatMap(({ cell, kind, colour }) => {
      const { sign, colour: usual } = MARK_STYLES[kind];
      if (!sign) return [];
      const sticker = signSticker(sign, colour ?? usual);
      return [occupied.has(cell) ? on(cell, sticker, 1.2, 0.02) : raised(on(cell, sticker, 1, 0.07))];
    }),
    ...(tokens ? [] : pieces).flatMap((pose) => (modelOf(pose.figure) === 'lettered' ? letterOn(pose, gaze) : [])),
    ...(tokens ? pieces : []).map((pose) => ({
      cell: pose.figure.cell,
      sticker: faceSticker(pose.figure),
      pose,
      size: 0.72 * pose.size,
      height: (TOKEN.height + 0.004) * pose.size,
    })),
    ...(names ? board.places : []).map(({ index, name }): Decal => ({
      ...on(index, textSticker(name), 0.66, 0.11),
      shift: [0, -Math.min(rooms[index]! / 2 - 0.17 * unit, 0.7 * unit)],
    })),
    ...[...(picture.captions ?? [])].map(([cell, text]) =>
      occupied.has(cell) ? badge(cell, text) : raised(on(cell, textSticker(text), 0.8, 0.08)),
    ),
    ...(shape.nesting > 0.5 && !picture.captions ? picture.figures : []).map(({ cell }): Decal => ({
      ...on(cell, levelSticker(board.cells[cell]!.level!), 0.6, 0.3),
      shift: [0.5 * unit, 0.5 * unit],
    })),
  ];
}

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

/** Marks, names, captions, token faces and the shade under each piece, all in one draw call. */
export function Decals(props: Props): ReactElement {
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
  useFrame(({ camera }) => {
    const gaze = gazeOf(camera);
    const decals = decalsOf(props, gaze).filter(
      ({ cell, sticker }) => !props.isDimmed(cell) && (hasFont.current || !sticker.lettered),
    );
    layDecals(geometry, atlas, decals.slice(0, MOST_DECALS), gaze);
  });
  return (
    <mesh geometry={geometry} frustumCulled={false} renderOrder={1}>
      <meshBasicMaterial map={atlas.texture} transparent depthWrite={false} />
    </mesh>
  );
}
