import { cyclic, unique } from '../base/collections.ts';
import { quoted } from '../base/words.ts';
import { badMesh, checkMesh, MOST_CELLS, MOST_CORNERS } from '../games/meshes/check.ts';
import { meshId } from '../games/meshes/imported.ts';
import { normalised } from '../geometry/boards/polyhedron.ts';
import type { Mesh } from '../geometry/mesh.ts';
import { distance, type Vec3 } from '../geometry/vector.ts';
import { textOf } from './file-text.ts';
import { refuseLargeFile } from './pgn/split.ts';

/** In radii. Corners closer than this are one corner written twice. */
const SAME_CORNER = 1e-4;

interface Row {
  readonly line: number;
  readonly words: readonly string[];
}

/** A mesh as it is written, with the line of each face. */
interface Draft {
  readonly vertices: Vec3[];
  readonly faces: { readonly line: number; readonly corners: readonly number[] }[];
}

export const isMeshFile = (name: string): boolean => /\.(?:off|obj)$/i.test(name);

/** The lines that say something, without their comments. A backslash carries one on to the next. */
function* rowsOf(text: string): Generator<Row, undefined> {
  let [line, carried] = [0, ''];
  for (const [whole] of text.matchAll(/[^\n]*\n?/g)) {
    line++;
    const content = whole.split('#', 1)[0]!.replaceAll('\uFEFF', '').trim();
    carried += ` ${content.replace(/\\$/, '')}`;
    if (content.endsWith('\\')) continue;
    if (carried.trim() !== '') yield { line, words: carried.trim().split(/\s+/) };
    carried = '';
  }
}

function vertexOf({ line }: Row, words: readonly string[]): Vec3 {
  // Some exporters write the decimal comma of their locale.
  const [x, y, z] = [0, 1, 2].map((axis) => {
    const value = Number(words[axis]?.replace(',', '.'));
    if (Number.isFinite(value) && Math.abs(value) < 1e100) return value;
    throw badMesh(
      `Line ${line}: a vertex is three numbers, ${words[axis] === undefined ? 'and this has fewer' : `not ${quoted(words[axis])}`}.`,
    );
  });
  return [x!, y!, z!];
}

function wholeNumberOf({ line }: Row, word: string | undefined): number {
  if (/^[-+]?\d{1,9}$/.test(word ?? '')) return Number(word);
  throw badMesh(`Line ${line}: ${word === undefined ? 'it ends too soon' : `${quoted(word)} is not a whole number`}.`);
}

function addFace({ faces }: Draft, { line }: Row, corners: readonly number[]): void {
  if (faces.push({ line, corners }) > MOST_CELLS)
    throw badMesh(`Line ${line}: a board has ${MOST_CELLS} cells at most, and this face is one more.`);
}

function readObj(text: string): Draft {
  const draft: Draft = { vertices: [], faces: [] };
  for (const row of rowsOf(text)) {
    const [kind, ...words] = row.words;
    if (kind === 'v') draft.vertices.push(vertexOf(row, words));
    if (kind !== 'f') continue;
    // An index counts from 1, or if it is negative, back from the last vertex so far.
    const indices = words.map((word) => wholeNumberOf(row, word.split('/')[0]));
    addFace(
      draft,
      row,
      indices.map((index) => (index < 0 ? draft.vertices.length + index : index - 1)),
    );
  }
  return draft;
}

function readOff(text: string): Draft {
  const draft: Draft = { vertices: [], faces: [] };
  const rows = rowsOf(text);
  const next = (what: string): Row => {
    const row = rows.next().value;
    if (!row) throw badMesh(`The file ends before ${what}.`);
    return row;
  };

  const first = next('its counts of vertices and faces');
  const heading = first.words.join(' ').replace(/^(?:ST)?C?N?OFF ?/i, '');
  if (/^BINARY/i.test(heading)) throw badMesh('Binary OFF is not read. Save the mesh as text.');
  const counts = heading === '' ? next('its counts of vertices and faces') : { ...first, words: heading.split(' ') };
  const [vertices, faces] = [0, 1].map((index) => wholeNumberOf(counts, counts.words[index]));

  for (let count = 1; count <= vertices!; count++) {
    const row = next(`vertex ${count} of ${vertices}`);
    draft.vertices.push(vertexOf(row, row.words));
  }
  for (let count = 1; count <= faces!; count++) {
    const row = next(`face ${count} of ${faces}`);
    const sides = wholeNumberOf(row, row.words[0]);
    // Antiprism colours vertices and edges by listing them as faces with one or two corners.
    if (sides !== 1 && sides !== 2)
      addFace(
        draft,
        row,
        Array.from({ length: Math.min(sides, row.words.length) }, (_, corner) =>
          wholeNumberOf(row, row.words[corner + 1]),
        ),
      );
  }
  return draft;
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

/** Reads an OFF or OBJ file, and returns the id of its board. Throws an `InputError` with the cause and the place. */
export function importMesh(fileName: string, file: string | Uint8Array): string {
  refuseLargeFile(file.length);
  const text = textOf(file, 'bad-mesh');
  const draft = /\.obj$/i.test(fileName) ? readObj(text) : readOff(text);
  if (draft.faces.length === 0) throw badMesh('The file has no faces.');
  const mesh = checkMesh(welded(draft), (face) => `line ${draft.faces[face]!.line}`);
  return meshId(fileName.replace(/^.*[\\/]/, '').replace(/\.\w+$/, ''), mesh);
}

export function makeOff({ vertices, faces }: Mesh): string {
  const rows = [
    ...vertices.map((vertex) => vertex.map((part) => part.toFixed(9))),
    ...faces.map((face) => [face.length, ...face]),
  ];
  return [
    'OFF',
    `${vertices.length} ${faces.length} ${faces.flat().length >> 1}`,
    ...rows.map((row) => row.join(' ')),
  ].join('\n');
}
