import { create } from 'zustand';
import { attempt } from '../../../../base/attempt.ts';
import { withGames } from '../../../../games/fetching.ts';
import { loadGame } from '../../../../games/registry.ts';
import { isAtEndOfGame, isOver, type Match } from '../../../../match/match.ts';
import { reduce, type MatchEvent } from '../../../../match/reduce.ts';
import type { Deed } from '../../../../rooms/protocol.ts';
import type { SittingView } from '../../../../rooms/sitting-view.ts';
import { addressOfRoom, keepingPlace, matchInRoom, ownCopyOf } from '../../../model/rooms/room-match.ts';
import { contentsOfDocument } from '../../../model/saving/contents.ts';
import { describeMatch } from '../../../model/saving/describe.ts';
import { takeIn } from '../../../model/saving/intake.ts';
import type { SavedDocument } from '../../../model/saving/shelf.ts';
import { notify } from '../../../state/notices.ts';
import { passes } from '../../../state/rooms/passes.ts';
import { stayInRoom, useRoom } from '../../../state/rooms/room.ts';
import { amend, useScreen } from '../../../state/screen.ts';
import { shelf } from '../../../state/shelf.ts';
import { relayTo } from '../playing.ts';
import { describeTerms } from './words.ts';

// Joins the room on screen to Play's match: what the server tells goes onto the screen, and what is done there goes back.

/** The view and the skew that the screen was last made from. */
let shown: { sitting: SittingView; skew: number } | undefined;

/** Whether an action is on its way, until which no other is taken. */
export const useSending = create<boolean>(() => false);

/** Puts a room's game in My games, unless it is there already. */
export const saveCopy = (match: Match): SavedDocument => takeIn(shelf, contentsOfDocument(ownCopyOf(match))).document;

/** A player's game is listed in My games while it lasts, and kept there when it ends. */
function fileInMyGames(match: Match): void {
  const { room, sight, game } = match;
  const pass = passes.get(room!.id);
  if (sight!.viewer === undefined || !pass) return;
  if (isOver(match)) {
    saveCopy(match);
    return passes.unlist(room!.id);
  }
  const { title } = describeMatch(ownCopyOf(match));
  if (pass.playing?.title === title) return;
  const playing = { address: addressOfRoom({ id: room!.id }, game), title, detail: describeTerms(match, title) };
  if (!passes.set(room!.id, { ...pass, playing }) && !pass.playing)
    notify('This browser’s storage cannot be written, so a reload would lose your seat.', undefined, 'storage');
}

function showSitting(): void {
  const [screen, { id, view: sitting, skew, url }] = [useScreen.getState(), useRoom.getState()];
  if (screen.mode !== 'play' || !id || screen.room?.id !== id || sitting?.kind !== 'game') return;
  if (screen.sight && shown?.sitting === sitting && shown.skew === skew) return;
  shown = { sitting, skew };
  const { value, fault } = attempt(() =>
    matchInRoom(screen, loadGame(sitting.game.id, sitting.game.options), sitting, skew),
  );
  if (!value) {
    useRoom.getState().line?.close();
    return useRoom.setState({ view: undefined, status: 'refused', reason: `Its game cannot be shown. ${fault}` });
  }
  const match = { ...value, room: { ...value.room!, link: url! + addressOfRoom({ id }, value.game) } };
  amend(keepingPlace(screen, match));
  fileInMyGames(match);
}

function catchUp(): void {
  const { view, code, id } = useRoom.getState();
  if (view?.kind === 'game') withGames([view.game.id], showSitting);
  else if (code === 'no-room') passes.unlist(id!);
}

/** Resolves when the server has answered, and tells the user if it said no. */
export async function send(deed: Deed): Promise<void> {
  const { line, view } = useRoom.getState();
  if (view?.kind !== 'game') return;
  await line
    ?.ask({ type: 'do', count: view.count, deed })
    .catch(({ message }: Error) => notify(message, undefined, 'screen'));
}

function relay(event: MatchEvent): void {
  const screen = useScreen.getState();
  if (event.type === 'act' && !useSending.getState()) {
    useSending.setState(true, true);
    void send({ type: 'act', action: event.action }).finally(() => useSending.setState(false, true));
  }
  if (event.type !== 'go' || screen.mode !== 'play') return;
  const there = reduce(screen, event);
  // Only the room knows how a turn stands at the end of the game.
  amend(isAtEndOfGame(there) && shown ? matchInRoom(there, there.game, shown.sitting, shown.skew) : there);
}

let isListening = false;

/** Keeps the screen up with a room, for as long as it shows that. */
export function attend(id: string): void {
  if (!isListening) {
    useRoom.subscribe(catchUp);
    useRoom.subscribe((now, before) => now.line !== before.line && useSending.setState(false, true));
    relayTo(relay);
  }
  isListening = true;
  stayInRoom(id);
  catchUp();
}
