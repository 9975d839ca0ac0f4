import { cyclic, groupBy, remembered, unique } from '../base/collections.ts';
import { wrap } from '../base/numbers.ts';
import { pointKey, type Vec3 } from './vector.ts';

/** The corners of a cell as vertex numbers, anticlockwise as seen from outside. */
export type Face = readonly number[];

/** One corner of a cell, or the half-edge that runs from that corner to the next. */
export interface Port {
  readonly cell: number;
  readonly side: number;
  /** The next corner is the one clockwise. A walk comes to such ports only over the seam of a one-sided board. */
  readonly mirrored?: true;
}

/** The same corner, with the edge on its other side. */
const mirror = ({ cell, side, mirrored }: Port): Port => (mirrored ? { cell, side } : { cell, side, mirrored: true });

/** A port's place among those of its cell, of both hands. */
const slotOf = ({ side, mirrored }: Port): number => 2 * side + (mirrored ? 1 : 0);

/** Of the corners that meet at a vertex, the one some steps on from this. */
const roundFrom = (fan: readonly Port[], corner: Port, steps: number): Port =>
  cyclic(fan, fan.findIndex(({ cell }) => cell === corner.cell) + steps);

/** Which cells meet along which edges and at which corners. It holds no coordinates. */
export class CellGraph {
  readonly faces: readonly Face[];
  /** A walk can come home as its own mirror image, as on a Möbius band. */
  readonly oneSided: boolean;
  /** By cell and slot. */
  readonly #twins: readonly (readonly (Port | undefined)[])[];
  /** The same way, once they have been asked for. */
  readonly #fans: (readonly Port[] | undefined)[][];
  readonly #touching: readonly (readonly number[])[];

  constructor(faces: readonly Face[]) {
    this.faces = faces;
    const ports = this.allPorts();
    const keyOf = (from: number, to: number): number => from * ports.length + to;
    const halfEdges = groupBy(ports, (edge) => keyOf(this.#vertex(edge), this.#vertex(this.turn(edge, 1))));
    const twinOf = (edge: Port): Port | undefined => {
      const [from, to] = [this.#vertex(edge), this.#vertex(this.turn(edge, 1))];
      const isOther = ({ cell }: Port): boolean => cell !== edge.cell;
      const alike = halfEdges.get(keyOf(from, to))?.find(isOther);
      return halfEdges.get(keyOf(to, from))?.find(isOther) ?? (alike && mirror(this.turn(alike, 1)));
    };
    this.#twins = faces.map((_, cell) => this.ports(cell).flatMap((edge) => [twinOf(edge), twinOf(mirror(edge))]));
    this.oneSided = ports.some((edge) => this.twin(edge)?.mirrored);
    this.#fans = faces.map(() => []);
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

  /** Those that run anticlockwise. */
  ports(cell: number): Port[] {
    return this.faces[cell]!.map((_, side) => ({ cell, side }));
  }

  /** Those of every cell. */
  allPorts(): Port[] {
    return this.faces.flatMap((_, cell) => this.ports(cell));
  }

  /** Every port that a walk can come to. */
  reachablePorts(): Port[] {
    const ports = this.allPorts();
    return this.oneSided ? [...ports, ...ports.map(mirror)] : ports;
  }

  /** The port some steps further round the same cell. */
  turn({ cell, side, mirrored }: Port, steps: number): Port {
    const sides = this.sides(cell);
    return mirrored ? { cell, side: wrap(side - steps, sides), mirrored } : { cell, side: (side + steps) % sides };
  }

  /** The port that names the same edge anticlockwise. */
  plainEdge(edge: Port): Port {
    return edge.mirrored ? mirror(this.turn(edge, 1)) : edge;
  }

  plainCorner({ cell, side }: Port): Port {
    return { cell, side };
  }

  /** The edge or corner straight across the cell. An odd-sided cell has none. */
  opposite(port: Port): Port | undefined {
    const sides = this.sides(port.cell);
    return sides % 2 === 0 ? this.turn(port, sides / 2) : undefined;
  }

  /** The same edge as the next cell has it. The rim of a board has none. */
  twin(edge: Port): Port | undefined {
    return this.#twins[edge.cell]![slotOf(edge)];
  }

  /**
   * The corner straight ahead on leaving by this one. Where an even number of cells meet, it is
   * the opposite cell's. Otherwise an edge lies ahead, and it is the corner facing that edge's far end.
   */
  beyondCorner(corner: Port): Port | undefined {
    const fan = this.#fan(corner);
    if (!fan) return undefined;
    if (fan.length % 2 === 0) return roundFrom(fan, corner, fan.length / 2);
    const far = this.twin(roundFrom(fan, corner, (fan.length - 1) / 2))!;
    const farFan = this.#fan(far);
    return farFan && farFan.length % 2 === 1 ? roundFrom(farFan, far, (farFan.length + 1) / 2) : undefined;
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
  #fan(corner: Port): readonly Port[] | undefined {
    const known = this.#fans[corner.cell]!;
    if (!(slotOf(corner) in known)) {
      const fan = this.#walkRound(corner);
      known[slotOf(corner)] = fan;
      for (const port of fan ?? []) this.#fans[port.cell]![slotOf(port)] = fan;
    }
    return known[slotOf(corner)];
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
    polygon.map((corner) => remembered(vertices, pointKey(corner), () => vertices.size)),
  );
}
