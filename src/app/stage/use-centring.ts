import { useState } from 'react';
import type { View } from '../../drawing/view.ts';
import { LOOK_ONLY } from '../../drawing/picture.ts';
import { useKeys } from '../ui/use-keys.ts';
import type { Show } from './show.ts';
import { turnView } from './turning.ts';

interface Centring {
  readonly begin: () => void;
  /** What the stage says and does while it waits for the cell. */
  readonly asking: Pick<Show, 'prompt' | 'handlers'> | undefined;
}

/** Takes the next cell chosen, in either view, as the centre of the map. Any other change of projection calls it off. */
export function useCentring({ projection }: View): Centring {
  const [askedOf, setAskedOf] = useState<View['projection']>();
  const isAsking = askedOf !== undefined && askedOf === projection;
  useKeys({ Escape: () => setAskedOf(undefined) });
  return {
    begin: () => setAskedOf(projection),
    asking: isAsking
      ? {
          prompt: 'Choose the cell to have in the middle of the map.',
          handlers: { ...LOOK_ONLY, choose: (centre) => turnView({ projection: { kind: 'centred', centre } }) },
        }
      : undefined,
  };
}
