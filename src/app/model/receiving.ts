import type { Game } from '../../games/definition.ts';
import { isMeshId } from '../../games/meshes/id.ts';
import { readLink, type Screen } from './address.ts';
import { partsOf } from './address-parts.ts';
import { isUntried, puzzleOf } from './puzzling.ts';
import { boardContents, contentsOf, contentsOfDocument, holdsWork } from './saving/contents.ts';
import { filingOf, unfiled, type Filed, type Incoming } from './saving/filing.ts';
import { takeIn, unwithheld } from './saving/intake.ts';
import type { Shelf } from './saving/shelf.ts';

// What comes from outside, by a link, a file or the clipboard, goes onto the shelf on its way to the screen.

export function keepBoard(shelf: Shelf, game: Game): void {
  if (isMeshId(game.definition.id)) takeIn(shelf, boardContents(game));
}

export function takenIn(shelf: Shelf, screen: Screen, incoming: Incoming = contentsOfDocument(screen)): Filed {
  const { document, merged } = takeIn(shelf, incoming);
  if (!contentsOf(screen)) return unfiled(screen);
  return { screen: merged ? { ...merged, view: screen.view } : screen, filing: filingOf(document) };
}

/** A screen from a link, saved if it holds anything. */
export function received(shelf: Shelf, screen: Screen): Filed {
  keepBoard(shelf, screen.game);
  return holdsWork(screen) ? takenIn(shelf, screen) : unfiled(screen);
}

/** Whoever is sent a problem would rather try it first, so it opens as a puzzle unless the link asks for the answer. */
export function followed(shelf: Shelf, link: string): Filed {
  const screen = readLink(link);
  if (screen.mode === 'play' && screen.isWithheld) return unwithheld(shelf, screen);
  const filed = received(shelf, screen);
  const wantsAnswer = Object.fromEntries(partsOf(link).parts)['answer'] === 'on';
  return screen.mode === 'lab' && holdsWork(screen) && isUntried(screen) && !wantsAnswer
    ? unfiled(puzzleOf(screen))
    : filed;
}
