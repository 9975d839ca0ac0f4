import { loadGame } from '../../games/registry.ts';
import { isPopeyeFile, looksLikePopeye } from '../../lab/problems/popeye/recognise.ts';
import { isDesignFile } from '../../notation/design-file.ts';
import { isMeshFile } from '../../notation/mesh-file.ts';
import { designCodec } from '../model/designing.ts';
import { posed } from '../model/posed.ts';
import { boardContents, contentsOfDocument } from '../model/saving/contents.ts';
import { readDocumentText, type DocumentText } from '../model/saving/files.ts';
import type { ReadDocument } from '../model/saving/pgn.ts';
import { runJobPatiently } from '../state/use-job.ts';

/** A file's several documents. */
export interface Collection {
  readonly noun: 'game' | 'problem';
  /** The text of each game. Problems come already read, and have none. */
  readonly texts: readonly DocumentText[];
  /** As many as have been read, from the first. */
  readonly read: readonly ReadDocument[];
}

const OPENING_BYTES = 1000;
/** PGN may begin with a brace too, but not with a field's name and a colon after it. */
const JSON_OPENING = /^\s*\{\s*["'“]?[$\w]+["'”]\s*:/;

/** The one document that a file holds, or its several. Pasted text has no name, and is known by how it begins. */
export async function readFile(file: Blob, signal: AbortSignal): Promise<ReadDocument | Collection> {
  if (file instanceof File && isMeshFile(file.name))
    return { incoming: boardContents(loadGame(await runJobPatiently('mesh', file, signal))), faults: [] };

  const name = file instanceof File ? file.name : '';
  const opening = await file.slice(0, OPENING_BYTES).text();
  if (isDesignFile(name) || JSON_OPENING.test(opening)) {
    const game = loadGame(await runJobPatiently('design', file, signal));
    return { incoming: contentsOfDocument(designCodec.read(posed(game), { tool: 'array' })), faults: [] };
  }
  if (isPopeyeFile(name) || looksLikePopeye(opening)) {
    const read = await runJobPatiently('popeye', file, signal);
    return read.length === 1 ? read[0]! : { noun: 'problem', texts: [], read };
  }
  const texts = await runJobPatiently('split', file, signal);
  return texts.length === 1 ? readDocumentText(texts[0]!) : { noun: 'game', texts, read: [] };
}

export const sizeOf = ({ texts, read }: Collection): number => Math.max(texts.length, read.length);
