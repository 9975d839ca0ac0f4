import type { Sound } from '../model/play/sound.ts';
import { usePreferences } from './preferences.ts';

/** Makes a sound if sounds are on, or with none gets ready to. A game goes on without them if they cannot be had. */
export function sound(kind?: Sound): void {
  if (usePreferences.getState().sounds)
    import('./speaker.ts').then(({ play, wake }) => (kind ? play(kind) : wake())).catch(() => undefined);
}
