import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { constantBindings } from '../../scripts/constant-bindings.ts';
import { scratch } from '../cli/run.ts';

const SOURCES = {
  'main.mjs': `import { twice as double, count, bump } from './lib.mjs'; import { even } from './even.mjs';
    bump(); console.log(double(2), count, even(3));`,
  'lib.mjs': `const twice = (n) => 2 * n; let count = 0; function bump() { count++; } export { twice, count, bump };`,
  'even.mjs': `import { odd } from './odd.mjs'; const even = (n) => n === 0 || odd(n - 1); export { even };`,
  'odd.mjs': `import { even } from './even.mjs'; const odd = (n) => n !== 0 && even(n - 1); export { odd };`,
};

test('the build copies fixed bindings, and leaves alone those that change or go round in a circle', () => {
  const chunks = Object.entries(SOURCES).map(([fileName, code]) => ({
    type: 'chunk',
    fileName,
    code,
    imports: code.match(/\w+\.mjs/g) ?? [],
  }));
  constantBindings().generateBundle.handler({}, Object.fromEntries(chunks.map((chunk) => [chunk.fileName, chunk])));
  const folder = scratch();
  for (const { fileName, code } of chunks) writeFileSync(join(folder, fileName), code);

  expect(chunks[0].code.match(/(?<=const )\w+/g).toSorted()).toEqual(['bump', 'double', 'even']);
  expect(spawnSync(process.execPath, [join(folder, 'main.mjs')], { encoding: 'utf8' }).stdout).toBe('4 1 false\n');
});
