import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groupBy } from '../../src/base/collections.ts';
import { mean } from '../../src/base/numbers.ts';
import { findGame, loadGame, loadGameInPassing } from '../../src/games/registry.ts';
import { centresOf } from '../../src/geometry/board.ts';
import { circuit, stepsOf } from '../../src/geometry/lines.ts';
import { meshOfBoard } from '../../src/geometry/mesh.ts';
import { importMesh, isMeshFile, makeOff } from '../../src/notation/mesh-file.ts';
import { readGame } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makePgn } from '../../src/notation/pgn/write.ts';
import { parsePosition, parseSetup } from '../../src/notation/position.ts';
import { newRecord } from '../../src/notation/record.ts';
import { symmetriesOf } from '../../src/rules/symmetry.ts';
import { holds } from '../arbitrary.ts';
import released from '../fixtures/mesh1-cube.json';
import { antiprism, box, cone, ring, uvSphere } from '../meshes.ts';
import { contains, refusal, targets } from '../support.ts';

const sample = (name) => readFileSync(new URL(`../fixtures/faults/${name}`, import.meta.url), 'utf8');
const imported = (text) => loadGame(importMesh('a.off', text));
const CUBE = box(1, 1, 1);

test.each([
  ['an antiprism', sample('antiprism12.off'), 48],
  ['a triangulated cylinder', sample('cylinder16-triangulated.off'), 64],
  ['a wide antiprism', antiprism(40), 160],
  ['a cone', cone(50), 100],
  ['a brick', box(2, 3, 5), 8],
])('%s has its symmetries, however many cells lie alike round one', (_, text, count) => {
  expect(symmetriesOf(imported(text))).toHaveLength(count);
});

describe('OFF', () => {
  const cube = sample('cube-noff-dim.off').replace('nOFF\n3', 'OFF');
  const lines = cube.trim().split('\n');
  const [vertices, faces] = [lines.slice(2, 10), lines.slice(10)];
  const withVertices = (keyword, text) => `${keyword}\n8 6 12\n${text}\n${faces.join('\n')}`;

  test.each([
    ...['cube-4off.off', 'cube-noff-dim.off', 'cube-wrapped-face.off'].map(sample),
    cube.replaceAll('\n', ' '),
    cube.replaceAll(' ', '\n'),
    cube.replaceAll('\n', '\r'),
    cube.replace('OFF\n', 'OFF'),
    cube.replace('OFF\n8 6 12', 'off\n8 6'),
    withVertices('OFF', vertices.map((vertex) => `${vertex} 0.5 0.5 0.5`).join('\n')),
    withVertices('STCNOFF', vertices.map((vertex) => `${vertex} 0 0 1\n1 1 1 1 0.5 0.5`).join(' ')),
    withVertices('4nOFF 3', vertices.map((vertex, at) => `${vertex.replaceAll('1', at + 1)} ${at + 1}`).join('\n')),
    `OFF 8 6 12 ${vertices.join(' ')} ${faces.map((face) => `${face} 255 0 0`).join('\n')}`,
  ])('%j is the same cube', (text) => {
    expect(importMesh('a.off', text)).toBe(importMesh('a.off', cube));
  });

  test.each([
    ['nOFF\n4\n8 6 12', /Line 2: a board has 3 dimensions, and this mesh has 4/],
    [sample('cube-4off.off').replace('-1 -1 -1 1', '-1 -1 -1 0'), /Line 3: a vertex’s fourth number/],
    [cube.replace('1 -1 -1\n1 1 -1', '1 -1\n1 1 -1'), /Line 4: a vertex is three numbers, and this has fewer/],
    [cube.replace('4 0 3 2 1', '4 0 3 2'), /Line 11: it ends too soon/],
    ['solid cube\nfacet normal 0 0 1', /Line 1: an OFF file begins with "OFF" or its counts, not "solid"/],
  ])('%j is refused at the line that is wrong', (text, message) => {
    expect(refusal(() => importMesh('a.off', text)).message).toMatch(message);
  });

  test.each([
    ['flat', '81 64 144'],
    ['cylinder', '72 64 136'],
    ['total', '324 256 576'],
    ['jester', '66 100 165'],
    ['3-4-6-4', '72 61 132'],
    ['torus', '64 64 128'],
    ['globe-3', '72 66 136'],
    ['4-6-10', '120 62 180'],
  ])('is written for %s with its vertices, faces and edges: %s', (id, counts) => {
    expect(makeOff(meshOfBoard(loadGame(id).board)).split('\n')[1]).toBe(counts);
  });
});

test.each([
  ['part.STL', 'an STL'],
  ['scan.ply', 'a PLY'],
  ['scene.glb', 'a glTF'],
])('%s is known for a model, and refused with what to do', (name, format) => {
  expect(isMeshFile(name)).toBe(true);
  expect(refusal(() => importMesh(name, new Uint8Array(84)))).toEqual({
    code: 'bad-mesh',
    message: expect.stringMatching(`^This is ${format} model.*Export it as OBJ`),
  });
});

