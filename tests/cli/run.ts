import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const CLI = `${ROOT}dist/node/cli.js`;

export const antipode = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });

export const json = (...args) => JSON.parse(antipode(...args, '--json').stdout);
