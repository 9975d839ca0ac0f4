import { describeDate, parseDate } from '../../../notation/pgn/dates.ts';
import { knownValue } from '../../../notation/pgn/known-value.ts';
import type { GameRecord } from '../../../notation/record.ts';
import { playerName } from '../../../rules/rules.ts';

/** What can be edited of who played a game, when and where, in words, under the names of the tags. */
export type Details = Readonly<Record<string, string>>;

export function detailsOf({ game, tags }: GameRecord): Details {
  const names = [...game.players.map((_, player) => playerName(game, player)), 'Date', 'Event', 'Site'];
  const details = Object.fromEntries(names.map((name) => [name, knownValue(tags[name]) ?? '']));
  return { ...details, Date: describeDate(details['Date']!) };
}

/** A tag that has not been edited stays just as it came. Throws an `InputError` if the date is none. */
export function withDetails(record: GameRecord, details: Details): GameRecord {
  const [old, tags] = [detailsOf(record), new Map(Object.entries(record.tags))];
  for (const [name, typed] of Object.entries(details)) {
    if (typed === old[name]) continue;
    // A tag is one line.
    const text = typed.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
    if (knownValue(text)) tags.set(name, name === 'Date' ? parseDate(text) : text);
    else tags.delete(name);
  }
  return { ...record, tags: Object.fromEntries(tags) };
}