describe('a board’s name', () => {
  test.each(['призма', '立方体 2', 'مكعب', 'घन', 'Würfel-3', '𠮷 a'])(
    '%s is kept, in an id that is safe in a link',
    (name) => {
      const game = loadGame(importMesh(`C:\\boards\\${name.normalize('NFD')}.off`, box(2, 2, 2)));
      expect(game.definition.name).toBe(name);
      expect(game.definition.id).toMatch(/^[\w.-]+$/);
      const pgn = makePgn(newRecord(game, parsePosition(game, 'white: Ra1')));
      expect(readGame(splitGames(pgn)[0]).record.game).toBe(game);
    },
  );

  test('never holds more than letters, digits and spaces, whatever the file was called', () => {
    holds(60, fc.string({ unit: 'binary', maxLength: 60, size: 'max' }), (name) => {
      expect(findGame(importMesh(`${name}.off`, CUBE)).name).toMatch(/^[\p{L}\p{M}\p{N}\p{Join_Control} -]{1,40}$/u);
    });
  });
});

describe('versions', () => {
  test('a file that the first version named well keeps its id', () => {
    expect(importMesh('my cube-2.off', CUBE)).toMatch(/^mesh1\.my_cube-2\./);
    expect(importMesh('cube3.off', box(3, 3, 3))).toBe(released.id.replace('mesh1', 'mesh2'));
  });

  test('an id of the first version keeps its cells', () => {
    const { cells } = loadGame(released.id).board;
    const namesOf = (indices) => indices.map((index) => cells[index].name).join();
    expect(cells.map(({ name, neighbours }) => `${name}:${namesOf(neighbours)}`).join(' ')).toBe(released.cells);
  });

  test('an id of a later version is refused as that', () => {
    expect(refusal(() => findGame(released.id.replace('mesh1', 'mesh3'))).message).toContain('a later version');
  });
});

describe('the axis', () => {
  const ranksOf = ({ board }) => [...groupBy(board.cells, ({ rank }) => rank).values()];

  test('of a cube of nine squares a side goes through the middle of two sides', () => {
    const { board } = imported(box(3, 3, 3));
    for (const [name, height] of Object.entries({ X: -1, Y: 1 })) {
      const round = board.graph.touching(board.find(name).index);
      expect(round.map((cell) => Math.sign(centresOf(board)[cell][1]))).toEqual(Array(8).fill(height));
      expect(new Set(round.map((cell) => board.cells[cell].rank)).size).toBe(2);
    }
  });

  test.each([
    ['a sphere', uvSphere(8, 6), 6, 8],
    ['a finer sphere', uvSphere(32, 16), 32, 16],
    ['a ring', ring(12, 6), 6, 12],
  ])('of %s goes through no cell, and each rank is level', (_, text, ranks, files) => {
    const game = imported(text);
    expect(ranksOf(game).map((rank) => rank.length)).toEqual(Array(ranks).fill(files));
    for (const rank of ranksOf(game)) {
      const heights = rank.map(({ index }) => centresOf(game.board)[index][1]);
      expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(1e-3);
    }
    for (const { title, diagram } of game.definition.card)
      if (diagram && title !== 'Pawn') expect(parseSetup(game, diagram).pieces.size).toBe(1);
  });

  test('through two corners has pawns, which promote beside them', () => {
    const game = imported(uvSphere(8, 6));
    expect(targets(parsePosition(game, 'white: Pc2; black: Nb3 Nd3'), 'c2')).toBe('b3 c3 d3');
    const promoting = (player) => game.board.cells.filter(({ index }) => game.promotes(player, index));
    expect([0, 1].map((player) => promoting(player).map(({ rank }) => rank))).toEqual(
      [6, 1].map((rank) => Array(8).fill(rank)),
    );
  });
});

describe.each([
  ['a cube of nine squares a side', () => imported(box(3, 3, 3))],
  ['that cube in the first version', () => loadGame(released.id)],
  ['a brick', () => imported(box(2, 3, 5))],
  ['a sphere', () => imported(uvSphere(8, 6))],
  ['an antiprism', () => imported(antiprism(12))],
  ...['4-6-10', '4-6-8', '3-3-3-3-4', '3-3-3-3-5'].map((id) => [id, () => loadGame(id)]),
])('on the map of %s', (_, load) => {
  test('the lines stay on the board', () => {
    const { board, lines } = load();
    const outlines = board.cells.map(({ index }) => board.chart.outline(index));
    const isOn = ([x, y]) => [0, -0.04, 0.04].some((by) => outlines.some((outline) => contains(outline, [x + by, y])));
    const points = [...lines.rook, ...lines.bishop]
      .flatMap((line) => stepsOf({ cells: circuit(line), line }))
      .flatMap((step) => board.chart.track(...step).flat());
    expect(points.filter((point) => !isOn(point))).toEqual([]);
  });

  test('the files a to j run from left to right', () => {
    const { cells, chart } = load().board;
    const files = groupBy(
      cells.filter(({ file }) => file <= 'j'),
      ({ file }) => file,
    );
    const places = [...files.values()].map((file) => mean(file.map(({ index }) => chart.centre(index)[0])));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });
});

test('an imported board is one object while it is held, and is freed when it is not', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const [held, passing] = ['held', 'passing'].map((name) => importMesh(`${name}.off`, CUBE));
  const game = loadGame(held);
  const dropped = [loadGame(importMesh('dropped.off', CUBE)), loadGameInPassing(passing)].map(
    (other) => parsePosition(other, 'white: Ra1').moves.length > 0 && new WeakRef(other),
  );
  expect(loadGameInPassing(held)).toBe(loadGameInPassing(held));
  await expect.poll(() => (collect(), dropped.filter((other) => other.deref()).length), { timeout: 30_000 }).toBe(0);
  expect(loadGame(held)).toBe(game);
});
