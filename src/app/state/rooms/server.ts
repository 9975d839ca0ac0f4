import * as v from 'valibot';
import { attempt } from '../../../base/attempt.ts';
import { InputError } from '../../../base/errors.ts';
import { parsePublicAddress } from '../../../base/site.ts';
import { quoted } from '../../../base/words.ts';
import { HOST_CARD, otherVersion, PROTOCOL_VERSION } from '../../../rooms/protocol.ts';
import { parsed } from '../../model/store.ts';
import { SHARED_STORE } from '../browser.ts';

/** A room server that this page may use. */
export interface RoomServer {
  /** Where this page reaches it. */
  readonly server: string;
  /** Where it says that others should. */
  readonly url: string;
}

const KEY = 'antipode.rooms';
const PATIENCE_MS = 8000;

const CHOICES = v.object({ version: v.literal(1), server: v.optional(v.string()), name: v.optional(v.string()) });

/** A static copy of the app may name a server for all its visitors. */
const POINTER = v.object({ server: v.string() });

type Choices = Omit<v.InferOutput<typeof CHOICES>, 'version'>;

/** The server and the name that the user last gave. */
export const roomChoices = (): Choices => parsed(CHOICES, SHARED_STORE.get(KEY)) ?? {};

export function chooseForRooms(changes: Choices): void {
  try {
    SHARED_STORE.set(KEY, JSON.stringify({ ...roomChoices(), ...changes, version: 1 }));
  } catch {
    // They are asked for again next time.
  }
}

const cardAt = (server: string): Promise<string | undefined> =>
  fetch(new URL('rooms.json', server), { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.text())
    .catch(() => undefined);

/** The server is there, but only its own copy of the app may use it. */
export class NotFromHere extends InputError {
  readonly server: string;

  constructor(server: string, message: string) {
    super('bad-argument', message);
    this.server = server;
  }
}

const refusal = (text: string): InputError => new InputError('bad-argument', text);

function checked(server: string, text: string | undefined): RoomServer {
  const card = parsed(HOST_CARD, text);
  if (!card) throw refusal(`No room server answers at ${server}. Check the address, and that it is running.`);
  if (card.version !== PROTOCOL_VERSION) throw refusal(otherVersion(PROTOCOL_VERSION, card.version));
  if (card.admits) return { server, url: card.url };
  throw new NotFromHere(server, `That server admits this page only if it is started with --origin ${location.origin}`);
}

/** Throws an `InputError` that says why a typed address leads to no server for this page. */
export async function reachServer(typed: string): Promise<RoomServer> {
  const text = typed.trim().replace(/^ws(?=s?:)/i, 'http');
  const server = attempt(() => parsePublicAddress(text.includes('://') ? text : `${location.protocol}//${text}`)).value;
  if (!server) throw refusal(`${quoted(typed)} is not a web address.`);
  const card = await cardAt(server);
  if (card === undefined && location.protocol === 'https:' && server.startsWith('http:'))
    throw new NotFromHere(server, 'A page that comes by https can use only a server that does.');
  return checked(server, card);
}

/** The server that has served this page, or else one that has been named. Throws an `InputError` if that cannot be used. */
export async function findServer(): Promise<RoomServer | undefined> {
  const here = new URL('.', location.href).href;
  const own = await cardAt(here);
  if (parsed(HOST_CARD, own)) return checked(here, own);
  const named = roomChoices().server ?? parsed(POINTER, own)?.server;
  if (named !== undefined) return reachServer(named);
  if (own === undefined) throw refusal('The server cannot be reached. Check the connection, or start it again.');
  return undefined;
}
