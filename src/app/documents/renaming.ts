import type { Screen } from '../model/address.ts';
import { withName } from '../model/design-edits.ts';
import { filingOf, rename, save } from '../model/saving/filing.ts';
import type { SavedDocument } from '../model/saving/shelf.ts';
import { shelf } from '../state/shelf.ts';
import { workspace } from '../state/workspace.ts';
import { designIn } from './designs.ts';
import { studyIn } from './studies.ts';

/** The name of a design or a study is part of it, and goes with it in links and files. */
function screenNamed(document: SavedDocument, name: string): Screen | undefined {
  const [design, study] = [designIn(document), studyIn(document)];
  return design ? withName(design, name) : study && { ...study, source: { ...study.source, title: name } };
}

export function renameDocument(document: SavedDocument, typed: string): void {
  const name = typed.trim();
  const screen = screenNamed(document, name);
  if (!screen) return rename(shelf, document.id, name);
  if (name === document.title) return;
  save(shelf, { screen, filing: filingOf(document) });
  workspace.catchUp();
}
