import { attempt } from '../base/attempt.ts';
import { cyclic, unique } from '../base/collections.ts';
import { badMesh, checkMesh, MOST_CORNERS } from '../games/meshes/check.ts';
import { meshId } from '../games/meshes/id.ts';
import { normalised } from '../geometry/boards/polyhedron.ts';
import type { Mesh } from '../geometry/mesh.ts';
import { distance, type Vec3 } from '../geometry/vector.ts';
import { textOf } from './file-text.ts';
import type { Draft } from './meshes/draft.ts';
import { readObj } from './meshes/obj.ts';
import { readOff } from './meshes/off.ts';
import { refuseLargeFile } from './pgn/split.ts';

/** In radii. Corners closer than this are one corner written twice. */
const SAME_CORNER = 1e-4;

/** Formats that are not read, by their endings. */
const OTHER_FORMATS: Readonly<Record<string, string>> = {
  stl: 'an STL',
  ply: 'a PLY',
  gltf: 'a glTF',
  glb: 'a glTF',
  fbx: 'an FBX',
  dae: 'a COLLADA',
  '3ds': 'a 3DS',
  '3mf': 'a 3MF',
  amf: 'an AMF',
  blend: 'a Blender',
  skp: 'a SketchUp',
  step: 'a STEP',
  stp: 'a STEP',
  usd: 'a USD',
  usda: 'a USD',
  usdc: 'a USD',
  usdz: 'a USD',
  wrl: 'a VRML',
  x3d: 'an X3D',
};

const endingOf = (name: string): string => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

/** Whether a file is a 3D model, even one that `importMesh` can only explain and refuse. */
export const isMeshFile = (name: string): boolean =>
  ['off', 'obj', ...Object.keys(OTHER_FORMATS)].includes(endingOf(name));

function refuseOtherFormat(ending: string): void {
  if (Object.hasOwn(OTHER_FORMATS, ending))
    throw badMesh(
      `This is ${OTHER_FORMATS[ending]} model, and a board is read from OFF or OBJ. Export it as OBJ from a program such as Blender. Each face becomes a cell, so first join any triangles back into polygons.`,
    );
}

/** Drops the vertices that no face uses, and joins those that are written more than once. */
function welded({ vertices, faces }: Draft): Mesh {
  for (const { line, corners } of faces) {
    if (corners.some((corner) => !vertices[corner]))
      throw badMesh(`Line ${line}: the face uses a vertex that is not among the file’s ${vertices.length}.`);
    if (corners.length < 3 || corners.length >= MOST_CORNERS)
      throw badMesh(`Line ${line}: a face has from 3 to ${MOST_CORNERS - 1} corners, and this has ${corners.length}.`);
  }
  const used = unique(faces.flatMap(({ corners }) => corners));
  if (used.length > 2 * MOST_CORNERS) throw badMesh(`A board has ${MOST_CORNERS} corners at most, and this has more.`);

  const kept: Vec3[] = [];
  const { vertices: points } = normalised({ vertices: used.map((vertex) => vertices[vertex]!), faces: [] });
  const places = new Map(
    points.map((point, index) => {
      const same = kept.findIndex((other) => distance(point, other) < SAME_CORNER);
      return [used[index]!, same < 0 ? kept.push(point) - 1 : same];
    }),
  );
  if (kept.length > MOST_CORNERS) throw badMesh(`A board has ${MOST_CORNERS} corners at most, and this has more.`);
  const rings = faces.map(({ corners }) => corners.map((corner) => places.get(corner)!));
  return normalised({
    vertices: kept,
    faces: rings.map((ring) => ring.filter((corner, side) => corner !== cyclic(ring, side + 1))),
  });
}

function checked(draft: Draft): Mesh {
  if (draft.faces.length === 0) throw badMesh('The file has no faces.');
  return checkMesh(welded(draft), (face) => `line ${draft.faces[face]!.line}`);
}

/** Reads an OFF or OBJ file, and returns the id of its board. Throws an `InputError` with the cause and the place. */
export function importMesh(fileName: string, file: string | Uint8Array): string {
  refuseOtherFormat(endingOf(fileName));
  refuseLargeFile(file.length);
  const text = textOf(file, 'bad-mesh');
  const [likeliest, other] = endingOf(fileName) === 'obj' ? [readObj(text)] : readOff(text);
  const { value, fault } = attempt(() => checked(likeliest!));
  const mesh = value ?? (other && attempt(() => checked(other)).value);
  if (!mesh) throw badMesh(fault!);
  return meshId(fileName.replace(/^.*[\\/]/, '').replace(/\.\w+$/, ''), mesh);
}

export function makeOff({ vertices, faces }: Mesh): string {
  const rows = [
    ...vertices.map((vertex) => vertex.map((part) => part.toFixed(9))),
    ...faces.map((face) => [face.length, ...face]),
  ];
  const edges = faces.flatMap((face) =>
    face.map((corner, side) => [corner, cyclic(face, side + 1)].toSorted((a, b) => a - b).join()),
  );
  const counts = [vertices.length, faces.length, unique(edges).length];
  return [['OFF'], counts, ...rows].map((row) => row.join(' ')).join('\n');
}
