import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import type { TableData } from '../lab/tables/table.ts';

// A table's file is gzip, whose CRC is its checksum. Inside are a line of JSON, and then the entries.

export interface Header extends Omit<TableData, 'entries'> {
  readonly version: number;
  /** For whoever lists the files. */
  readonly game: string;
  readonly bytesPerEntry: number;
}

const CHUNK = 2 ** 22;
const LINE_END = 10;

/** The file appears whole or not at all. */
export async function writeTableFile(path: string, header: Header, entries: TableData['entries']): Promise<void> {
  const bytes = new Uint8Array(entries.buffer, entries.byteOffset, entries.byteLength);
  function* chunks(): Generator<string | Uint8Array> {
    yield `${JSON.stringify(header)}\n`;
    for (let at = 0; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
  }
  const unfinished = `${path}.${process.pid}.part`;
  try {
    await pipeline(
      chunks,
      createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK }),
      createWriteStream(unfinished, { flush: true }),
    );
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Gives the header, and then the entries' bytes. Throws if the file is missing or damaged. */
async function* partsOf(path: string): AsyncGenerator<Buffer, undefined> {
  const gunzip = createGunzip({ chunkSize: CHUNK });
  // A fault in reading ends `gunzip` with it, and so is thrown below.
  pipeline(createReadStream(path, { highWaterMark: CHUNK }), gunzip).catch(() => undefined);
  let isFirst = true;
  for await (const chunk of gunzip as AsyncIterable<Buffer>) {
    const start = isFirst ? chunk.indexOf(LINE_END) + 1 : 0;
    if (isFirst) yield chunk.subarray(0, start);
    isFirst = false;
    yield chunk.subarray(start);
  }
}

export async function readHeader(path: string): Promise<Header> {
  const parts = partsOf(path);
  const { value } = await parts.next();
  await parts.return(undefined);
  return JSON.parse(String(value)) as Header;
}

/** Throws unless the file has this many entries. They are in memory that threads can share. */
export async function readTableFile(path: string, count: number): Promise<TableData> {
  const parts = partsOf(path);
  try {
    const { material, summary, bytesPerEntry } = JSON.parse(String((await parts.next()).value)) as Header;
    const Entries = bytesPerEntry === 1 ? Uint8Array : Uint16Array;
    const memory = new SharedArrayBuffer(count * Entries.BYTES_PER_ELEMENT);
    let filled = 0;
    for await (const part of parts) filled += part.copy(Buffer.from(memory), filled);
    if (filled < memory.byteLength) throw new RangeError('The table is cut short.');
    return { material, summary, entries: bytesPerEntry === 1 ? new Uint8Array(memory) : new Uint16Array(memory) };
  } finally {
    await parts.return(undefined);
  }
}
