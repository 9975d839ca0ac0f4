import { cyclic, groupBy, unique } from '../base/collections.ts';
import { pointKey, type Vec3 } from './vector.ts';

/** The corners of a cell as vertex numbers, anticlockwise as seen from outside. */
export type Face = readonly number[];

/** One corner of a cell, or the half-edge that runs from that corner to the next. */
export interface Port {
  readonly cell: number;
  readonly side: number;
}

/** Which cells meet along which edges and at which corners. It holds no coordinates. */
export class CellGraph {
  readonly faces: readonly Face[];
  readonly #twins: readonly (readonly (Port | undefined)[])[];
  /** By vertex, once they have been asked for. */
  readonly #fans = new Map<number, readonly Port[] | undefined>();
  readonly #touching: readonly (readonly number[])[];

  constructor(faces: readonly Face[]) {
    this.faces = faces;
    const ports = faces.flatMap((_, cell) => this.ports(cell));
    const ends = (edge: Port): number[] => [this.#vertex(edge), this.#vertex(this.turn(edge, 1))];
    const halfEdges = new Map(ports.map((edge) => [ends(edge).join(), edge]));
    this.#twins = faces.map((_, cell) => this.ports(cell).map((edge) => halfEdges.get(ends(edge).toReversed().join())));
    const atVertex = groupBy(ports, (port) => this.#vertex(port));
    this.#touching = faces.map((face, cell) =>
      unique(face.flatMap((vertex) => atVertex.get(vertex)!.map((port) => port.cell))).filter(
        (other) => other !== cell,
      ),
    );
  }

  sides(cell: number): number {
    return this.faces[cell]!.length;
  }

  ports(cell: number): Port[] {
    return this.faces[cell]!.map((_, side) => ({ cell, side }));
  }

  /** The port some steps further round the same cell. */
  turn({ cell, side }: Port, steps: number): Port {
    return { cell, side: (side + steps) % this.sides(cell) };
  }

  /** The edge or corner straight across the cell. An odd-sided cell has none. */
  opposite(port: Port): Port | undefined {
    const sides = this.sides(port.cell);
    return sides % 2 === 0 ? this.turn(port, sides / 2) : undefined;
  }

  /** The same edge as the next cell has it. The rim of a board has none. */
  twin({ cell, side }: Port): Port | undefined {
    return this.#twins[cell]![side];
  }

  /**
   * The corner straight ahead on leaving by this one. Where an even number of cells meet, it is
   * the opposite cell's. Otherwise an edge lies ahead, and it is the corner facing that edge's far end.
   */
  beyondCorner(corner: Port): Port | undefined {
    const fan = this.#fan(corner);
    if (!fan) return undefined;
    if (fan.length % 2 === 0) return fan[fan.length / 2];
    const farFan = this.#fan(this.twin(fan[(fan.length - 1) / 2]!)!);
    return farFan && farFan.length % 2 === 1 ? farFan[(farFan.length + 1) / 2] : undefined;
  }

  /** The cells that share an edge with this one. */
  neighbours(cell: number): number[] {
    return this.ports(cell).flatMap((edge) => this.twin(edge)?.cell ?? []);
  }

  /** The cells that share an edge or a corner with this one. */
  touching(cell: number): readonly number[] {
    return this.#touching[cell]!;
  }

  #vertex({ cell, side }: Port): number {
    return cyclic(this.faces[cell]!, side);
  }

  /** The corners that meet this one, in order round their vertex. Undefined on the rim. */
  #fan(corner: Port): Port[] | undefined {
    const vertex = this.#vertex(corner);
    if (!this.#fans.has(vertex)) this.#fans.set(vertex, this.#walkRound(corner));
    const fan = this.#fans.get(vertex);
    const first = fan?.findIndex(({ cell }) => cell === corner.cell);
    return fan?.slice(first).concat(fan.slice(0, first));
  }

  #walkRound(corner: Port): Port[] | undefined {
    const fan = [corner];
    for (;;) {
      const twin = this.twin(fan.at(-1)!);
      if (!twin) return undefined;
      if (twin.cell === corner.cell) return fan;
      fan.push(this.turn(twin, 1));
    }
  }
}

/** Numbers the corners of loose polygons so that corners at one point are one vertex. */
export function weld(polygons: readonly (readonly Vec3[])[]): Face[] {
  const vertices = new Map<string, number>();
  return polygons.map((polygon) =>
    polygon.map((corner) => {
      const key = pointKey(corner);
      if (!vertices.has(key)) vertices.set(key, vertices.size);
      return vertices.get(key)!;
    }),
  );
}
