import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/index.ts';
import { antipode, json, scratch, spawned, spawnedJson } from './run.ts';

test('best and playtest keep to their contract', async () => {
  const best = await json('best', 'flat', '--nodes', '2000', '--position', 'white: Kg6 Ra1; black: Kh8 Pa7 Pb7 Pc7');
  expect(best).toMatchObject({
    move: { from: expect.any(String), to: expect.any(String), san: expect.any(String) },
    mateIn: expect.any(Number),
    depth: expect.any(Number),
  });
  expect(
    (
      await json(
        'best',
        'flat',
        '--option',
        'turns=synchronous',
        '--position',
        'white: Ka1 Rh1; black: Kh8 Pb5; turn: black',
      )
    ).move.from,
  ).toBe('h8');
  const { results, medianLength } = await json('playtest', '5-6-6', '--games', '2', '--nodes', '50', '--threads', '1');
  expect([Object.keys(results), results.white + results.black + results.draw, medianLength > 0]).toEqual([
    ['white', 'black', 'draw'],
    2,
    true,
  ]);
});

test('replay prints the good games, names the bad, and exits 2', async () => {
  const { status, stdout, stderr } = spawned(['replay', '-', '--json'], {
    input: '1. f3 e5 2. g4 Qh4# 0-1\n\n1. e5 *\n\n[Options "turns=synchronous"]\n1. e4 d5 2. exd5 dxe4 *',
  });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^antipode: Game 2, line 3, move 1: "e5" is illegal[^\n]+\n$/),
  ]);
  expect(JSON.parse(stdout)).toMatchObject([
    { game: 'flat', plies: 4, outcome: { winner: 'black', reason: 'checkmate' } },
    { plies: 4, outcome: null, position: expect.stringMatching(/Pd5.*black.*Pe4/) },
  ]);
  const file = join(scratch(), 'game.pgn');
  writeFileSync(file, '1.e4!{x}e5');
  expect((await antipode('replay', file, '--pgn')).stdout).toContain('1. e4 $1 {x} 1... e5 *');
  expect(await antipode('replay', `${file}.none`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('there is no such file'),
  });
  expect((await antipode('replay', join(file, 'inner.pgn'))).stderr).toMatch(
    /: (not a directory|there is no such file)\.\n$/,
  );
});

test('a game that ends in .json is a design', async () => {
  const file = join(scratch(), 'hoppers.json');
  const design = { antipode: 1, board: 'flat', pieces: { G: 'gQ' }, array: 'white: Ka1 Gb1; black: Kh8 Pb5' };
  writeFileSync(file, JSON.stringify(design));
  expect((await json('moves', file)).moves.map(({ san }) => san)).toEqual(['Ka2', 'Kb2', 'Gb6']);
  writeFileSync(file, JSON.stringify({ ...design, pieces: { G: 'gL' } }));
  expect(await antipode('moves', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"pieces\.G", on line 1: .* programs disagree on L/),
  });
});

test('a game that ends in .off is a file', async () => {
  const file = join(scratch(), 'solid.off');
  writeFileSync(file, (await antipode('board', 'truncated octahedron', '--off')).stdout);
  expect(spawnedJson('table', file, 'KRvK').white).toEqual(loadGame('4-6-6').table('KRvK').white);
  expect(await antipode('moves', file)).toMatchObject({ status: 2, stderr: expect.stringContaining('has no array') });
});
