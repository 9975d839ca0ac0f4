import { isStack, type Board } from '../../geometry/board.ts';
import { isProofGame } from '../../lab/solver/stipulation.ts';
import { matchOf, movedTo } from '../../match/match.ts';
import { PERSON, sideOfPerson } from '../../match/person.ts';
import { withheld } from '../../match/secrecy.ts';
import { markupOf } from '../../drawing/markup.ts';
import { tag } from '../../drawing/tag.ts';
import type { Screen } from './address.ts';
import { validated } from './editing.ts';
import { puzzleOf } from './puzzling.ts';

/** The view that an embed opens with. */
export type Lead = 'solid' | 'map';

export const usualLead = (board: Board): Lead => (board.form === 'table' && !isStack(board) ? 'map' : 'solid');

/** A screen as a reader of another page should have it: with no computer, clock, editor or table. Some have no such form. */
export function forReaders(screen: Screen): Screen | undefined {
  if (screen.mode === 'explore') return { ...screen, adding: undefined, comparing: false };
  if (screen.mode === 'tour') return 'editing' in screen ? { ...screen, editing: false } : screen;
  if (screen.mode === 'play') {
    const { record, view, path, game } = withheld(screen);
    const side = view.side ?? sideOfPerson(screen.seats);
    const seats = game.players.map(() => PERSON);
    return movedTo(matchOf(record, { ...view, side: side || undefined }, seats), path);
  }
  // A proof game's goal would be out of sight.
  const isPuzzle = screen.mode === 'lab' && screen.tool === 'solve' && !isProofGame(screen.stipulation);
  return isPuzzle && validated(screen.game, screen.draft!).value ? puzzleOf(screen) : undefined;
}

export const embedLink = (site: string, lead: Lead, address: string): string => `${site}?embed=${lead}${address}`;

/** The HTML that puts an embed in a page. It narrows with the page. */
export const embedCode = (src: string, title: string, width: number, height: number): string =>
  markupOf(tag('iframe', { src, title, width, height, loading: 'lazy', style: 'max-width: 100%; border: 0' }));
