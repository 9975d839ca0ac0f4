import { attempt } from '../../base/attempt.ts';
import type { Design } from '../../games/definition.ts';
import { UNTITLED } from '../../games/designs/design.ts';
import { makeDesignFile } from '../../notation/design-file.ts';
import type { Designing } from '../model/designing.ts';
import { outlineOfContents } from '../model/saving/contents.ts';
import { screenOfDocument, type SavedDocument } from '../model/saving/shelf.ts';
import { download, fileNameOf } from '../state/download.ts';

export const isDesign = (document: SavedDocument): boolean => outlineOfContents(document).kind === 'design';

/** The design that a document holds, if it holds one that can be read. */
export function designIn(document: SavedDocument): Designing | undefined {
  const screen = isDesign(document) ? attempt(() => screenOfDocument(document)).value : undefined;
  return screen?.mode === 'design' ? screen : undefined;
}

export function downloadDesign(design: Design): void {
  const name = design.name.trim();
  download(`${fileNameOf(name || UNTITLED)}.json`, makeDesignFile({ ...design, name }), 'application/json');
}
