import { closeSync, createWriteStream, openSync, readSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { constants, gunzipSync, gzip } from 'node:zlib';
import { range } from '../base/numbers.ts';
import type { Entries, TableData } from '../lab/tables/table.ts';

// A table's file has its entries in blocks, then its header, and then the header's length. Each block is gzipped by
// itself, so that a few entries can be read without the rest, and checked by their block's CRC.

export interface Label extends Omit<TableData, 'entries' | 'fetch'> {
  readonly version: number;
  /** For whoever lists the files. */
  readonly game: string;
}

interface Header extends Label {
  readonly bytesPerEntry: number;
  /** Where each block begins, and where the last ends. */
  readonly offsets: readonly number[];
}

const BLOCK_ENTRIES = 2 ** 18;
/** Node compresses these side by side, on its own threads. */
const BLOCKS_AT_ONCE = 16;
const LENGTH_BYTES = 4;

const blocksIn = (entries: Entries): number[] => range(Math.ceil(entries.length / BLOCK_ENTRIES));

function bytesOf(entries: Entries, block: number): Uint8Array {
  const { buffer, byteOffset, byteLength } = entries.subarray(block * BLOCK_ENTRIES, (block + 1) * BLOCK_ENTRIES);
  return new Uint8Array(buffer, byteOffset, byteLength);
}

const compress = (data: Uint8Array | string): Promise<Buffer> =>
  promisify(gzip)(data, { level: constants.Z_BEST_SPEED, chunkSize: BLOCK_ENTRIES });

async function* partsOf(label: Label, entries: Entries): AsyncGenerator<Buffer> {
  const offsets = [0];
  for (const left = blocksIn(entries); left.length > 0;) {
    const parts = await Promise.all(left.splice(0, BLOCKS_AT_ONCE).map((block) => compress(bytesOf(entries, block))));
    for (const part of parts) offsets.push(offsets.at(-1)! + part.length);
    yield* parts;
  }
  const header: Header = { ...label, bytesPerEntry: entries.BYTES_PER_ELEMENT, offsets };
  const [last, length] = [await compress(JSON.stringify(header)), Buffer.alloc(LENGTH_BYTES)];
  length.writeUint32LE(last.length);
  yield* [last, length];
}

/** The file appears whole or not at all. */
export async function writeTableFile(path: string, label: Label, entries: Entries): Promise<void> {
  const unfinished = `${path}.${process.pid}.part`;
  try {
    await pipeline(partsOf(label, entries), createWriteStream(unfinished, { flush: true }));
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

function readBetween(path: string, start: number, end: number): Buffer {
  if (start < 0) throw new RangeError('The table is cut short.');
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(end - start)];
  try {
    readSync(file, bytes, { position: start });
    return bytes;
  } finally {
    closeSync(file);
  }
}

/** Throws if the file is missing or damaged. */
export function readHeader(path: string): Header {
  const end = statSync(path).size - LENGTH_BYTES;
  const length = readBetween(path, end, end + LENGTH_BYTES).readUint32LE();
  return JSON.parse(String(gunzipSync(readBetween(path, end - length, end)))) as Header;
}

/** A table of this many entries, none of which is read until it is fetched. Either throws if it meets damage. */
export function openTableFile(path: string, count: number): Required<TableData> {
  const { material, summary, bytesPerEntry, offsets } = readHeader(path);
  const memory = new SharedArrayBuffer(count * bytesPerEntry);
  const entries = bytesPerEntry === 1 ? new Uint8Array(memory) : new Uint16Array(memory);
  const unread = new Set(blocksIn(entries));
  if (offsets.length !== unread.size + 1) throw new RangeError('The table is of another size.');
  function fetch(entry: number): void {
    const block = Math.floor(entry / BLOCK_ENTRIES);
    if (!unread.has(block)) return;
    const packed = readBetween(path, offsets[block]!, offsets[block + 1]!);
    bytesOf(entries, block).set(gunzipSync(packed, { chunkSize: BLOCK_ENTRIES }));
    unread.delete(block);
  }
  return { material, summary, entries, fetch };
}

/** The whole table, in memory that threads can share. */
export function readTableFile(path: string, count: number): TableData {
  const { fetch, ...table } = openTableFile(path, count);
  for (const block of blocksIn(table.entries)) fetch(block * BLOCK_ENTRIES);
  return table;
}
