import { attempt } from '../../../base/attempt.ts';
import type { Screen } from '../address.ts';
import type { Match } from '../../../match/match.ts';
import { contentsOf, contentsOfDocument, revisionOf, type Contents } from './contents.ts';
import { isSameRecord, mergedMatch } from './merge.ts';
import { described, nameOfDocument, newDocumentId, screenOfDocument, type SavedDocument, type Shelf } from './shelf.ts';

// The one rule for saving. An edit replaces only the very state that it was made from, and is otherwise a new
// document.

/** Which document a screen belongs to. It has one before anything is saved, so that every page of history agrees. */
export interface Filing {
  readonly id: string;
  /** The state of that document that the screen was made from, if it has been saved. */
  readonly revision?: number | undefined;
}

export interface Filed {
  readonly screen: Screen;
  readonly filing: Filing;
}

/** A document from a link or a file. It has dates only if it was exported from here. */
export interface Incoming extends Contents {
  readonly name?: string | undefined;
  readonly created?: string | undefined;
  readonly updated?: string | undefined;
}

export const unfiled = (screen: Screen): Filed => ({ screen, filing: { id: newDocumentId() } });

export const filingOf = (document: SavedDocument): Filing => ({ id: document.id, revision: revisionOf(document) });

const now = (): string => new Date().toISOString();

export const addDocument = (shelf: Shelf, id: string, incoming: Incoming): SavedDocument =>
  shelf.put(id, { ...incoming, created: incoming.created ?? now(), updated: incoming.updated ?? now() });

export const reviseDocument = (shelf: Shelf, document: SavedDocument, contents: Contents): SavedDocument =>
  shelf.put(document.id, { ...document, ...contents, updated: now() });

export function matchIn(contents: Contents): Match | undefined {
  const { value } = attempt(() => screenOfDocument(contents));
  return value?.mode === 'play' ? value : undefined;
}

/** What a screen that has fallen behind its document can become without loss to either, if anything. */
function reconciled(screen: Screen, document: SavedDocument): Screen | undefined {
  if (revisionOf(contentsOfDocument(screen)) === revisionOf(document)) return screen;
  const stored = matchIn(document);
  const merged = stored && screen.mode === 'play' && mergedMatch(stored, screen);
  if (!merged) return undefined;
  if (isSameRecord(merged, screen)) return screen;
  return isSameRecord(merged, stored) ? { ...merged, seats: screen.seats, seating: screen.seating } : undefined;
}

/** Saves a screen that has been edited. If another tab has taken its document elsewhere, it becomes a new one. */
export function save(shelf: Shelf, { screen, filing }: Filed): Filed {
  const document = shelf.get(filing.id);
  const isHidden = shelf.hides(filing.id);
  const next =
    document && !isHidden && (revisionOf(document) === filing.revision ? screen : reconciled(screen, document));
  if (next) return { screen: next, filing: filingOf(reviseDocument(shelf, document, contentsOfDocument(next))) };
  if (isHidden) shelf.abandon(filing.id);
  const id = document || isHidden ? newDocumentId() : filing.id;
  return { screen, filing: filingOf(addDocument(shelf, id, { ...contentsOfDocument(screen), name: document?.name })) };
}

/** Notes how a document is being looked at, if its row would say so. That is no edit. */
export function relabel(shelf: Shelf, filed: Filed): void {
  if (shelf.get(filed.filing.id)?.detail !== contentsOf(filed.screen)?.detail) note(shelf, filed);
}

/** Keeps what has changed about a document without being an edit, such as the time on its clocks. */
export function note(shelf: Shelf, { screen, filing }: Filed): void {
  const [document, contents] = [shelf.get(filing.id), contentsOf(screen)];
  if (document && contents && revisionOf(document) === revisionOf(contents) && document.address !== contents.address)
    shelf.put(document.id, { ...document, ...contents });
}

export function rename(shelf: Shelf, id: string, typed: string): void {
  const document = shelf.get(id);
  if (!document) return;
  const [name, listed] = [typed.trim(), described(document)];
  if (name !== nameOfDocument(listed)) shelf.put(id, { ...listed, name: name || undefined });
}
