import { range } from '../../base/numbers.ts';
import { polyhedronBoard } from '../../geometry/boards/polyhedron.ts';
import type { Mesh } from '../../geometry/mesh.ts';
import type { Vec3 } from '../../geometry/vector.ts';
import type { GameDefinition } from '../definition.ts';
import { ANY_SOLID_CARD, anySolidRules } from '../families/any-solid.ts';
import { badMesh, checkMesh, MOST_CELLS } from './check.ts';

// An imported board's id holds the whole mesh, so the board goes wherever an id does: into links,
// PGN, saved games and workers. It reads `mesh1.NAME.VERTICES.FACES`, with numbers in base 64.

const PREFIX = 'mesh1.';
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const [COORDINATE_DIGITS, COUNT_DIGITS] = [3, 2];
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

/** The id of a checked mesh of radius 1. */
export function meshId(name: string, { vertices, faces }: Mesh): string {
  const slug = name
    .normalize('NFD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/[^A-Za-z\d-]+/g, '_')
    .slice(0, LONGEST_NAME);
  const coordinates = vertices.flat().map((part) => digitsOf(Math.round((part + 1) * HALF_RANGE), COORDINATE_DIGITS));
  const corners = faces.flatMap((face) => [face.length, ...face]).map((number) => digitsOf(number, COUNT_DIGITS));
  return `${PREFIX}${slug}.${coordinates.join('')}.${corners.join('')}`;
}

export const isMeshId = (id: string): boolean => id.startsWith(PREFIX);

/** An id that has come in a link or a file is checked like any other mesh. */
function parseId(id: string): { name: string; mesh: Mesh } {
  const damaged = badMesh('The imported board is damaged: part of it is missing or changed.');
  const [, slug, coordinates, corners] = /^mesh1\.([\w-]{0,40})\.([\w-]{9,36864})\.([\w-]{2,20000})$/.exec(id) ?? [];
  if (!coordinates || !corners || coordinates.length % (3 * COORDINATE_DIGITS) || corners.length % COUNT_DIGITS)
    throw damaged;

  const parts = numbersIn(coordinates, COORDINATE_DIGITS).map((value) => value / HALF_RANGE - 1);
  const vertices = range(parts.length / 3).map((vertex): Vec3 => [
    parts[3 * vertex]!,
    parts[3 * vertex + 1]!,
    parts[3 * vertex + 2]!,
  ]);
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
    name: slug!.replaceAll('_', ' ').trim() || 'Imported board',
    mesh: checkMesh({ vertices, faces }, (face) => `number ${face + 1}`),
  };
}

const definitions = new Map<string, GameDefinition>();

export function importedGame(id: string): GameDefinition {
  if (!definitions.has(id)) {
    const { name, mesh } = parseId(id);
    definitions.set(id, {
      id,
      name,
      summary: 'An imported mesh.',
      credit:
        'An imported mesh, with John Beasley’s king and rook from Variant Chess 49 (2005). The other pieces are ours.',
      board: () => polyhedronBoard(mesh),
      rules: anySolidRules,
      card: ANY_SOLID_CARD,
    });
  }
  return definitions.get(id)!;
}
