import { create } from 'zustand';
import { nameOfDocument, Shelf } from '../model/saving/shelf.ts';
import { isEmbedded, SHARED_STORE } from './browser.ts';
import { downloadPgn, downloadUnreadable, fileNameOf } from './download.ts';
import { notify } from './notices.ts';

export const useShelfChanges = create(() => 0);

/** Tells whatever lists documents to look again. */
export const shelfChanged = (): void => useShelfChanges.setState((count) => count + 1, true);

let hasAskedToPersist = false;
/** The document that the user was last told could not be saved. */
let warned: string | undefined;

/** Where no PGN can be made of a document, it is given as it is stored, so that nothing is lost. */
export async function downloadDocument(id: string): Promise<void> {
  const document = shelf.get(id);
  if (!document) return;
  try {
    const { pgnOfDocument } = await import('../model/saving/files.ts');
    downloadPgn(fileNameOf(nameOfDocument(document)), pgnOfDocument(document));
  } catch {
    downloadUnreadable(JSON.stringify(document));
  }
}

export const shelf: Shelf = new Shelf(SHARED_STORE, {
  onChange: shelfChanged,
  onSaved(id) {
    if (id === warned) notify((warned = undefined), undefined, 'storage');
    // Otherwise a browser may clear a site's storage when the disk is short of room.
    if (!hasAskedToPersist && !isEmbedded()) void navigator.storage?.persist();
    hasAskedToPersist = true;
  },
  onTrouble(trouble, { id }) {
    if (warned === id) return;
    warned = id;
    const remedy = { label: 'Download it', run: () => void downloadDocument(id) };
    notify(`This browser’s storage is ${trouble}, so this is not being saved. You can carry on.`, remedy, 'storage');
  },
});

/** The shelf, for a component that must follow its changes. */
export function useShelf(): Shelf {
  useShelfChanges();
  return shelf;
}
