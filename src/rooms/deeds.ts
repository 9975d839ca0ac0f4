import type { Action } from '../match/actions.ts';
import { caughtUpTo, goingFrom } from '../match/clock.ts';
import { isOver, type Match } from '../match/match.ts';
import { reduce } from '../match/reduce.ts';
import { resigned } from '../match/resigning.ts';
import { playersToAct } from '../match/seats.ts';
import type { Entry } from './entries.ts';
import { afterAccepting, afterProposing, proposalAfterMove } from './proposals.ts';
import type { Deed } from './protocol.ts';
import { forbid } from './room-error.ts';
import { isFree, movedOn, playerIn, withClocks, withSitter, type Sitting } from './sitting.ts';

const OVER = 'The game is over.';

/** The reducer passes over an action that is not open, and then only counts the time. */
const hasActed = (before: Match, after: Match): boolean =>
  (Object.keys(after) as (keyof Match)[]).some((part) => part !== 'clock' && after[part] !== before[part]);

function afterAction(sitting: Sitting, chair: number, action: Action, time: number): Sitting {
  const [before, player] = [sitting.match, playerIn(sitting, chair)];
  if (!playersToAct(before).includes(player)) forbid(isOver(before) ? OVER : 'It is not your turn.');
  const match = reduce(before, { type: 'act', player, action, time });
  if (!hasActed(before, match)) forbid('The rules do not allow that.');
  const isSecretStep =
    match.game.traits.simultaneous && match.record === before.record && match.revealed === before.revealed;
  if (isSecretStep) return { ...sitting, match };
  return { ...movedOn(sitting, match), proposal: isOver(match) ? undefined : proposalAfterMove(sitting, chair) };
}

function afterDeed(sitting: Sitting, chair: number, deed: Deed, time: number): Sitting {
  if (sitting.chairs.some(isFree)) forbid('The game begins when every seat is taken.');
  switch (deed.type) {
    case 'act':
      return afterAction(sitting, chair, deed.action, time);
    case 'resign':
      return isOver(sitting.match) ? forbid(OVER) : movedOn(sitting, resigned(sitting.match, playerIn(sitting, chair)));
    case 'propose':
      return afterProposing(sitting, chair, deed.what, time);
    case 'accept':
      return afterAccepting(sitting, chair, deed.what, time);
    case 'decline':
      return sitting.proposal ? { ...sitting, proposal: undefined } : forbid('That is no longer on offer.');
  }
}

/** Whether a deed would mean something else once the game has moved on, and so holds only at the count that it was chosen at. */
export const needsCurrentCount = (deed: Deed): boolean =>
  deed.type === 'act' || ('what' in deed && deed.what === 'take-back');

/** The sitting after one more entry. Throws a `RoomError` if that is not allowed. */
export function afterEntry(sitting: Sitting, entry: Entry): Sitting {
  const { match } = sitting;
  if (entry.type === 'sit') return withSitter(sitting, entry.chair, entry.key, entry.name);
  if (entry.type === 'resume')
    return match.clock?.since === undefined ? sitting : { ...sitting, match: goingFrom(match, entry.time) };
  const now = withClocks(sitting, caughtUpTo(match, entry));
  return entry.type === 'tick' ? now : afterDeed(now, entry.chair, entry.deed, entry.time);
}
