import { fromBase64 } from '@exodus/bytes/base64.js';
import { remembered } from '../../../base/collections.ts';
import { NARROW, WIDE } from './assembled.js';

const modules = new Map<string, WebAssembly.Module>();

/** The compiled loops for rows of so many words. */
export function loopsFor(width: number): WebAssembly.Module {
  const base64 = width === 1 ? NARROW : WIDE;
  return remembered(modules, base64, () => new WebAssembly.Module(fromBase64(base64)));
}
