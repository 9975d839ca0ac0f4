import type { Framed } from '../../../drawing/diagram/frame.ts';
import { sizeAt, svgAt, type Raster } from '../../../drawing/diagram/sizes.ts';

export const urlOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** A picture in pixels. Throws an `InputError` if it cannot be that wide. */
export async function canvasOf(picture: Framed, wanted: number, format: Raster): Promise<CanvasRenderingContext2D> {
  const [width, height] = sizeAt(wanted, picture, format);
  const image = Object.assign(new Image(), { src: urlOf(svgAt(picture, width, height)) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw tooLarge();
  context.drawImage(image, 0, 0, width, height);
  return context;
}

const tooLarge = (): Error => new Error('This browser cannot make a picture so large.');

export const pngOf = ({ canvas }: CanvasRenderingContext2D): Promise<Blob> =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(tooLarge()))));

/** A width as it is typed, such as `2,400 px`. */
export const widthIn = (text: string): number => Number(text.replaceAll(/[\s,]|px$/g, ''));
