// Installs the project's packages if they are missing or the lock file has changed. It runs before any of them exists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24)) {
  console.error(
    `Antipode needs Node 20 from 20.19, 22 from 22.12, or 24 or later, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const isInstalled = ([folder, { version, optional }]) =>
  folder === '' ||
  optional ||
  (existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version);

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.error('Installing packages…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
