import { create } from 'zustand';
import type { GameDefinition } from '../../games/definition.ts';
import { makeGame } from '../../games/registry.ts';
import { InputError } from '../../rules/errors.ts';
import { CODECS, readAddress, writeAddress, type Mode, type Session } from './address.ts';
import { notify } from './notices.ts';
import { RESTING_VIEW, type View } from './view.ts';

function tryAddress(hash: string): Session | undefined {
  try {
    return readAddress(hash);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(`That link could not be opened. ${error.message}`);
    return undefined;
  }
}

export const useSession = create<Session>(() => tryAddress(location.hash) ?? readAddress(''));

/** Each mode of each game as it was last left, so that looking at another loses nothing. */
const visited = new Map<string, Session>();

function show(session: Session): void {
  const leaving = useSession.getState();
  visited.set(`${leaving.mode} ${leaving.game.definition.id}`, leaving);
  useSession.setState(session, true);
}

let retry: ReturnType<typeof setTimeout> | undefined;

function record(method: 'pushState' | 'replaceState'): void {
  clearTimeout(retry);
  try {
    history[method](null, '', writeAddress(useSession.getState()));
  } catch {
    // Safari refuses when a slider changes the address too often.
    retry = setTimeout(() => record(method), 1000);
  }
}

/** Changes what is on screen, in a way that Back does not undo. */
export function amend(session: Session): void {
  show(session);
  record('replaceState');
}

/** Goes to a new screen, from which Back returns. */
export function visit(session: Session): void {
  show(session);
  record('pushState');
}

export function amendView(changes: Partial<View>): void {
  const session = useSession.getState();
  amend({ ...session, view: { ...session.view, ...changes } });
}

export function openMode(mode: Mode, definition: GameDefinition): void {
  const { game, mode: current } = useSession.getState();
  const screen = { game: game.definition === definition ? game : makeGame(definition), view: RESTING_VIEW };
  if (current !== mode || game.definition !== definition)
    visit(visited.get(`${mode} ${definition.id}`) ?? CODECS[mode].read(screen, {}));
}

addEventListener('popstate', () => {
  const session = tryAddress(location.hash);
  if (session) show(session);
  else record('replaceState');
});
