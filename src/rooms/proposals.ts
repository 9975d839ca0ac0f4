import { unique } from '../base/collections.ts';
import { goingFrom, isOnTheClock } from '../match/clock.ts';
import { isOver, movedTo, positionOf, type Match } from '../match/match.ts';
import { PERSON } from '../match/person.ts';
import { mayLeave, reduce } from '../match/reduce.ts';
import { makeResult } from '../notation/outcome.ts';
import type { Position } from '../rules/position.ts';
import type { Proposable } from './protocol.ts';
import { forbid } from './room-error.ts';
import { isFree, movedOn, playerIn, rematch, type Proposal, type Sitting } from './sitting.ts';

// What needs the consent of every person who has a chair. Computers have no say.

const peopleAt = ({ chairs }: Sitting): number[] =>
  [...chairs.keys()].filter((chair) => chairs[chair]!.seat === PERSON);

/** How many moves must go to undo a player's last, if they have made one. A synchronous turn counts as one. */
function movesSince(match: Match, player: number): number | undefined {
  if (match.game.traits.simultaneous) return match.record.line.length > 0 ? 1 : undefined;
  let position: Position | undefined = positionOf(match);
  if (match.named !== undefined && position.standing.turn === player) return 0;
  for (let count = 1; count <= match.record.line.length; count++) {
    position = position!.previous;
    if (position!.standing.turn === player) return count;
  }
  return undefined;
}

function takenBack(sitting: Sitting, chair: number, time: number): Sitting {
  let match = movedTo(sitting.match, sitting.match.path);
  for (let left = movesSince(sitting.match, playerIn(sitting, chair))!; left > 0; left--)
    match = reduce(match, { type: 'delete' });
  return movedOn(sitting, goingFrom(match, isOnTheClock(match) ? time : undefined));
}

function drawn(sitting: Sitting): Sitting {
  const { game, record, path } = sitting.match;
  const result = makeResult(game, { winner: undefined });
  const tags = { ...record.tags, Termination: 'Draw by agreement' };
  return movedOn(sitting, movedTo(sitting.match, path, { ...record, result, tags }));
}

/** What a chair may propose just now. */
export function proposablesFor(sitting: Sitting, chair: number): Proposable[] {
  const { match, chairs, proposal, proposed } = sitting;
  if (proposal || chairs.some(isFree)) return [];
  if (isOver(match)) return ['rematch'];
  const isOpen = {
    draw: peopleAt(sitting).length > 1,
    'take-back': mayLeave(match) && movesSince(match, playerIn(sitting, chair)) !== undefined,
  };
  return (['draw', 'take-back'] as const).filter(
    (what) => isOpen[what] && !proposed.some((earlier) => earlier.chair === chair && earlier.what === what),
  );
}

function settled(sitting: Sitting, proposal: Proposal, time: number): Sitting {
  const { what, agreed } = proposal;
  if (!peopleAt(sitting).every((chair) => agreed.includes(chair))) return { ...sitting, proposal };
  if (what === 'draw') return drawn(sitting);
  return what === 'rematch' ? rematch(sitting, time) : takenBack(sitting, agreed[0]!, time);
}

export function afterAccepting(sitting: Sitting, chair: number, what: Proposable, time: number): Sitting {
  const { proposal } = sitting;
  if (proposal?.what !== what) forbid('That is no longer on offer.');
  return settled(sitting, { what, agreed: unique([...proposal.agreed, chair]) }, time);
}

export function afterProposing(sitting: Sitting, chair: number, what: Proposable, time: number): Sitting {
  // Two who want a draw or a rematch at once have agreed. Two take-backs would undo different moves.
  if (sitting.proposal?.what === what && what !== 'take-back') return afterAccepting(sitting, chair, what, time);
  if (!proposablesFor(sitting, chair).includes(what)) forbid('That cannot be proposed just now.');
  return settled({ ...sitting, proposed: [...sitting.proposed, { chair, what }] }, { what, agreed: [chair] }, time);
}

/** A draw stays on offer until a person who has not agreed to it moves. Nothing else outlasts a move. */
export function proposalAfterMove(sitting: Sitting, chair: number): Proposal | undefined {
  const { proposal, chairs } = sitting;
  const stands = proposal?.what === 'draw' && (proposal.agreed.includes(chair) || chairs[chair]!.seat !== PERSON);
  return stands ? proposal : undefined;
}
