import { attempt } from '../../base/attempt.ts';
import { contentsOfDocument, outlineOfContents } from '../model/saving/contents.ts';
import { screenOfDocument, type SavedDocument } from '../model/saving/shelf.ts';
import { isStudying, type Studying } from '../model/touring.ts';
import { workspace } from '../state/workspace.ts';

export const isStudy = (document: SavedDocument): boolean => outlineOfContents(document).kind === 'study';

/** The study that a document holds, if it holds one that can be read. */
export function studyIn(document: SavedDocument): Studying | undefined {
  const screen = isStudy(document) ? attempt(() => screenOfDocument(document)).value : undefined;
  return screen && isStudying(screen) ? screen : undefined;
}

/** Saves a study, unless the same is saved already, and shows it. */
export const openStudy = (screen: Studying): void => workspace.bringIn(contentsOfDocument(screen));
