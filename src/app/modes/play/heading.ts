import { optionalRulesIn } from '../../../games/options.ts';
import type { Match } from '../../../match/match.ts';
import { describeControl } from '../../../match/time-control.ts';
import { describeDate } from '../../../notation/pgn/dates.ts';
import { knownValue } from '../../../notation/pgn/known-value.ts';
import { pieceKeyOf } from '../../model/variants.ts';

/** What stands over the moves: where and when the game was played, or in a room its board and clock, and then any variants. */
export function headingOf({ game, record: { tags }, room, clock }: Match): string {
  const occasion = room
    ? [game.definition.name, clock && describeControl(clock.control)]
    : [tags['Event'], tags['Site'], describeDate(tags['Date'] ?? '')];
  const rules = optionalRulesIn(game.options).map(({ label }) => label);
  return [...occasion, ...rules, ...pieceKeyOf(game)].filter(knownValue).join(' · ');
}
