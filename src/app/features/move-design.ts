import { attempt } from '../../base/attempt.ts';
import type { GameDefinition } from '../../games/definition.ts';
import { withBoard } from '../model/design-board.ts';
import type { Designing } from '../model/designing.ts';
import { amend } from '../state/screen.ts';
import { offerUndo } from './offer-undo.ts';

/** Moves a design to another board, and says what stayed behind. Returns why it cannot go there, if it cannot. */
export function moveDesign(screen: Designing, board: GameDefinition): string | undefined {
  if (board === screen.game.definition) return undefined;
  const { value, fault } = attempt(() => withBoard(screen, board));
  if (value) amend(value.screen);
  if (value?.loss) offerUndo(value.loss);
  return fault;
}
