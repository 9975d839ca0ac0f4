import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { ISOLATING_HEADERS } from '../../base/isolation.ts';
import { wholeNumber } from '../arguments.ts';
import { noSuchCommand } from './help.ts';

const HOST = '127.0.0.1';

/** Browser storage belongs to a port, so the usual one is tried first and its neighbours after. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, step) => 4610 + step);

async function listen(server: Server, ports: readonly number[]): Promise<number> {
  let cause = '';
  for (const port of ports) {
    try {
      await once(server.listen(port, HOST), 'listening');
      const address = server.address();
      return typeof address === 'object' && address ? address.port : port;
    } catch (error) {
      cause = error instanceof Error && error.message.includes('EADDRINUSE') ? 'it is in use' : String(error);
    }
  }
  throw new InputError('bad-argument', `Cannot serve on port ${ports[0]}: ${cause}. Choose another with --port.`);
}

const ISOLATED_NAME = 'antipode-isolated=1';
const ISOLATED = `${ISOLATED_NAME}; Max-Age=34560000; SameSite=Lax; HttpOnly`;

/**
 * A reload that first isolates a tab drops its `history.state`, where a long game may be. So a browser is isolated only
 * from when it opens the app afresh (a reload has `Cache-Control`), and a cookie remembers that it has.
 */
const mayIsolate = ({ headers }: IncomingMessage): boolean =>
  headers.cookie?.includes(ISOLATED_NAME) === true ||
  (headers['sec-fetch-mode'] === 'navigate' && headers['cache-control'] === undefined);

/** Answers with the app's files. A request that goes wrong ends only itself. */
async function appFiles(): Promise<RequestListener> {
  const { default: sirv } = await import('sirv');
  // `dev` reads the folder on each request, so a rebuild while serving does not break the page.
  const send = sirv(fileURLToPath(new URL('../app', import.meta.url)), { dev: true, etag: true });
  return (request, response) => {
    if (mayIsolate(request))
      response.setHeaders(new Map(Object.entries({ ...ISOLATING_HEADERS, 'Set-Cookie': ISOLATED })));
    // A server may ignore ranges. The app asks for none, and sirv misreads several kinds.
    delete request.headers.range;
    // A rebuild may remove a file between its being found and being read.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    try {
      send(request, response);
    } catch {
      response.destroy();
    }
  };
}

/** The launcher starts even where there is no browser, and only its exit status tells. */
async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const launcher = await open(url);
  if (launcher.exitCode === null) await once(launcher, 'exit');
  if (launcher.exitCode !== 0) throw new Error('The launcher failed.');
}

async function serve(flags: { port?: number; open: boolean }): Promise<void> {
  const server = createServer(await appFiles());
  const url = `http://${HOST}:${await listen(server, flags.port === undefined ? USUAL_PORTS : [flags.port])}/`;
  console.log(`Antipode is at ${url} (Ctrl+C stops it)`);
  if (flags.open)
    await openBrowser(url).catch(() => console.error('No browser could be opened; go to that address yourself.'));
}

export function addServe(program: Command): void {
  program
    .option(
      '--port <n>',
      `serve on this port; 0 takes any free one (default: ${USUAL_PORTS[0]}, or the next free)`,
      wholeNumber('The port', 0, 65_535),
    )
    .option('--no-open', 'do not open a browser')
    .allowExcessArguments()
    .action(async (flags: { port?: number; open: boolean }) => {
      const [unknown] = program.args;
      if (unknown !== undefined) throw noSuchCommand(program, unknown);
      await serve(flags);
    });
}
