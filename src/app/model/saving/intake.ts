import { InputError } from '../../../base/errors.ts';
import type { Match } from '../../../match/match.ts';
import { contentsOfDocument, outlineOfContents, revisionOf } from './contents.ts';
import { addDocument, filingOf, matchIn, reviseDocument, type Filed, type Incoming } from './filing.ts';
import { mergedMatch } from './merge.ts';
import { newDocumentId, screenOfDocument, type SavedDocument, type Shelf } from './shelf.ts';

// What comes from outside replaces nothing, and is not kept twice.

/** Whether a document is what is coming in, or another state of it. */
function isSameDocument(document: SavedDocument, incoming: Incoming): boolean {
  const [ours, theirs] = [outlineOfContents(document), outlineOfContents(incoming)];
  if (ours.kind !== theirs.kind || ours.board !== theirs.board) return false;
  // Two that were exported side by side stay two.
  if (ours.kind !== 'board' && (incoming.created ?? document.created) !== document.created) return false;
  if (ours.kind !== 'game') return ours.work === theirs.work;
  return theirs.params['thread'] ? ours.params['thread'] === theirs.params['thread'] : ours.work === theirs.work;
}

export const WITHHELD =
  'Its moves are secret until the game ends, and are kept only in the browser where it is being played.';

/** The game that one without its moves stands for. Throws an `InputError` if it is not here. */
export function unwithheld(shelf: Shelf, match: Match): Filed {
  const document = shelf.list().find((known) => isSameDocument(known, contentsOfDocument(match)));
  if (!document) throw new InputError('bad-argument', WITHHELD);
  return { screen: screenOfDocument(document), filing: filingOf(document) };
}

export interface Taken {
  readonly document: SavedDocument;
  /** It was not here already, or has added to what was. */
  readonly isNew: boolean;
  /** The game to show, if it was merged with one that is here. */
  readonly merged?: Match;
}

/** Saves what has come from outside. A game that is here already takes in whatever is new in it. */
export function takeIn(shelf: Shelf, incoming: Incoming, known: readonly SavedDocument[] = shelf.list()): Taken {
  const versions = known.filter((document) => isSameDocument(document, incoming));
  const same = versions.find((document) => revisionOf(document) === revisionOf(incoming));
  if (same) return { document: same, isNew: false };

  const theirs = versions.length > 0 ? matchIn(incoming) : undefined;
  const unions = versions.flatMap((document) => {
    const ours = matchIn(document);
    const merged = ours && theirs && mergedMatch(ours, theirs);
    return merged ? { document, merged, isNew: revisionOf(contentsOfDocument(merged)) !== revisionOf(document) } : [];
  });
  const union = unions.find(({ isNew }) => !isNew) ?? unions[0];
  if (!union) return { document: addDocument(shelf, newDocumentId(), incoming), isNew: true };
  return union.isNew
    ? { ...union, document: reviseDocument(shelf, union.document, contentsOfDocument(union.merged)) }
    : union;
}

export interface Intake {
  readonly added: number;
  /** They were here already. */
  readonly known: number;
  /** The store had no room for them. */
  readonly refused: number;
}

/** Takes in a whole file, as far as the store has room. */
export function takeInAll(shelf: Shelf, all: readonly Incoming[]): Intake {
  const known = new Map(shelf.list().map((document) => [document.id, document]));
  let added = 0;
  for (const [index, incoming] of all.entries()) {
    const { document, isNew } = takeIn(shelf, incoming, [...known.values()]);
    if (document.unsaved && !known.has(document.id)) {
      shelf.abandon(document.id);
      return { added, known: index - added, refused: all.length - index };
    }
    known.set(document.id, document);
    added += Number(isNew);
  }
  return { added, known: all.length - added, refused: 0 };
}
