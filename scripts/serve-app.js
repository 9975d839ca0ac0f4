import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** Serves the built app on a free port, as a user's `antipode` would. */
export async function serveApp() {
  const cli = fileURLToPath(new URL('../dist/node/cli.js', import.meta.url));
  const server = spawn(process.execPath, [cli, '--port', '0', '--no-open'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  return { url, stop: () => server.kill() };
}
