import {
  ArrowUpToLine,
  Download,
  Flag,
  MessageSquareText,
  Pencil,
  QrCode,
  RotateCcw,
  RotateCw,
  Trash2,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { positionOf, type Match } from '../../../match/match.ts';
import { mayDelete, mayPromote, type MatchEvent } from '../../../match/reduce.ts';
import { mayResign } from '../../../match/resigning.ts';
import { UNFINISHED } from '../../../notation/record.ts';
import { playerName } from '../../../rules/rules.ts';
import { offerUndo } from '../../features/offer-undo.ts';
import { editorOf } from '../../model/lab-moves.ts';
import { useTravel, visit } from '../../state/workspace.ts';
import type { MenuItem } from '../../ui/popups.tsx';
import { dispatch } from './playing.ts';
import { useReviewItems } from './review/use-review-items.tsx';

export type GameDialog = 'pgn' | 'comment' | 'details' | 'invite';

const discarding = (event: MatchEvent, done: string | undefined) => (): void => {
  dispatch(event);
  if (done) offerUndo(done);
};

const item = (label: string, icon: ReactElement, onSelect: (() => void) | false | undefined): MenuItem[] =>
  onSelect ? [{ label, icon, onSelect }] : [];

/** The More menu, with only what can be done just now: to the play, then to the moves, then with the whole game. */
export function useGameItems(match: Match, isVeiled: boolean, open: (dialog: GameDialog) => void): MenuItem[] {
  const { game, record, path } = match;
  const [undo, redo, reviewing] = [useTravel('undo'), useTravel('redo'), useReviewItems(match)];
  const isOffered = match.seating === 'offered';
  const playing = [
    ...(isOffered ? [] : mayResign(match)).flatMap((player) => {
      const name = playerName(game, player);
      const resign = discarding({ type: 'resign', player }, isVeiled ? undefined : `${name} has resigned.`);
      return item(`Resign for ${name}${isVeiled ? ', and reveal the game' : ''}`, <Flag />, resign);
    }),
    ...item('Invite to a live game', <QrCode />, !isOffered && (() => open('invite'))),
  ];
  const details = item('Players and date', <Users />, () => open('details'));
  if (isVeiled) return [...playing, ...details];

  const losesResult = path.length === 3 && record.result !== UNFINISHED;
  const promote = discarding(
    { type: 'promote' },
    losesResult ? `The game no longer ends ${record.result}.` : undefined,
  );
  const remove = discarding({ type: 'delete' }, 'The moves were deleted.');
  return [
    ...playing,
    ...reviewing,
    ...item('Comment and annotate', <MessageSquareText />, () => open('comment')),
    ...item('Promote this variation', <ArrowUpToLine />, mayPromote(match) && promote),
    ...item('Delete from this move', <Trash2 />, mayDelete(match) && remove),
    ...item('Undo the last change', <RotateCcw />, undo),
    ...item('Redo the change', <RotateCw />, redo),
    ...details,
    ...item('Export as PGN', <Download />, () => open('pgn')),
    ...item('Edit this position', <Pencil />, () => visit(editorOf(match, positionOf(match).setup))),
  ];
}
