// Compiles the table builder's loops to WebAssembly, and writes them as a module that any bundler or runner can load.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCES = 'src/lab/tables/builder/assembly';
const TARGET = 'src/lab/tables/builder/assembled.js';

/** The builder lays out the memory, so the loops have no allocator, stack or data of their own. */
const FLAGS = `-O3 --noAssert --runtime stub --use abort= --enable simd,threads
  --importMemory --sharedMemory --maximumMemory 65536 --noExportMemory`.split(/\s+/);

async function compile(isNarrow) {
  const { main } = await import('assemblyscript/asc');
  let binary;
  const { error } = await main([`${SOURCES}/index.ts`, ...FLAGS, '--use', `NARROW=${+isNarrow}`, '-o', 'loops'], {
    stderr: process.stderr,
    writeFile: (_, contents) => void (binary = contents),
  });
  if (error) throw error;
  return `() => new Uint8Array([${binary.join()}])`;
}

/** Does nothing if the module is up to date. npm runs every script from the project's root. */
export async function assemble() {
  const hash = createHash('sha256').update(readFileSync('scripts/assemble.js'));
  for (const file of readdirSync(SOURCES)) hash.update(readFileSync(`${SOURCES}/${file}`));
  const heading = `// Made by scripts/assemble.js from ${hash.digest('hex')}\n`;
  if (existsSync(TARGET) && readFileSync(TARGET, 'utf8').startsWith(heading)) return;
  const [narrow, wide] = [await compile(true), await compile(false)];
  writeFileSync(TARGET, `${heading}export const narrowLoops = ${narrow};\nexport const wideLoops = ${wide};\n`);
}
