import { counted } from '../../base/words.ts';
import { makePgn, makeSetupPgn } from '../../notation/pgn/write.ts';
import { playersIn, UNFINISHED } from '../../notation/record.ts';
import { readAddress, writeAddress, type Screen } from '../model/address.ts';
import type { LabScreen } from '../model/lab-screen.ts';
import type { Match } from '../model/match.ts';
import { download, fileNameFor } from './download.ts';
import { notify } from './notices.ts';

// "My games". A save never writes over anything: it goes under a new key, and only then is the copy
// that it was made from removed. Two tabs that go on from one game therefore leave two games.

const PREFIX = 'antipode.game.';
const VERSION = 1;

interface Stored {
  readonly version: number;
  readonly address: string;
  /** An ISO date and time. */
  readonly updated: string;
  /** What it is called unless it has been given a `name`, and a few words on how it stands. */
  readonly title: string;
  readonly detail: string;
  readonly name?: string;
}

export interface Shelved {
  readonly key: string;
  /** Exactly as it is stored. */
  readonly text: string;
  /** Undefined if it is damaged, or from a later version. It is then left as it is. */
  readonly game: Stored | undefined;
}

function parseStored(text: string | null): Stored | undefined {
  try {
    const stored = JSON.parse(text ?? '') as Partial<Record<keyof Stored, unknown>>;
    const fields = [stored.address, stored.updated, stored.title, stored.detail, stored.name ?? ''];
    return stored.version === VERSION && fields.every((field) => typeof field === 'string')
      ? (stored as Stored)
      : undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. Throws if storage is blocked. */
export function listShelf(): Shelved[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ key, text: localStorage.getItem(key) ?? '' }))
    .map((entry) => ({ ...entry, game: parseStored(entry.text) }))
    .toSorted((a, b) => (b.game?.updated ?? '~').localeCompare(a.game?.updated ?? '~', 'en'));
}

/** Throws an `InputError` if the game cannot be read. */
export const openShelved = ({ key, game }: Shelved): Screen => ({ ...readAddress(game!.address), key });

export const removeShelved = ({ key }: Shelved): void => localStorage.removeItem(key);

export const restoreShelved = ({ key, text }: Shelved): void => localStorage.setItem(key, text);

export function renameShelved({ key }: Shelved, name: string): void {
  const game = parseStored(localStorage.getItem(key));
  if (game) localStorage.setItem(key, JSON.stringify({ ...game, name: name.trim() || undefined }));
}

/** A game as PGN, or a set-up as a game with no moves. */
export function pgnOf(session: Screen, name?: string): string {
  const hasEvent = session.mode === 'play' && (session.record.tags['Event'] ?? '?') !== '?';
  const event: Record<string, string> = name === undefined ? {} : { [hasEvent ? 'Title' : 'Event']: name };
  if (session.mode === 'play') return makePgn({ ...session.record, tags: { ...session.record.tags, ...event } });
  if (session.mode !== 'lab' || !session.draft) return '';
  const { kind, moves } = session.stipulation;
  return makeSetupPgn(session.game, session.draft, { ...event, Stipulation: `${kind === 'mate' ? '' : 'h'}#${moves}` });
}

function summaryOf(session: Match | LabScreen): Pick<Stored, 'title' | 'detail'> {
  const { name } = session.game.definition;
  if (session.mode === 'lab')
    return { title: `Position on ${name}`, detail: counted(session.draft?.pieces.size ?? 0, 'piece') };
  const { tags, line, result } = session.record;
  const moves = counted(Math.ceil(line.length / session.game.players.length), 'move');
  return { title: playersIn(tags).join(' v ') || name, detail: result === UNFINISHED ? moves : `${moves}, ${result}` };
}

/** Earlier states of a game that has come back by link. They hold nothing that it does not. */
function outgrownBy(address: string): string[] {
  const parts = (text: string): URLSearchParams => new URLSearchParams(text.slice(text.indexOf('?') + 1));
  const now = parts(address);
  return listShelf().flatMap(({ key, game }) => {
    const then = parts(game?.address ?? '');
    const same =
      now.has('thread') && ['thread', 'position', 'options', 'tags'].every((name) => now.get(name) === then.get(name));
    return same && !then.has('result') && `${now.get('moves')} `.startsWith(`${then.get('moves')} `) ? key : [];
  });
}

/** The game that the user was last told could not be saved. */
let warned: string | undefined;

/** Saves a game or set-up, and returns it with its new key. If it cannot be saved, the user is told once, and play goes on. */
export function kept<S extends Match | LabScreen>(session: S, name?: string): S {
  const key = `${PREFIX}${Date.now().toString(36)}${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;
  const address = writeAddress(session);
  try {
    const earlier = session.key === undefined ? outgrownBy(address) : [session.key];
    const before = earlier
      .map((old) => ({ old, game: parseStored(localStorage.getItem(old)) }))
      .filter(({ game }) => game);
    const stored = {
      version: VERSION,
      address,
      updated: new Date().toISOString(),
      ...summaryOf(session),
      name: name ?? before[0]?.game?.name,
    };
    localStorage.setItem(key, JSON.stringify(stored));
    for (const { old } of before) localStorage.removeItem(old);
    warned = undefined;
    return { ...session, key };
  } catch (error) {
    const cause = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    unsaved = session;
    const subject = session.mode === 'play' ? session.thread : session.mode;
    if (warned !== subject)
      notify(
        `This browser’s storage is ${cause}, so this game is not being saved. You can play on.`,
        {
          label: 'Download it',
          run: downloadUnsaved,
        },
        'storage',
      );
    warned = subject;
    return session;
  }
}

/** The latest state that could not be saved, which is what the offer of a download must give. */
let unsaved: Match | LabScreen | undefined;

function downloadUnsaved(): void {
  if (unsaved) download(`${fileNameFor(unsaved.game)}.pgn`, pgnOf(unsaved));
}
