import { BufferAttribute, BufferGeometry, Color } from 'three';
import type { Pose } from '../../geometry/surface.ts';

/** Gathers rings of points into one geometry, so that a whole board or all its trails are one draw call. */
export class MeshBuilder {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colours: number[] = [];
  readonly #indices: number[] = [];
  #colour = [1, 1, 1, 1];

  get vertexCount(): number {
    return this.#positions.length / 3;
  }

  /** Sets the colour of what is added next. */
  paint(colour: string, opacity: number = 1): void {
    this.#colour = [...new Color(colour).toArray(), opacity];
  }

  /** Skins each ring to the next. Rings that run anticlockwise and close inward face the viewer. */
  loft(rings: readonly (readonly Pose[])[]): void {
    const size = rings[0]!.length;
    const first = this.vertexCount;
    for (const ring of rings) {
      for (const { point, normal } of ring) {
        this.#positions.push(...point);
        this.#normals.push(...normal);
        this.#colours.push(...this.#colour);
      }
    }
    for (let start = first; start < first + (rings.length - 1) * size; start += size) {
      for (let step = 0; step < size; step++) {
        const [a, b] = [start + step, start + ((step + 1) % size)];
        this.#indices.push(a, b, b + size, a, b + size, a + size);
      }
    }
  }

  build(): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(this.#positions), 3));
    geometry.setAttribute('normal', new BufferAttribute(new Float32Array(this.#normals), 3));
    geometry.setAttribute('color', new BufferAttribute(new Float32Array(this.#colours), 4));
    return geometry.setIndex(this.#indices);
  }
}
