import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../base/errors.ts';
import { LARGEST_FILE, refuseLargeFile } from '../notation/pgn/split.ts';
import { causeOf } from './output.ts';

/** Plainer than the system's own words. */
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};
const STANDARD_INPUT = 0;

function readSome(file: number, buffer: Buffer, at: number): number {
  for (;;) {
    try {
      return readSync(file, buffer, at, buffer.length - at, null);
    } catch (error) {
      // A terminal, or a pipe whose writer is slow, may have nothing yet.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}

/** The bytes of a file, or of standard input for `-`. It stops reading as soon as there are too many. */
export function readInput(path: string): Uint8Array {
  try {
    const file = path === '-' ? STANDARD_INPUT : openSync(path, 'r');
    refuseLargeFile(fstatSync(file).size);
    const buffer = Buffer.allocUnsafe(LARGEST_FILE + 1);
    let length = 0;
    for (let count = 1; count > 0; length += count) count = length < buffer.length ? readSome(file, buffer, length) : 0;
    if (file !== STANDARD_INPUT) closeSync(file);
    refuseLargeFile(length);
    return buffer.subarray(0, length);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error);
    throw new InputError('bad-argument', `Cannot read ${JSON.stringify(path)}: ${cause}.`);
  }
}
