import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from './run.ts';

const run = (code) => spawnSync(process.execPath, ['--input-type=module', '-e', code], { cwd: ROOT, encoding: 'utf8' });

test('the README’s library example prints what its comments say', () => {
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync(`${ROOT}README.md`, 'utf8'));
  const promised = [...example.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, output]) => output);
  expect(promised.length).toBeGreaterThan(2);
  expect(run(example)).toMatchObject({ stderr: '', stdout: `${promised.join('\n')}\n` });
});

test('the library exports only what it promises to keep', () => {
  expect(run(`console.log(Object.keys(await import('antipode-chess')).join(' '))`).stdout).toBe(
    'InputError checkClaims listGames loadDesign loadGame loadMesh replay solvePopeye\n',
  );
});
