import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTableFile, readHeader, readTableFile, writeTableFile } from '../../src/node/table-file.ts';
import references from '../fixtures/tables.json';
import { ROOT, scratch, spawned } from './run.ts';

function withShelf() {
  const folder = scratch();
  const run = (command, shelf = folder) =>
    spawned(command.split(' '), { env: { ...process.env, ANTIPODE_TABLES: shelf } });
  const pathOf = (material) =>
    join(
      folder,
      readdirSync(folder).find((file) => file.startsWith(`${material}.`)),
    );
  return { folder, run, json: (command) => JSON.parse(run(`${command} --json`).stdout), pathOf };
}

function referenceOf(id, wanted) {
  const { white, black } = references.find(({ game, material }) => game === id && material === wanted);
  return { white, black };
}

test('three threads give the reference’s figures', () => {
  const { json, folder } = withShelf();
  expect(json('table flat KQvKR --threads 3 --no-cache')).toMatchObject(referenceOf('flat', 'KQvKR'));
  expect(readdirSync(folder)).toEqual([]);
});

test('two threads agree with one on a table with en passant', () => {
  const { json } = withShelf();
  const [alone, helped] = [1, 2].map((threads) => json(`table rectangle-4x7 KPvKP --threads ${threads} --no-cache`));
  expect(helped).toEqual({ ...alone, seconds: helped.seconds });
});

test('finished tables are read again, and only those that are missing or damaged are built', () => {
  const { json, pathOf } = withShelf();
  json('table 4-6-10 KRvKR --threads 1');
  const [kept, whole] = [statSync(pathOf('KvK')).ino, readFileSync(pathOf('KRvK'))];
  writeFileSync(pathOf('KRvK'), whole.with(whole.length >> 1, whole[whole.length >> 1] ^ 1));
  writeFileSync(pathOf('KRvKR'), readFileSync(pathOf('KRvKR')).subarray(0, -100));

  expect(json('table 4-6-10 KRvKR --threads 1')).toMatchObject(referenceOf('4-6-10', 'KRvKR'));
  expect([statSync(pathOf('KvK')).ino, readFileSync(pathOf('KRvK'))]).toEqual([kept, whole]);
  expect(json('table 4-6-10 KRvK --verify')).toMatchObject(referenceOf('4-6-10', 'KRvK'));
});

test('a question to a kept table reads only the blocks that it needs, and mends the table if one is damaged', () => {
  const { json, pathOf } = withShelf();
  const probe = 'probe 4-6-10 --position white:Ka1,Rb1;black:Kc4,Rf4 --threads 1';
  const answer = json(probe);
  const [path, whole] = [pathOf('KRvKR'), readFileSync(pathOf('KRvKR'))];
  const { offsets } = readHeader(path);
  expect(json(probe)).toEqual(answer);

  const damaged = Buffer.from(whole).fill(0, 0, offsets.at(-1));
  writeFileSync(path, damaged);
  expect(json('table 4-6-10 KRvKR')).toMatchObject(referenceOf('4-6-10', 'KRvKR'));
  expect(readFileSync(path).equals(damaged)).toBe(true);
  expect(json(probe)).toEqual(answer);
  expect(readFileSync(path).equals(whole)).toBe(true);
});

test('a file gives back its entries whole or a block at a time, of either width', async () => {
  for (const Entries of [Uint8Array, Uint16Array]) {
    const [path, entries] = [join(scratch(), 'table'), Entries.from({ length: 300_000 }, (_, entry) => entry % 301)];
    await writeTableFile(path, { version: 0, game: '', material: [], summary: [] }, entries);
    expect(
      Buffer.compare(Buffer.from(readTableFile(path, entries.length).entries.buffer), Buffer.from(entries.buffer)),
    ).toBe(0);

    const opened = openTableFile(path, entries.length);
    opened.fetch(299_999);
    expect([opened.entries[1], opened.entries[299_999]]).toEqual([0, entries[299_999]]);
    expect(() => openTableFile(path, 2 * entries.length)).toThrow('another size');
  }
});

test('a table is kept by its rules, and the list and clearing touch nothing else', () => {
  const { json, run, folder } = withShelf();
  writeFileSync(join(folder, 'notes.table'), 'mine');
  writeFileSync(join(folder, `KQvK.${'0'.repeat(24)}.table.77.part`), 'half');
  const [usual, short] = ['', ' --piece R=R2'].map((piece) => json(`table 4-6-8 RvK${piece}`).white);
  expect(short).not.toEqual(usual);
  expect(json('cache').tables.map(({ game, material }) => `${game} ${material}`)).toEqual([
    '4-6-8 Kv',
    '4-6-8 RvK',
    '4-6-8 R=R2 RvK',
    'null KQvK',
  ]);
  expect(run('cache --clear').stdout).toMatch(/^Deleted 4 tables/);
  expect(readdirSync(folder)).toEqual(['notes.table']);
});

test('a folder that cannot be written costs a warning, and not the answer', () => {
  const { run, folder } = withShelf();
  writeFileSync(join(folder, 'file'), '');
  const { status, stdout, stderr } = run('table 4-6-8 RvK', join(folder, 'file', 'tables'));
  expect([status, stdout]).toEqual([0, expect.stringContaining('always wins')]);
  expect(stderr).toMatch(/^antipode: The tables could not be kept in .*: not a directory\.\n$/);
});

test('under Node the library builds on threads, and a cancelled build leaves none running', () => {
  const script = `
    import { loadGame } from 'antipode-chess';
    const [game, stop] = [loadGame('4-6-10'), new AbortController()];
    let threads = 0;
    process.on('worker', () => threads++);
    const onProgress = ({ table }) => table === 'KRNvKR' && stop.abort('enough');
    console.log(await game.tableAsync('KRNvKR', { threads: 2, signal: stop.signal, onProgress }).catch(String), threads);`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(stdout).toBe('enough 1\n');
});
