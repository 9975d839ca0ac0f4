import { attempt } from '../../base/attempt.ts';
import { withGames } from '../../games/fetching.ts';
import { makeSetup, parseSetup } from '../../notation/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { boardsIn, linkIn, type Screen } from '../model/address.ts';
import { showing } from '../model/carrying.ts';
import { redesigned } from '../model/designing.ts';
import { editorOf, withAnother, withTool } from '../model/lab-moves.ts';
import { offerReload, visit, workspace } from './workspace.ts';
import { importFile } from './importing.ts';

/** A position for the board on screen opens in the mode that is in use, or in the editor if it cannot be played. In Design it is the array. */
function openSetup(from: Screen, setup: Setup): void {
  if (from.mode === 'explore') return visit(showing('explore', from, setup));
  if (from.mode === 'design')
    return workspace.amend({
      ...redesigned(from, { ...from.design, array: makeSetup(from.bench, setup) }),
      tool: 'array',
    });
  const match = from.mode === 'play' ? attempt(() => showing('play', from, setup)).value : undefined;
  workspace.begin(
    match ?? (from.mode === 'lab' ? withAnother(withTool(from, 'edit'), setup) : editorOf(from, setup)),
    'pasted',
  );
}

/** Follows a link once its game has been fetched, or says why it cannot. */
export function openLink(link: string, onTaken?: () => void): void {
  const follow = (): void => {
    const { fault } = attempt(() => workspace.follow(link));
    if (fault) workspace.tell(`That link could not be opened. ${fault}`);
    else onTaken?.();
  };
  withGames(boardsIn(link), follow, offerReload);
}

/** Opens whatever some text is: a link, a position, a game file or PGN. `onTaken` is not called if it is refused. */
export function importText(text: string, onTaken?: () => void): void {
  const { screen } = workspace.filed;
  const link = linkIn(text);
  if (link) return openLink(link, onTaken);
  const rules = screen.mode === 'design' ? screen.bench : screen.game;
  const setup = attempt(() => parseSetup(rules, text.trim())).value;
  if (!setup?.pieces.size) return importFile(new Blob([text]), onTaken);
  openSetup(screen, setup);
  onTaken?.();
}
