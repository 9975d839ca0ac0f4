import { create } from 'zustand';

/** Whether the board is being shown to a room: full screen, with large captions and no panel. */
export const usePresenting = create<boolean>(() => false);

function stopIfWindowed(): void {
  if (!document.fullscreenElement) stopPresenting();
}

export function startPresenting(): void {
  usePresenting.setState(true, true);
  document.addEventListener('fullscreenchange', stopIfWindowed);
  // Where full screen is refused, as on some phones, the page still fills its window.
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function stopPresenting(): void {
  usePresenting.setState(false, true);
  document.removeEventListener('fullscreenchange', stopIfWindowed);
  if (document.fullscreenElement) void document.exitFullscreen();
}
