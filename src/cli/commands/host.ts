import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import envPaths from 'env-paths';
import { InputError } from '../../base/errors.ts';
import { parsePublicAddress } from '../../base/site.ts';
import { listed, quoted } from '../../base/words.ts';
import { USUAL_LIMITS, type Limits } from '../../rooms/limits.ts';
import { appFiles, publicUrlOption } from '../app-files.ts';
import { collected, wholeNumber } from '../arguments.ts';
import { listen, LOOPBACK, portOption } from '../listening.ts';
import { causeOf, complain, examples, print } from '../output.ts';

interface Flags {
  readonly port?: number;
  readonly address?: string;
  readonly data?: string;
  readonly publicUrl?: string;
  readonly origin?: readonly string[];
  readonly proxy?: readonly string[];
  readonly limit?: readonly string[];
}

function limitsFrom(settings: readonly string[]): Limits {
  const changed = settings.map((setting) => {
    const [name = '', value = ''] = setting.split('=');
    if (Object.hasOwn(USUAL_LIMITS, name)) return [name, wholeNumber(`The limit "${name}"`, 1, 1e6)(value)] as const;
    const names = listed(Object.keys(USUAL_LIMITS));
    throw new InputError('bad-argument', `There is no limit called ${quoted(name)}. The limits are ${names}.`);
  });
  return { ...USUAL_LIMITS, ...Object.fromEntries(changed) };
}

function ipAddress(flag: string, text: string): string {
  if (text === 'localhost') return LOOPBACK;
  if (isIP(text)) return text;
  throw new InputError('bad-argument', `${flag} needs an IP address such as ${LOOPBACK}, not ${quoted(text)}.`);
}

const logFault = (text: string, cause?: unknown): void =>
  complain(`${text}${cause === undefined ? '' : `: ${causeOf(cause).replace(/\.$/, '')}`}.`);

async function host(flags: Flags): Promise<void> {
  const address = ipAddress('--address', flags.address ?? LOOPBACK);
  const settings = {
    limits: limitsFrom(flags.limit ?? []),
    url: flags.publicUrl,
    origins: (flags.origin ?? []).map((origin) => new URL(parsePublicAddress(origin)).origin),
    proxies: (flags.proxy ?? []).map((proxy) => ipAddress('--proxy', proxy)),
  };
  const folder = resolve(flags.data ?? join(envPaths('antipode', { suffix: '' }).data, 'host'));
  // Where there is plenty of memory, V8 otherwise lets a heap grow to several times what it holds.
  setFlagsFromString('--heap-growing-percent=20');
  const { hostServer, Store, urlsOf } = await import('../../host/index.ts');
  const store = await Store.open(folder, logFault).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError('bad-argument', `Cannot keep rooms in ${folder}: ${causeOf(error)}.`);
  });
  const server = await hostServer({ ...settings, store, files: await appFiles(flags.publicUrl), warn: logFault });
  const port = await listen(server, address, flags.port).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void store.close().finally(() => process.exit()));

  const urls = urlsOf(address, port);
  const [first, ...others] = settings.url ? [settings.url, ...urls] : urls;
  const isPrivate = !settings.url && (address.startsWith('127.') || address === '::1');
  const lines = [
    `Antipode is hosting rooms at ${first} (Ctrl+C stops it)`,
    ...others.map((url) => `It is also at ${url}`),
    isPrivate
      ? 'Only this computer can reach it. To let in your network, add --address 0.0.0.0'
      : 'Share that address.',
    `Rooms are kept in ${folder}`,
  ];
  print(lines.join('\n'));
}

export function addHost(program: Command): void {
  program
    .command('host')
    .description('serve the app, and rooms in which people play live or follow a presenter')
    .allowExcessArguments(false)
    .addOption(portOption())
    .option('--address <ip>', `listen on this address; 0.0.0.0 is all of this computer’s (default: ${LOOPBACK})`)
    .option('--data <folder>', 'keep the rooms here (default: with your other programs’ data)')
    .addOption(publicUrlOption())
    .option('--origin <url>', 'let a copy of the app at this address use the rooms (repeatable)', collected)
    .option('--proxy <ip>', 'believe the X-Forwarded-For of a proxy at this address (repeatable)', collected)
    .option('--limit <name=n>', `change a limit (repeatable): ${Object.keys(USUAL_LIMITS).join(', ')}`, collected)
    .addHelpText(
      'after',
      examples(
        'antipode host --address 0.0.0.0',
        `antipode host --public-url https://chess.example --proxy ${LOOPBACK}`,
      ),
    )
    .action(host);
}
