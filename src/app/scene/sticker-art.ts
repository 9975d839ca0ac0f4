import { cyclic } from '../../base/collections.ts';
import { circle } from '../../drawing/glyph-parts.ts';
import { bearsLetter, GLYPH_STROKE, glyphOf, isDisc, LETTER } from '../../drawing/glyphs.ts';
import { INK, PAPER, pieceColours, sideColours } from '../../drawing/palette.ts';
import type { Figure } from '../../drawing/picture.ts';
import type { Sticker } from './atlas.ts';

export const fontOf = (weight: number, size: number): string => `${weight} ${size}px "Figtree Variable", sans-serif`;

/** Settles when lettering can be drawn in its own typeface, or never will be. */
export const loadFont = (): Promise<unknown> => document.fonts.load(fontOf(650, 62)).catch(() => undefined);

export const signSticker = (sign: string, colour: string): Sticker => ({
  key: `${colour} ${sign}`,
  draw(pen) {
    Object.assign(pen, { fillStyle: colour, strokeStyle: PAPER, lineWidth: 5 });
    pen.stroke(new Path2D(sign));
    pen.fill(new Path2D(sign), 'evenodd');
  },
});

export const textSticker = (text: string): Sticker => ({
  key: `text ${text}`,
  lettered: true,
  draw(pen) {
    Object.assign(pen, {
      fillStyle: INK,
      strokeStyle: PAPER,
      lineWidth: 8,
      textAlign: 'center',
      font: fontOf(650, text.length > 2 ? 46 : 62),
    });
    pen.strokeText(text, 50, 68, 92);
    pen.fillText(text, 50, 68, 92);
  },
});

const LEVEL_COLOURS = ['#8a5a2b', '#0c8457', '#1f63e0', '#c2257a', '#5a3fb5'];

export const levelSticker = (level: number): Sticker => ({
  key: `level ${level}`,
  lettered: true,
  draw(pen) {
    signSticker(circle(50, 50, 46), cyclic(LEVEL_COLOURS, level - 1)).draw(pen);
    Object.assign(pen, { fillStyle: PAPER, textAlign: 'center', font: fontOf(750, 76) });
    pen.fillText(`${level}`, 50, 77);
  },
});

/** The face of a token: the piece in its side's own colour, outlined so that it stands out from a disc of the same. */
export const faceSticker = (figure: Figure): Sticker => ({
  key: `face ${figure.side} ${figure.kind} ${JSON.stringify(figure.look)}`,
  lettered: bearsLetter(figure),
  draw(pen) {
    const { body, detail } = pieceColours(figure);
    const parts = (isDisc(figure) ? [] : glyphOf(figure).parts).map((part) => new Path2D(part));
    Object.assign(pen, { fillStyle: body, strokeStyle: detail, lineWidth: GLYPH_STROKE * 2.8 });
    for (const part of parts) pen.stroke(part);
    for (const part of parts) pen.fill(part);
    pen.lineWidth = GLYPH_STROKE;
    pen.stroke(new Path2D(glyphOf(figure).detail));
    pen.fillStyle = detail;
    pen.fill(new Path2D(glyphOf(figure).inlay));
    if (!bearsLetter(figure)) return;
    Object.assign(pen, { textAlign: 'center', font: fontOf(LETTER.weight, LETTER.size) });
    pen.fillText(figure.kind, LETTER.x, LETTER.baseline);
  },
});

/** The letter on a standing medallion. */
export const letterSticker = ({ kind, side }: Figure): Sticker => ({
  key: `letter ${side} ${kind}`,
  lettered: true,
  draw(pen) {
    Object.assign(pen, { fillStyle: sideColours(side).detail, textAlign: 'center', font: fontOf(LETTER.weight, 96) });
    pen.fillText(kind, 50, 84);
  },
});

/** It sets a pale token off from a pale tile. */
export const TOKEN_RIM: Sticker = {
  key: 'token rim',
  draw(pen) {
    pen.fillStyle = INK;
    pen.fill(new Path2D(circle(50, 50, 50) + circle(50, 50, 45)), 'evenodd');
  },
};

export const CONTACT_SHADOW: Sticker = {
  key: 'contact shadow',
  draw(pen) {
    const fade = pen.createRadialGradient(50, 50, 18, 50, 50, 50);
    fade.addColorStop(0, '#1a100860');
    fade.addColorStop(1, '#1a100800');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 100, 100);
  },
};
