import type { BufferGeometry } from 'three';
import { GROUT } from '../../drawing/palette.ts';
import { centroid, mix } from '../../geometry/vector.ts';
import { facesOf, type Layout } from './layout.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { rings, type ProfilePoint } from './moulding.ts';

interface TileMesh {
  readonly geometry: BufferGeometry;
  /** The vertices of each tile: from `first`, its grout and then, from `face`, its tile. */
  readonly spans: readonly {
    readonly cell: number;
    readonly first: number;
    readonly face: number;
    readonly end: number;
  }[];
}

const GROUT_BED: readonly ProfilePoint[] = [
  [-0.012, -0.04, 0],
  [0.02, -0.04, 0],
];
const BEVEL: readonly ProfilePoint[] = [
  [0.014, -0.042, 2.2],
  [0.032, -0.011, 0.8],
  [0.066, 0, 0],
];
const FLUSH: readonly ProfilePoint[] = [[0, 0, 0]];
/** A tile whose edge has no more points than this is all but flat. */
const FEW_POINTS = 12;

/** Every cell as a bevelled tile whose top is the board's surface, bedded in grout. */
export function tileMesh(layout: Layout): TileMesh {
  const builder = new MeshBuilder();
  const spans = facesOf(layout).flatMap((face) => addTiles(builder, face));
  return { geometry: builder.build(), spans };
}

function addTiles(builder: MeshBuilder, { board, surface, edges, outlines, unit }: Layout): TileMesh['spans'] {
  return outlines.map((outline, cell) => {
    const first = builder.vertexCount;
    builder.paint(GROUT);
    builder.loft(rings(outline, GROUT_BED, unit));
    const face = builder.vertexCount;
    const centre = centroid(surface.corners(cell));
    const shares = !surface.curved || outline.length <= FEW_POINTS ? [0] : [0.72, 0.4, 0];
    const inner = shares.map((share) => edges[cell]!.map((at) => surface.pose({ cell, at: mix(centre, at, share) })));
    builder.loft([...rings(outline, board.look?.rulings ? FLUSH : BEVEL, unit), ...inner]);
    return { cell, first, face, end: builder.vertexCount };
  });
}
