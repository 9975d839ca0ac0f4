import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Option } from 'commander';
import { InputError } from '../base/errors.ts';
import { range } from '../base/numbers.ts';
import { quoted } from '../base/words.ts';
import { wholeNumber } from './arguments.ts';
import { causeOf } from './output.ts';

export const LOOPBACK = '127.0.0.1';

/** Browser storage belongs to a port, so the usual one is tried first and its neighbours after. */
const USUAL_PORTS = range(20).map((step) => 4610 + step);

export const portOption = (): Option =>
  new Option(
    '--port <n>',
    `serve on this port; 0 takes any free one (default: ${USUAL_PORTS[0]}, or the next free)`,
  ).argParser(wholeNumber('The port', 0, 65_535));

/** Returns the port that it has taken. */
export async function listen(server: Server, address: string, wanted: number | undefined): Promise<number> {
  const ports = wanted === undefined ? USUAL_PORTS : [wanted];
  let cause = '';
  for (const port of ports) {
    try {
      await once(server.listen(port, address), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EADDRNOTAVAIL')
        throw new InputError('bad-argument', `Cannot serve on ${quoted(address)}: it is not this computer’s address.`);
      cause = code === 'EADDRINUSE' ? 'it is in use' : causeOf(error);
    }
  }
  throw new InputError('bad-argument', `Cannot serve on port ${ports[0]}: ${cause}. Choose another with --port.`);
}
