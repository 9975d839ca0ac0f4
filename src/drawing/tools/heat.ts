import { heatColour } from '../palette.ts';
import type { Layer } from '../pieces.ts';

/** Each cell coloured and labelled by a number. `hottest` says which end of the numbers is the strong colour. */
export function heatLayer(values: ReadonlyMap<number, number>, hottest: 'most' | 'least'): Layer {
  const [least, most] = [Math.min(...values.values()), Math.max(...values.values())];
  const shareOf = (value: number): number =>
    most === least ? 0.6 : (hottest === 'most' ? value - least : most - value) / (most - least);
  return {
    paints: new Map([...values].map(([cell, value]) => [cell, heatColour(shareOf(value))])),
    captions: new Map([...values].map(([cell, value]) => [cell, `${value}`])),
  };
}
