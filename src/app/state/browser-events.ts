import { withGames } from '../../games/fetching.ts';
import { boardsIn, type Screen } from '../model/address.ts';
import { ownNameOf } from '../model/saving/boards.ts';
import { TAB_STORE } from './browser.ts';
import { amendThrough, useOwnBoardName, useScreen } from './screen.ts';
import { shelf, shelfChanged, useShelfChanges } from './shelf.ts';
import { offerReload, workspace } from './workspace.ts';

const nameTheBoard = (): void => useOwnBoardName.setState(ownNameOf(shelf, useScreen.getState().game.definition), true);

/** What was done on the first screen is kept, unless the address has led elsewhere meanwhile. */
function takeOver(first: Screen | undefined): void {
  const latest = useScreen.getState();
  amendThrough((screen) => workspace.amend(screen));
  const arrive = (): void => {
    workspace.arrive(first);
    if (workspace.filed.screen === first && latest !== first) workspace.amend(latest);
  };
  withGames(boardsIn(location.hash), arrive, offerReload);
}

/** Shows what the address holds, and from then on follows the history and the other tabs. */
export async function followTheBrowser(first?: Screen): Promise<void> {
  for (const store of [useScreen, useShelfChanges]) store.subscribe(nameTheBoard);
  // After a reload, Undo can lead to any page that the tab has noted.
  const notes = TAB_STORE.keys().map((key) => TAB_STORE.get(key));
  await new Promise<void>((resolve) => withGames(boardsIn([location.hash, ...notes].join('"')), resolve));
  takeOver(first);
  addEventListener('popstate', () => withGames(boardsIn(location.hash), () => workspace.arrive(), offerReload));
  addEventListener('storage', ({ key }) => {
    shelfChanged();
    // If all has been cleared, the screen is the only copy left.
    if (key !== null && workspace.closeIfDeleted()) workspace.tell('That was deleted in another tab.');
  });
  document.addEventListener('visibilitychange', () => document.hidden || workspace.catchUp());
}
