import { ensureString } from 'ensure-string';
import { InputError, type ErrorCode } from '../base/errors.ts';
import { plainLines } from './tokens.ts';

/** The text of a file, with plain line ends. Throws an `InputError` with `code` if it does not begin as text. */
export function textOf(file: string | Uint8Array, code: ErrorCode): string {
  const text = ensureString(file);
  if (/^[^\0]\0|^\0[^\0]/.test(text))
    throw new InputError(code, 'This file is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8.');
  return plainLines(text);
}
