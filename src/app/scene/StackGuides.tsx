import type { ReactElement } from 'react';
import type { Camera } from 'three';
import { clamp } from '../../base/numbers.ts';
import { nestsOf } from '../../geometry/boards/table.ts';
import { FRAME, PAPER } from '../../drawing/palette.ts';
import type { Display } from './display.ts';
import type { Sticker } from './atlas.ts';
import { isFromAbove } from './layout.ts';
import { ORDER } from './order.ts';
import { Shafts } from './Shafts.tsx';
import { intruders, KEY_WIDTH, stackLabels, type Label } from './stack-labels.ts';
import type { Gaze } from './stance.ts';
import { fontOf, levelSticker } from './sticker-art.ts';
import { Stickers, type Decal } from './Stickers.tsx';

interface Props extends Display {
  readonly inPlay: number;
  /** That level has been singled out. */
  readonly alone: boolean;
  /** The page behind the board is dark. */
  readonly dark: boolean;
}

/** A rim in the page's colour keeps lettering whole where it crosses a post. */
const LETTERING = { light: { ink: '#574f46', rim: '#f2ede4' }, dark: { ink: '#d5d0c8', rim: '#2e3139' } };
/** Lettering is this many pixels high, within limits that are in squares. */
const SIZE = { pixels: 15, least: 0.38, most: 0.9 };
/** In pixels, between coordinates. */
const LEAST_GAP = 10;

const lettering = (text: string, { ink, rim }: typeof LETTERING.light): Sticker => ({
  key: `${ink} ${text}`,
  lettered: true,
  draw(pen) {
    // Clear pixels are black, and would darken the rim's edge when the texture is scaled down.
    Object.assign(pen, { fillStyle: rim, globalAlpha: 0.005 });
    pen.fillRect(0, 0, 100, 100);
    Object.assign(pen, { globalAlpha: 1, fillStyle: ink, strokeStyle: rim, lineWidth: 22, lineJoin: 'round' });
    Object.assign(pen, { textAlign: 'center', font: fontOf(650, 76) });
    pen.strokeText(text, 50, 74);
    pen.fillText(text, 50, 74);
  },
});

const keySticker = (levels: number): Sticker => ({
  key: `key ${levels}`,
  draw(pen) {
    Object.assign(pen, { fillStyle: PAPER, strokeStyle: FRAME, lineWidth: 4 });
    pen.fillRect(2, 2, 96, 96);
    for (const { left, foot, width, depth } of nestsOf(levels))
      pen.strokeRect(2 + 96 * left, 98 - 96 * foot, 96 * width, -96 * depth);
  },
});

/** What helps to read a stack: its coordinates, the numbers of its levels, and the shafts of shadows. */
export default function StackGuides({ inPlay, alone, dark, ...display }: Props): ReactElement {
  const { layout, picture } = display;
  const levels = layout.board.columns[0]!.length;
  const lookOf = ({ kind, text }: Label, pixel: number): Pick<Decal, 'sticker' | 'size'> => {
    const size = clamp(SIZE.pixels * pixel, SIZE.least, SIZE.most);
    const plain = lettering(text, LETTERING[dark ? 'dark' : 'light']);
    if (kind === 'coordinate') return { sticker: plain, size };
    if (kind === 'key') return { sticker: keySticker(levels), size: KEY_WIDTH };
    if (isFromAbove(layout))
      return { sticker: levelSticker(Number(text)), size: 0.88 * nestsOf(levels)[0]!.width * KEY_WIDTH };
    return { sticker: Number(text) === inPlay ? levelSticker(inPlay) : plain, size: 1.4 * size };
  };
  const labels = (gaze: Gaze, _camera: Camera, pixel: number): Decal[] =>
    stackLabels(layout, inPlay, gaze, LEAST_GAP * pixel).map((label) => ({
      ...lookOf(label, pixel),
      pose: { point: label.point, normal: gaze.toward },
      height: 0,
    }));
  const badges = (gaze: Gaze, camera: Camera): Decal[] =>
    intruders(display, inPlay, camera).map(({ figure, point, size }) => ({
      sticker: levelSticker(layout.board.places[figure.cell]!.level!),
      pose: { point, normal: gaze.toward },
      size: 0.48 * size,
      height: 0,
      shift: [0.36 * size, -0.12 * size],
    }));
  return (
    <>
      {!alone && layout.shape.nesting === 0 && (
        <>
          <Shafts layout={layout} picture={picture} dark={dark} />
          <Stickers decals={badges} order={ORDER.badges} showThrough />
        </>
      )}
      <Stickers decals={labels} order={ORDER.labels} showThrough />
    </>
  );
}
