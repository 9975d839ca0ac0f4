import { CanvasTexture, SRGBColorSpace } from 'three';
import { unique } from '../../base/collections.ts';

/** A small flat drawing, made in a box of 100. Stickers with one key look the same. */
export interface Sticker {
  readonly key: string;
  /** It must not be drawn before its font has loaded, since it is drawn only once. */
  readonly lettered?: boolean;
  draw(pen: CanvasRenderingContext2D): void;
}

const SLOT = 112;
const PADDING = 6;
/** The room left for later pictures, so that the atlas is seldom redrawn. */
const SPARE_SLOTS = 25;

/** One texture that holds every sticker in use, each drawn when it is first wanted. It grows to hold any number. */
export class Atlas {
  readonly #canvas = document.createElement('canvas');
  readonly #pen = this.#canvas.getContext('2d')!;
  readonly #slots = new Map<string, number>();
  #across = 0;
  readonly texture: CanvasTexture;

  constructor() {
    this.texture = Object.assign(new CanvasTexture(this.#canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
    this.#clear(0);
  }

  /** Starts afresh if these stickers would not fit beside those of earlier pictures. */
  makeRoomFor(stickers: readonly Sticker[]): void {
    const keys = unique(stickers.map(({ key }) => key));
    const missing = keys.filter((key) => !this.#slots.has(key));
    if (this.#slots.size + missing.length > this.#across ** 2) this.#clear(keys.length);
  }

  #clear(slotsNeeded: number): void {
    this.#slots.clear();
    this.#across = Math.max(this.#across, Math.ceil(Math.sqrt(slotsNeeded + SPARE_SLOTS)));
    // Setting its size wipes a canvas and resets its pen. The GPU's copy cannot be resized, and is made again.
    this.#canvas.width = this.#canvas.height = SLOT * this.#across;
    Object.assign(this.#pen, { lineJoin: 'round', lineCap: 'round' });
    this.texture.dispose();
  }

  /** A sticker's left, bottom, right and top in the texture. */
  place(sticker: Sticker): [number, number, number, number] {
    const slot = this.#slots.get(sticker.key) ?? this.#slots.size;
    const [x, y] = [(slot % this.#across) * SLOT + PADDING, Math.floor(slot / this.#across) * SLOT + PADDING];
    if (!this.#slots.has(sticker.key)) {
      this.#slots.set(sticker.key, slot);
      this.#pen.setTransform(1, 0, 0, 1, x, y);
      this.#pen.save();
      sticker.draw(this.#pen);
      this.#pen.restore();
      this.texture.needsUpdate = true;
    }
    const size = SLOT * this.#across;
    return [x / size, 1 - (y + 100) / size, (x + 100) / size, 1 - y / size];
  }

  dispose(): void {
    this.texture.dispose();
  }
}
