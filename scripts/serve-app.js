import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

/** Serves the built app on a free port, as a user's `antipode` would. npm runs every script from the project's root. */
export async function serveApp() {
  const cli = resolve('dist/node/cli.js');
  const server = spawn(process.execPath, [cli, '--port', '0', '--no-open'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  return { url, stop: () => server.kill() };
}
