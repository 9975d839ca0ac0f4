import { create } from 'zustand';
import { InputError } from '../../../base/errors.ts';
import { newToken } from '../../../rooms/names.ts';
import type { Screen } from '../../model/address.ts';
import { CONNECTING, socketUrl, type Line, type LineState } from '../../model/rooms/line.ts';
import type { Pass } from '../../model/rooms/passes.ts';
import { useScreen } from '../screen.ts';
import { keepLine } from './lines.ts';
import { passes } from './passes.ts';
import { findServer } from './server.ts';

export interface Visit extends LineState {
  readonly id?: string;
  readonly line?: Line;
  /** The server's address for sharing. */
  readonly url?: string;
}

/** The room that is on screen. It outlives the components that show it, which come and go with the board. */
export const useRoom = create<Visit>(() => CONNECTING);

/** Aborting it leaves the room. */
let leaving: AbortController | undefined;

export const roomOf = (screen: Screen): string | undefined => ('room' in screen ? screen.room?.id : undefined);

async function newPass(id: string): Promise<Pass> {
  const found = await findServer();
  if (!found)
    throw new InputError(
      'bad-argument',
      'This copy of Antipode has no room server. Open the link just as it was sent, at its own address.',
    );
  // Another tab may have come here meanwhile.
  const pass = passes.get(id) ?? { ...found, token: newToken() };
  passes.set(id, pass);
  return pass;
}

/** Connects afresh to the room on screen, and stays for as long as it is there. */
export async function enterRoom(id: string): Promise<void> {
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  const unsubscribe = useScreen.subscribe((screen) => roomOf(screen) !== id && leaving?.abort());
  signal.addEventListener('abort', () => {
    unsubscribe();
    useRoom.setState(CONNECTING, true);
  });
  useRoom.setState({ ...CONNECTING, id }, true);
  try {
    const { server, url, token } = passes.get(id) ?? (await newPass(id));
    if (signal.aborted) return;
    const line = keepLine(socketUrl(server, id), { token }, (state) => useRoom.setState(state), signal);
    useRoom.setState({ line, url });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!signal.aborted) useRoom.setState({ status: 'refused', reason: error.message });
  }
}

/** Enters a room, unless that has been done. */
export function stayInRoom(id: string): void {
  if (useRoom.getState().id !== id && roomOf(useScreen.getState()) === id) void enterRoom(id);
}
