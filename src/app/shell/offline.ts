import { registerSW } from 'virtual:pwa-register';
import { notify } from '../state/notices.ts';

/** Keeps the app for use without a network. A new version waits to be asked for, and the address carries the game across. */
export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh() {
      // Whichever tab asks for the update, the old files go, so every tab must reload.
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      const remedy = { label: 'Update', run: () => void update() };
      notify('A new version of Antipode is ready. What is on the board will be kept.', remedy, 'update');
    },
    // The plugin's own reload passes over a tab on its first visit.
    onNeedReload: () => undefined,
  });
}
