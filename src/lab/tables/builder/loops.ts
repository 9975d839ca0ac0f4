import { oncePer } from '../../../base/collections.ts';
import { narrowLoops, wideLoops } from './assembled.js';

const compiled = oncePer((bytesOf: () => Uint8Array<ArrayBuffer>) => new WebAssembly.Module(bytesOf()));

/** The compiled loops for rows of so many words. */
export const loopsFor = (width: number): WebAssembly.Module => compiled(width === 1 ? narrowLoops : wideLoops);
