import { attempt } from '../../base/attempt.ts';
import { importDesign } from '../../notation/design-file.ts';
import { textOf } from '../../notation/file-text.ts';
import { importMesh } from '../../notation/mesh-file.ts';
import { refuseLargeFile, splitGames } from '../../notation/pgn/split.ts';
import { documentsIn, pgnOfDocument, readDocumentText, type DocumentText } from '../model/saving/files.ts';
import type { ReadDocument } from '../model/saving/pgn.ts';
import type { Details } from '../model/saving/shelf.ts';

const GAMES_PER_REPORT = 100;

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  refuseLargeFile(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

const split = async (file: Blob): Promise<DocumentText[]> =>
  documentsIn(splitGames(textOf(await bytesOf(file), 'unreadable-game')));

export const FILE_JOBS = {
  split,
  mesh: async (file: File): Promise<string> => importMesh(file.name, await bytesOf(file)),
  design: async (file: Blob): Promise<string> => importDesign(await bytesOf(file)),

  /** Reports every game of a file, in order and a few at a time. */
  async read(file: Blob, report: (batch: ReadDocument[]) => unknown): Promise<true> {
    const games = await split(file);
    for (let first = 0; first < games.length; first += GAMES_PER_REPORT)
      await report(games.slice(first, first + GAMES_PER_REPORT).map(readDocumentText));
    return true;
  },

  /** Each document as PGN, or nothing for one that cannot be read. */
  write: (documents: readonly Details[]): (string | undefined)[] =>
    documents.map((document) => attempt(() => pgnOfDocument(document)).value),
};
