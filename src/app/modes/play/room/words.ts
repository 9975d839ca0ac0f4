import { listed } from '../../../../base/words.ts';
import { isAtEndOfGame, type Match } from '../../../../match/match.ts';
import { PERSON } from '../../../../match/person.ts';
import { describeControl } from '../../../../match/time-control.ts';
import { knownValue } from '../../../../notation/pgn/known-value.ts';
import type { Company, Proposable } from '../../../../rooms/protocol.ts';
import type { SittingView } from '../../../../rooms/sitting-view.ts';
import { playerName } from '../../../../rules/rules.ts';
import { describeRules, seatName } from '../../../model/saving/describe.ts';

const PROPOSALS: Readonly<Record<Proposable, readonly [theirs: string, yours: string]>> = {
  draw: ['offers a draw', 'offered a draw'],
  'take-back': ['asks to take a move back', 'asked to take a move back'],
  rematch: ['offers a rematch', 'offered a rematch'],
};

/** The game, its rules and its clock, less any that a `heading` has given already. */
export const describeTerms = ({ game, clock }: Match, heading?: string): string =>
  [game.definition.name, describeRules(game), clock && describeControl(clock.control)]
    .filter((term) => term && term !== heading)
    .join(' · ');

export const ownChair = ({ chairs, sight }: SittingView): number | undefined => chairs[sight.viewer ?? -1];

export const sideIn = ({ game }: Match, sitting: SittingView, chair: number): string =>
  playerName(game, sitting.chairs.indexOf(chair));

/** A chair's holder, by their name or else their side. */
export function holderOf(match: Match, sitting: SittingView, chair: number): string {
  const side = sideIn(match, sitting, chair);
  return knownValue(match.record.tags[side]) ?? side;
}

export function describeSeat(sitting: SittingView, company: Company | undefined, player: number): string {
  const [chair, seat] = [sitting.chairs[player]!, sitting.sight.seats[player]!];
  if (seat !== PERSON) return seatName(seat);
  if (player === sitting.sight.viewer) return 'You';
  if (sitting.free.includes(chair)) return 'Invited';
  return company && !company.here.includes(chair) ? 'Away' : 'Here';
}

export function whyClosed(match: Match, { free, sight: { viewer, toAct } }: SittingView): string | undefined {
  if (viewer === undefined) return 'you are only watching';
  if (free.length > 0) return 'the game begins when every seat is taken';
  if (!isAtEndOfGame(match)) return 'you are looking at an earlier move';
  return toAct.length === 0 || toAct.includes(viewer) ? undefined : `it is ${playerName(match.game, toAct[0]!)}’s turn`;
}

/** Who has yet to sit down, or what is on offer. */
export function describeWait(match: Match, sitting: SittingView): string | undefined {
  const { free, proposal } = sitting;
  if (free.length > 0) return `Waiting for ${listed(free.map((chair) => sideIn(match, sitting, chair)))} to join.`;
  if (!proposal) return undefined;
  const [proposer, [theirs, yours]] = [proposal.agreed[0]!, PROPOSALS[proposal.what]];
  if (proposer === ownChair(sitting)) return `You have ${yours}.`;
  const agreed = proposal.agreed.some((chair) => chair === ownChair(sitting)) ? ', and you have agreed' : '';
  return `${holderOf(match, sitting, proposer)} ${theirs}${agreed}.`;
}
