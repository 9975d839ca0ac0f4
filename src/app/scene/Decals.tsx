import type { ReactElement } from 'react';
import { isStack } from '../../geometry/board.ts';
import { cross, offset } from '../../geometry/vector.ts';
import { circle } from '../../drawing/glyph-parts.ts';
import { bearsLetter, isDisc } from '../../drawing/glyphs.ts';
import { MARK_STYLES } from '../../drawing/marks.ts';
import type { Sticker } from './atlas.ts';
import type { Display } from './display.ts';
import { FIGURE_HEIGHTS, TOKEN } from './figure-geometry.ts';
import { facesOf, isFromAbove, sizeOn, type Layout } from './layout.ts';
import { ORDER } from './order.ts';
import { leaning, rightOf, standingsOn, type Gaze, type Standing } from './stance.ts';
import {
  CONTACT_SHADOW,
  faceSticker,
  letterSticker,
  levelSticker,
  signSticker,
  textSticker,
  TOKEN_RIM,
} from './sticker-art.ts';
import { Stickers, type Decal } from './Stickers.tsx';
import { MEDALLION } from './usual-figures.ts';

interface Props extends Display {
  readonly names: boolean;
}

interface CellDecal extends Decal {
  readonly cell: number;
}

const RING = circle(50, 50, 44) + circle(50, 50, 34);

/** A sticker lying on a cell. Its size is a share of a piece's, and its height is in units. */
const onCell = (layout: Layout, cell: number, sticker: Sticker, size: number, height: number): CellDecal => ({
  cell,
  sticker,
  pose: layout.centres[cell]!,
  size: size * sizeOn(layout, cell),
  height: height * layout.unit,
});

/** A stack is seen from so low that a mark lying on it would be a sliver, so there it stands up to face the viewer. */
const raised = (decal: CellDecal, { board }: Layout, gaze: Gaze): CellDecal =>
  isStack(board)
    ? { ...decal, pose: { ...decal.pose, normal: gaze.toward }, height: decal.size, size: decal.size * 1.1 }
    : decal;

const behindFigure = (decal: CellDecal, gaze: Gaze): CellDecal => ({
  ...decal,
  pose: { point: offset(decal.pose.point, gaze.up, 0.36 * decal.size), normal: gaze.toward },
  height: -0.35 * decal.size,
});

function letterOn(standing: Standing, gaze: Gaze): CellDecal {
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

function tokenTop(pose: Standing): CellDecal[] {
  const top = { cell: pose.figure.cell, pose, height: (TOKEN.height + 0.004) * pose.size };
  return [
    { ...top, sticker: TOKEN_RIM, size: 2.06 * TOKEN.radius * pose.size },
    { ...top, sticker: faceSticker(pose.figure), size: (isDisc(pose.figure) ? 0.98 : 0.72) * pose.size },
  ];
}

function signsOf({ layout, picture, tokens }: Display, occupied: ReadonlySet<number>, gaze: Gaze): CellDecal[] {
  return picture.marks.flatMap(({ cell, kind, colour }) => {
    const style = MARK_STYLES[kind];
    // From above a token covers its cell, border and all, so it is ringed instead.
    const sign = style.sign ?? (style.border && isFromAbove(layout) && occupied.has(cell) && RING);
    if (!sign) return [];
    const sticker = signSticker(sign, colour ?? style.colour);
    if (!occupied.has(cell)) return raised(onCell(layout, cell, sticker, 1, 0.07), layout, gaze);
    const decal = onCell(layout, cell, sticker, tokens ? 1.36 : 1.2, 0.02);
    return isStack(layout.board) && !tokens ? behindFigure(decal, gaze) : decal;
  });
}

const namesOf = (layout: Layout): CellDecal[] =>
  layout.board.places.map(({ index, name }) => ({
    ...onCell(layout, index, textSticker(name), 0.66, 0.11),
    shift: [0, -Math.min(layout.rooms[index]! / 2 - 0.17 * layout.unit, 0.7 * layout.unit)],
  }));

/** The picture's captions. If it has none, each piece of a stack that is seen from above wears its level. */
function captionsOf({ layout, picture }: Display, occupied: ReadonlySet<number>, gaze: Gaze): CellDecal[] {
  const { board, unit } = layout;
  if (!picture.captions)
    return (isFromAbove(layout) ? picture.figures : []).map(({ cell }) => ({
      ...onCell(layout, cell, levelSticker(board.cells[cell]!.level!), 0.48, 0.3),
      shift: [0.48 * unit, 0.48 * unit],
    }));
  return [...picture.captions].map(([cell, text]) =>
    occupied.has(cell)
      ? { ...onCell(layout, cell, textSticker(text), 0.62, 0.2), shift: [0.36 * unit, 0.36 * unit] }
      : raised(onCell(layout, cell, textSticker(text), 0.8, 0.08), layout, gaze),
  );
}

/** In the order in which they are painted. */
function decalsOf(props: Props, gaze: Gaze): CellDecal[] {
  const { layout, picture, tokens, names } = props;
  const pieces = standingsOn(layout, picture);
  const occupied = new Set(picture.figures.map(({ cell }) => cell));
  const shadowOf = (pose: Standing): CellDecal => ({
    cell: pose.figure.cell,
    sticker: CONTACT_SHADOW,
    pose,
    size: pose.size * (tokens ? 1.2 : 1.05),
    height: 0.004 * layout.unit,
  });
  return [
    ...pieces.map(shadowOf),
    ...signsOf(props, occupied, gaze),
    ...pieces.flatMap((pose) => (tokens ? tokenTop(pose) : bearsLetter(pose.figure) ? letterOn(pose, gaze) : [])),
    ...(names ? namesOf(layout) : []),
    ...captionsOf(props, occupied, gaze),
  ];
}

/** Marks, names, captions, token faces and the shade under each piece. */
export function Decals(props: Props): ReactElement {
  const decals = (gaze: Gaze): CellDecal[] =>
    facesOf(props.layout)
      .flatMap((layout) => decalsOf({ ...props, layout }, gaze))
      .filter(({ cell }) => !props.isDimmed(cell));
  return <Stickers decals={decals} order={ORDER.decals} />;
}
