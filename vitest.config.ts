import { defineConfig, type Plugin } from 'vitest/config';

/** Vitest reads each imported name through a getter, which slows the hot loops thirtyfold. This reads the bit codes once. */
const bindCodesOnce: Plugin = {
  name: 'bind-codes-once',
  enforce: 'pre',
  transform: (code) =>
    code.replace(
      /import (\{[^}]*\}) from ('[./\w]*\/codes\.ts');/,
      'import * as bitCodes from $2; const $1 = bitCodes;',
    ),
};

export default defineConfig({
  plugins: [bindCodesOnce],
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
