import { create } from 'zustand';

/** Whether the board is being shown to a room: full screen, with large captions and no panel. */
export const usePresenting = create<boolean>(() => false);

export function startPresenting(): void {
  usePresenting.setState(true, true);
  // Where full screen is refused, as on some phones, the page still fills its window.
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function stopPresenting(): void {
  usePresenting.setState(false, true);
  if (document.fullscreenElement) void document.exitFullscreen();
}

document.addEventListener('fullscreenchange', () => {
  if (!document.fullscreenElement) stopPresenting();
});
