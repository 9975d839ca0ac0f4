import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { antipode, CLI, json } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'antipode-'));
afterAll(() => rmSync(folder, { recursive: true }));

const piped = (input, ...args) => spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8' });

test('best and playtest keep to their contract', () => {
  const best = json('best', 'flat', '--nodes', '2000', '--position', 'white: Kg6 Ra1; black: Kh8 Pa7 Pb7 Pc7');
  expect(best).toMatchObject({
    move: { from: expect.any(String), to: expect.any(String), san: expect.any(String) },
    mateIn: expect.any(Number),
    depth: expect.any(Number),
  });
  expect(
    json('best', 'flat', '--option', 'turns=synchronous', '--position', 'white: Ka1 Rh1; black: Kh8 Pb5; turn: black')
      .move.from,
  ).toBe('h8');
  const { results, medianLength } = json('playtest', '5-6-6', '--games', '2', '--nodes', '200');
  expect([Object.keys(results), results.white + results.black + results.draw, medianLength > 0]).toEqual([
    ['white', 'black', 'draw'],
    2,
    true,
  ]);
});

test('replay prints the good games, names the bad, and exits 2', () => {
  const { status, stdout, stderr } = piped(
    '1. f3 e5 2. g4 Qh4# 0-1\n\n1. e5 *\n\n[Options "turns=synchronous"]\n1. e4 d5 2. exd5 dxe4 *',
    'replay',
    '-',
    '--json',
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^antipode: Game 2, line 3, move 1: "e5" is illegal[^\n]+\n$/),
  ]);
  expect(JSON.parse(stdout)).toMatchObject([
    { game: 'flat', plies: 4, outcome: { winner: 'black', reason: 'checkmate' } },
    { plies: 4, outcome: null, position: expect.stringMatching(/Pd5.*black.*Pe4/) },
  ]);
  expect(piped('1.e4!{x}e5', 'replay', '-', '--pgn').stdout).toContain('1. e4 $1 {x} 1... e5 *');
  expect(antipode('replay', join(folder, 'none.pgn'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('there is no such file'),
  });
});

test('a game that ends in .json is a design', () => {
  const file = join(folder, 'hoppers.json');
  const design = { antipode: 1, board: 'flat', pieces: { G: 'gQ' }, array: 'white: Ka1 Gb1; black: Kh8 Pb5' };
  writeFileSync(file, JSON.stringify(design));
  expect(json('moves', file).moves.map(({ san }) => san)).toEqual(['Ka2', 'Kb2', 'Gb6']);
  writeFileSync(file, JSON.stringify({ ...design, pieces: { G: 'gL' } }));
  expect(antipode('moves', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"pieces\.G", on line 1: .* programs disagree on L/),
  });
});

test('a game that ends in .off is a file', () => {
  const file = join(folder, 'solid.off');
  writeFileSync(file, antipode('board', 'truncated octahedron', '--off').stdout);
  expect(json('table', file, 'KRvK').white).toEqual(json('table', '4-6-6', 'KRvK').white);
  expect(antipode('moves', file)).toMatchObject({ status: 2, stderr: expect.stringContaining('has no array') });
});
