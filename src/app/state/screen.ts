import { create } from 'zustand';
import type { GameDefinition } from '../../games/definition.ts';
import { makeGame } from '../../games/registry.ts';
import {
  LONGEST_LINK,
  readAddress,
  readLink,
  screenOf,
  writeAddress,
  type Mode,
  type Screen,
} from '../model/address.ts';
import { posed } from '../model/posed.ts';
import type { View } from '../model/view.ts';
import { notify } from './notices.ts';

/** What the browser keeps with a page of its history, and does not put in a link. */
interface Bookmark {
  /** Where the game is saved. */
  readonly key?: string | undefined;
  /** The address of a game too long for the address bar. */
  readonly address?: string;
}

function tryAddress(): Screen | undefined {
  const { key, address } = (history.state ?? {}) as Bookmark;
  try {
    return { ...(address === undefined ? readLink(location.hash) : readAddress(address)), key };
  } catch (error) {
    notify(`That link could not be opened. ${(error as Error).message}`, undefined, 'link');
    return undefined;
  }
}

export const useScreen = create<Screen>(() => tryAddress() ?? readAddress(''));

/** Each mode of each game as it was last left, so that looking at another loses nothing. */
const visited = new Map<string, Screen>();

function show(session: Screen): void {
  const leaving = useScreen.getState();
  visited.set(`${leaving.mode} ${leaving.game.definition.id}`, leaving);
  useScreen.setState(session, true);
}

/** Shows another screen, to which a bad link's notice no longer applies. */
function arrive(session: Screen): void {
  notify(undefined, undefined, 'link');
  show(session);
}

let retry: ReturnType<typeof setTimeout> | undefined;

function record(method: 'pushState' | 'replaceState'): void {
  clearTimeout(retry);
  const session = useScreen.getState();
  const address = writeAddress(session);
  const fits = address.length <= LONGEST_LINK;
  try {
    history[method](
      { key: session.key, ...(!fits && { address }) } satisfies Bookmark,
      '',
      fits ? address : address.split('?')[0],
    );
  } catch {
    // Safari refuses when a slider changes the address too often.
    retry = setTimeout(() => record(method), 1000);
  }
}

/** Changes what is on screen, in a way that Back does not undo. */
export function amend(session: Screen): void {
  show(session);
  record('replaceState');
}

/** Goes to a new screen, from which Back returns. */
export function visit(session: Screen): void {
  arrive(session);
  record('pushState');
}

export function amendView(changes: Partial<View>): void {
  const session = useScreen.getState();
  amend({ ...session, view: { ...session.view, ...changes } });
}

/** The rule options come along to another mode of the same game, but the way of taking turns belongs to Play. */
export function openMode(mode: Mode, definition: GameDefinition): void {
  const { game, mode: current } = useScreen.getState();
  const screen = posed(
    makeGame(definition, game.definition === definition ? { ...game.options, turns: 'alternate' } : {}),
  );
  if (current !== mode || game.definition !== definition)
    visit(visited.get(`${mode} ${definition.id}`) ?? screenOf(mode, screen));
}

/** A link to what is on screen, or nothing if it would be too long. */
export function currentLink(): string | undefined {
  const address = writeAddress(useScreen.getState(), true);
  if (address.length <= LONGEST_LINK) return new URL(address, location.href).href;
  notify(`A link has ${LONGEST_LINK / 1000} kB at most, and this game needs more. Export it as PGN instead.`);
  return undefined;
}

addEventListener('popstate', () => {
  const session = tryAddress();
  if (session) arrive(session);
  else record('replaceState');
});
