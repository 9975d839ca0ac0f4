import type { Game } from '../../games/definition.ts';
import { disclosed, writeAddress, type Screen } from '../model/address.ts';
import { LONGEST_LINK } from '../model/address-parts.ts';
import { gameOf } from '../model/designing.ts';
import type { Direction } from '../model/saving/edits.ts';
import { Workspace } from '../model/workspace.ts';
import { BROWSER_HISTORY, TAB_STORE } from './browser.ts';
import { notify } from './notices.ts';
import { show, useScreen } from './screen.ts';
import { shelf } from './shelf.ts';
import { isOnlyHere, publicAddress } from './site.ts';

export const workspace: Workspace = new Workspace({
  history: BROWSER_HISTORY,
  shelf,
  tab: TAB_STORE,
  notify,
  onShow: ({ screen }) => show(screen),
});

export const visit = (screen: Screen): void => workspace.visit(screen);

/** The game on screen, with its name and array if it is a design. */
export function wholeGame(): Game {
  const { screen } = workspace.filed;
  return screen.mode === 'design' ? gameOf(screen) : screen.game;
}

/** What undoes or redoes the last edit to the work on screen, if anything can. */
export const useTravel = (direction: Direction): (() => void) | undefined =>
  useScreen(() => workspace.can(direction)) ? () => workspace.travel(direction) : undefined;

/** A link to a screen, or nothing if it would be too long. */
export function linkTo(whole: Screen): string | undefined {
  // The address of a room's screen may hold an invitation, and need not lead to its server.
  if ('room' in whole && whole.room?.link) return whole.room.link;
  const screen = disclosed(whole);
  const address = writeAddress(screen, true);
  if (address.length > LONGEST_LINK) {
    notify(`A link has ${LONGEST_LINK / 1000} kB at most, and this needs more. Export it as PGN instead.`);
    return undefined;
  }
  if (screen.mode === 'play' && screen.isWithheld)
    workspace.tell('The moves are secret until the game ends, so this link opens it only in this browser.');
  else if (isOnlyHere(publicAddress()))
    workspace.tell(
      'This link opens only on this computer. A friend who runs Antipode can still use it, by pasting it into the app.',
    );
  return new URL(address, publicAddress()).href;
}

export const currentLink = (): string | undefined => linkTo(workspace.filed.screen);

/** The address is left as it is, so a reload opens it. */
export const offerReload = (): void =>
  notify('That game could not be loaded. Check the connection.', { label: 'Try again', run: () => location.reload() });
