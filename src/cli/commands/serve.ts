import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { listed, quoted } from '../../base/words.ts';
import { wholeNumber } from '../arguments.ts';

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

async function serve(flags: { port?: number; open: boolean }): Promise<void> {
  const { default: sirv } = await import('sirv');
  // `dev` reads the folder on each request, so a rebuild while serving does not break the page.
  const server = createServer(sirv(fileURLToPath(new URL('../app', import.meta.url)), { dev: true, etag: true }));
  const url = `http://${HOST}:${await listen(server, flags.port === undefined ? USUAL_PORTS : [flags.port])}/`;
  console.log(`Antipode is at ${url} (Ctrl+C stops it)`);
  if (!flags.open) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.error('No browser could be opened; go to that address yourself.'));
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
      const commands = listed(program.commands.map((command) => command.name()));
      if (unknown !== undefined)
        throw new InputError('bad-argument', `There is no command ${quoted(unknown)}. The commands are ${commands}.`);
      await serve(flags);
    });
}
