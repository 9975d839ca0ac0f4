// `scripts/assemble.js` writes the module from `assembly/`, whenever Vite or Vitest starts.

/** The loops' binaries: for rows of one word, and of any number. */
export function narrowLoops(): Uint8Array<ArrayBuffer>;
export function wideLoops(): Uint8Array<ArrayBuffer>;
