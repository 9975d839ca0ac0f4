import type { Rolldown } from 'vite';
import { constantBindings } from './constant-bindings.ts';

/** Keeps constants constant. By default they become variables, which the hot loops would have to read afresh each time. */
export const forSpeed = {
  optimization: { inlineConst: { mode: 'all', pass: 3 } },
  output: { topLevelVar: false },
  plugins: [constantBindings()],
} satisfies Rolldown.RolldownOptions;
