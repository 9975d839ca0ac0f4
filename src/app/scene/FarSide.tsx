import { useMemo, type ReactElement } from 'react';
import { GreaterDepth, type Camera } from 'three';
import { clamp } from '../../base/numbers.ts';
import { circle } from '../../drawing/glyph-parts.ts';
import { MARK_STYLES } from '../../drawing/marks.ts';
import { PAPER } from '../../drawing/palette.ts';
import type { Figure } from '../../drawing/picture.ts';
import type { Display } from './display.ts';
import type { Sticker } from './atlas.ts';
import { dashedGeometry } from './dashes.ts';
import { ghostsOf } from './ghosts.ts';
import { ORDER } from './order.ts';
import type { Gaze } from './stance.ts';
import { faceSticker } from './sticker-art.ts';
import { Stickers, type Decal } from './Stickers.tsx';
import { useDisposable } from './use-disposable.ts';

const BUBBLE = { fill: '#dde9f0a0', edge: '#3c5566' };
const GHOST_OPACITY = 0.8;
/** A ghost is as many pixels across as it needs to be named, within limits that are in units. */
const GHOST_WIDTH = { pixels: 27, least: 0.62, most: 0.88 };

/** Fades what has been drawn as one thing, so that its parts do not show through each other. */
function fade(pen: CanvasRenderingContext2D): void {
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = `rgb(0 0 0 / ${1 - GHOST_OPACITY})`;
  pen.fillRect(0, 0, 100, 100);
}

/** A piece's glyph in a broken ring, which nothing on the near side has. */
function ghostSticker(figure: Figure): Sticker {
  const face = faceSticker(figure);
  return {
    ...face,
    draw(pen) {
      const ring = new Path2D(circle(50, 50, 47));
      pen.save();
      Object.assign(pen, { fillStyle: BUBBLE.fill, strokeStyle: BUBBLE.edge, lineWidth: 3.5 });
      pen.fill(ring);
      pen.setLineDash([9, 9.46]);
      pen.stroke(ring);
      pen.restore();
      pen.save();
      pen.transform(0.78, 0, 0, 0.78, 11, 9);
      face.draw(pen);
      pen.restore();
      fade(pen);
    },
  };
}

/** A sign that is solid on the near side is hatched on the far. */
const hatchedSticker = (sign: string, colour: string): Sticker => ({
  key: `${colour} ${sign}`,
  draw(pen) {
    const path = new Path2D(sign);
    Object.assign(pen, { fillStyle: PAPER, strokeStyle: colour, lineWidth: 3 });
    pen.fill(path, 'evenodd');
    pen.stroke(path);
    pen.clip(path, 'evenodd');
    pen.lineWidth = 3.4;
    pen.stroke(new Path2D(Array.from({ length: 21 }, (_, line) => `M${10 * line} 0l-100 100`).join('')));
  },
});

function decalsOf(display: Display, gaze: Gaze, camera: Camera, pixel: number): Decal[] {
  const { unit } = display.layout;
  const width = clamp(GHOST_WIDTH.pixels * pixel, GHOST_WIDTH.least * unit, GHOST_WIDTH.most * unit);
  return ghostsOf(display, camera, width).flatMap(({ figure, signs, point }) => {
    const spot = { pose: { point, normal: gaze.toward }, height: 0 };
    return [
      ...(figure ? [{ ...spot, sticker: ghostSticker(figure), size: width }] : []),
      ...signs.map(({ kind, colour }) => ({
        ...spot,
        sticker: hatchedSticker(MARK_STYLES[kind].sign!, colour ?? MARK_STYLES[kind].colour),
        size: width * (figure ? 1.3 : 1.1),
      })),
    ];
  });
}

/** The pieces, marks and trails that the board hides. They are drawn over its tiles, and under all that is on them. */
export default function FarSide(display: Display): ReactElement {
  const { layout, picture } = display;
  const { trails, marks } = picture;
  const dashes = useDisposable(useMemo(() => dashedGeometry(layout, { trails, marks }), [layout, trails, marks]));
  return (
    <>
      <mesh geometry={dashes} frustumCulled={false} renderOrder={ORDER.farLines}>
        <meshBasicMaterial vertexColors transparent depthWrite={false} depthFunc={GreaterDepth} />
      </mesh>
      <Stickers
        decals={(gaze, camera, pixel) => decalsOf(display, gaze, camera, pixel)}
        order={ORDER.ghosts}
        showThrough
      />
    </>
  );
}
