import * as v from 'valibot';
import { create } from 'zustand';
import { Notes } from '../model/store.ts';
import { TAB_STORE } from '../state/browser.ts';

/** It is the tab's and not the address's, so that a reload keeps it and a link does not pass it on. */
const notes = new Notes(TAB_STORE, 'presenting', v.literal(true), 1);

/** Whether the board is being shown to a room: full screen, with large captions and no panel. */
export const usePresenting = create<boolean>(() => notes.get('now') ?? false);

function setPresenting(on: boolean): void {
  notes.set('now', on || undefined);
  usePresenting.setState(on, true);
}

function stopIfWindowed(): void {
  if (!document.fullscreenElement) stopPresenting();
}

export function startPresenting(): void {
  setPresenting(true);
  document.addEventListener('fullscreenchange', stopIfWindowed);
  // Where full screen is refused, as on some phones, the page still fills its window.
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function stopPresenting(): void {
  setPresenting(false);
  document.removeEventListener('fullscreenchange', stopIfWindowed);
  if (document.fullscreenElement) void document.exitFullscreen();
}
