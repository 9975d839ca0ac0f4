import { range } from '../../base/numbers.ts';
import { cellAxis, turningAxis, type Axis } from '../../geometry/boards/axis.ts';
import type { Mesh } from '../../geometry/mesh.ts';
import type { Vec3 } from '../../geometry/vector.ts';
import { badMesh, checkMesh, MOST_CELLS } from './check.ts';

// An imported board's id holds the whole mesh, so the board goes wherever an id does: into links,
// PGN, saved games and workers. It reads `VERSION.NAME.VERTICES.FACES`, with numbers in base 64.
// The cells' names follow from the axis and saved games depend on them, so a version's axis never changes.

const AXES: Readonly<Record<string, (mesh: Mesh) => Axis>> = { mesh1: cellAxis, mesh2: turningAxis };
const ID = /^(mesh1(?=\.[\w-]{0,40}\.)|mesh2)\.([\w-]{0,400})\.([\w-]{9,36864})\.([\w-]{2,20000})$/;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const [COORDINATE_DIGITS, COUNT_DIGITS, LETTER_DIGITS] = [3, 2, 3];
const HALF_RANGE = DIGITS.length ** COORDINATE_DIGITS / 2 - 1;
const LONGEST_NAME = 40;

const digitsOf = (value: number, count: number): string =>
  range(count)
    .map((place) => DIGITS[(value >> (6 * (count - 1 - place))) & 63])
    .join('');

const numbersIn = (text: string, count: number): number[] =>
  range(text.length / count).map((index) =>
    range(count).reduce((value, place) => 64 * value + DIGITS.indexOf(text[index * count + place]!), 0),
  );

/** A name's letters, digits and hyphens, with `_` for whatever is between them. Some scripts spell with joiners. */
const slugOf = (name: string): string =>
  Array.from(name.normalize().replaceAll(/[^\p{L}\p{M}\p{N}\p{Join_Control}-]+/gu, '_'))
    .slice(0, LONGEST_NAME)
    .join('');

/** From `mesh2` on, `__` and three digits stand for a UTF-16 unit that is not ASCII. */
const escaped = (slug: string): string =>
  slug.replaceAll(/[^\w-]/g, (unit) => `__${digitsOf(unit.charCodeAt(0), LETTER_DIGITS)}`);

const unescaped = (slug: string): string =>
  slug.replaceAll(/__([A-P][\w-]{2})/g, (_, digits: string) =>
    String.fromCharCode(...numbersIn(digits, LETTER_DIGITS)),
  );

function verticesIn(coordinates: string): Vec3[] {
  const parts = numbersIn(coordinates, COORDINATE_DIGITS).map((value) => value / HALF_RANGE - 1);
  return range(parts.length / 3).map((vertex) => [parts[3 * vertex]!, parts[3 * vertex + 1]!, parts[3 * vertex + 2]!]);
}

/** The id of a checked mesh of radius 1. It has the earliest version that will do, so that a file keeps the id that it had. */
export function meshId(name: string, { vertices, faces }: Mesh): string {
  const slug = slugOf(name);
  const coordinates = vertices
    .flat()
    .map((part) => digitsOf(Math.round((part + 1) * HALF_RANGE), COORDINATE_DIGITS))
    .join('');
  const corners = faces.flatMap((face) => [face.length, ...face]).map((number) => digitsOf(number, COUNT_DIGITS));

  const rounded = { vertices: verticesIn(coordinates), faces };
  const standsAlike = cellAxis(rounded).poles[0] === turningAxis(rounded).poles[0];
  const version = standsAlike && escaped(slug) === slug ? 'mesh1' : 'mesh2';
  return [version, escaped(slug), coordinates, corners.join('')].join('.');
}

export const isMeshId = (id: string): boolean => /^mesh\d+\./.test(id);

/** An id that has come in a link or a file is checked like any other mesh. */
export function parseMeshId(id: string): { name: string; mesh: Mesh; axisOf: (mesh: Mesh) => Axis } {
  if (!AXES[id.slice(0, id.indexOf('.'))])
    throw badMesh('The board was imported by a later version of Antipode. Update this one to open it.');
  const damaged = badMesh('The imported board is damaged: part of it is missing or changed.');
  const [, version, slug, coordinates, corners] = ID.exec(id) ?? [];
  if (!coordinates || !corners || coordinates.length % (3 * COORDINATE_DIGITS) || corners.length % COUNT_DIGITS)
    throw damaged;

  const vertices = verticesIn(coordinates);
  const faces: number[][] = [];
  for (const numbers = numbersIn(corners, COUNT_DIGITS); numbers.length > 0;) {
    const [sides = 0, ...face] = numbers.splice(0, numbers[0]! + 1);
    if (
      faces.push(face) > MOST_CELLS ||
      sides < 3 ||
      face.length < sides ||
      face.some((vertex) => vertex >= vertices.length)
    )
      throw damaged;
  }
  return {
    name: (version === 'mesh1' ? slug! : slugOf(unescaped(slug!))).replaceAll('_', ' ').trim() || 'Imported board',
    mesh: checkMesh({ vertices, faces }, (face) => `number ${face + 1}`),
    axisOf: AXES[version!]!,
  };
}
