import { groupBy, oncePer } from '../base/collections.ts';
import { range } from '../base/numbers.ts';
import type { Rules } from '../rules/rules.ts';
import { blend, tileColour } from './palette.ts';

const TINTS = ['#3f7f8c', '#8c3f6f'];
const STRENGTH = 0.32;

/** Where a rule divides the board into regions, colours that set each apart from those beside it. */
export const regionPaints: (rules: Rules) => ReadonlyMap<number, string> | undefined = oncePer(
  ({ board, regionOf }) => {
    if (!regionOf) return undefined;
    const shades = new Map<number, number>();
    for (const region of groupBy(board.cells, regionOf).values()) {
      const taken = region.flatMap(({ neighbours }) => neighbours.map((cell) => shades.get(cell)));
      const shade = range(TINTS.length + 1).find((free) => !taken.includes(free)) ?? 0;
      for (const { index } of region) shades.set(index, shade);
    }
    return new Map(
      [...shades].flatMap(([cell, shade]) =>
        shade === 0 ? [] : [[cell, blend(tileColour(board.cells[cell]!, board.cells), TINTS[shade - 1]!, STRENGTH)]],
      ),
    );
  },
);
