import { registerSW } from 'virtual:pwa-register';
import { notify } from '../state/notices.ts';

/** Keeps the app for use without a network. A new version waits to be asked for, and the address carries the game across. */
export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh: () =>
      notify(
        'A new version of Antipode is ready. What is on the board will be kept.',
        {
          label: 'Update',
          run: () => void update(),
        },
        'update',
      ),
  });
}
