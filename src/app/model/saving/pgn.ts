import { attempt } from '../../../base/attempt.ts';
import { capitalised } from '../../../base/words.ts';
import { makeStipulation } from '../../../lab/solver/stipulation.ts';
import { readGame, readSetup } from '../../../notation/pgn/read.ts';
import type { GameText } from '../../../notation/pgn/split.ts';
import { makePgn, makeSetupPgn } from '../../../notation/pgn/write.ts';
import { startIfAny } from '../../../notation/position.ts';
import type { GameRecord } from '../../../notation/record.ts';
import { OWN_TAG } from '../../../notation/study/write.ts';
import { disclosed, type Screen } from '../address.ts';
import { designCodec, gameOf } from '../designing.ts';
import { validated } from '../editing.ts';
import { exploreCodec } from '../exploration.ts';
import { labCodec, writeParticulars } from '../lab-codec.ts';
import { withDraft } from '../lab-moves.ts';
import type { Params } from '../../../base/params.ts';
import { makeQuery } from '../query.ts';
import { playCodec, readSeats, resumed } from '../play/codec.ts';
import { matchOf, type Match } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { knownValue } from '../../../notation/pgn/known-value.ts';
import { posed } from '../posed.ts';
import { contentsOfDocument } from './contents.ts';
import type { Incoming } from './filing.ts';
import { WITHHELD } from './intake.ts';
import type { Details } from './shelf.ts';

// Documents as PGN. Other programs get the usual tags, and one of our own holds whatever else a document has.

export const VERSION = '1';

type Tags = GameRecord['tags'];

/** PGN's form of the day on which something happened, where the user is. */
function dayOf(time: string): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('.');
}

/** The tags that a game's seats would give it, for the computer's. */
const seatTags = ({ game, seats }: Pick<Match, 'game' | 'seats'>): Tags =>
  Object.fromEntries(
    game.players.flatMap((side, player) =>
      seats[player] === PERSON ? [] : [[capitalised(side), `Antipode, level ${seats[player]}`]],
    ),
  );

function ownParams(screen: Screen): Params {
  if (screen.mode === 'lab')
    return { kind: 'problem', tool: screen.tool === 'solve' ? 'solve' : undefined, ...writeParticulars(screen) };
  if (screen.mode !== 'play') return { kind: screen.mode === 'design' ? 'design' : 'board' };
  const { thread, secret, seats, ply, steps, cell, tries, paused, clock } = playCodec.write(screen);
  return { kind: 'game', thread, secret, seats, ply, steps, cell, tries, paused, clock };
}

/** A game, problem, design or board as PGN, with its name and dates if it is saved. It has no move that is still secret. */
export function pgnOf(whole: Screen, { name, created, updated }: Partial<Details> = {}): string {
  const screen = disclosed(whole);
  const given = screen.mode === 'play' ? screen.record.tags : {};
  const named = name && (knownValue(given['Event']) ? 'Title' : 'Event');
  const date = created && !('Date' in given) ? dayOf(created) : undefined;
  const isPosed = screen.mode === 'lab' && screen.posed;
  const own = { v: VERSION, ...ownParams(screen), created, updated, named, date, posed: isPosed ? 'on' : undefined };
  const tags = {
    ...given,
    ...Object.fromEntries(
      Object.entries(screen.mode === 'play' && screen.seating !== 'offered' ? seatTags(screen) : {}).filter(
        ([side]) => !knownValue(given[side]),
      ),
    ),
    ...(named && { [named]: name }),
    ...(date && { Date: date }),
    [OWN_TAG]: makeQuery(own),
  };
  if (screen.mode === 'play')
    return makePgn({ ...screen.record, tags, ...(screen.isWithheld && { comment: WITHHELD }) });
  if (screen.mode === 'lab')
    return makeSetupPgn(screen.game, screen.draft, { ...tags, Stipulation: makeStipulation(screen.stipulation) });
  const game = screen.mode === 'design' ? gameOf(screen) : screen.game;
  if (screen.mode === 'design' && startIfAny(game)) return makeSetupPgn(game, undefined, tags);
  // A piece on it makes it a position that any reader of ours can replay.
  return makeSetupPgn(game, exploreCodec.read(posed(game), {}).origin, tags);
}

const timeIn = (text: string | undefined): string | undefined =>
  text && /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined;

/** A game with what our own tag says of it, and without the tags that were only written from that. */
function matchFromPgn(record: GameRecord, own: Params): Match {
  const { game } = record;
  const seats = attempt(() => readSeats(game, own)).value;
  const written: Params = { ...(seats && seatTags({ game, seats })), Date: own['date'] };
  const isGiven = ([name, value]: [string, string]): boolean =>
    ![OWN_TAG, own['named'] ?? 'Title'].includes(name) && value !== written[name] && (name === 'Date' || value !== '?');
  const tags = Object.fromEntries(Object.entries(record.tags).filter(isGiven));
  const match = matchOf({ ...record, tags }, posed(game).view, seats);
  // The moves may have been edited by hand since, so that the place no longer fits.
  return attempt(() => resumed(match, own)).value ?? resumed(match, { thread: own['thread'] });
}

/** A set-up with a stipulation and no moves is a problem. It opens in the solver, or in the editor if it is not yet valid. */
function setupFromPgn(
  { game, setup, tags }: NonNullable<ReturnType<typeof readSetup>>,
  own: Params,
): Screen | undefined {
  if (own['kind'] === 'board') return exploreCodec.read(posed(game), {});
  if (own['kind'] === 'design') return attempt(() => designCodec.read(posed(game), {})).value;
  const stipulation = Object.entries(tags).find(([name]) => name.toLowerCase() === 'stipulation')?.[1];
  if (!setup || !stipulation) return undefined;
  const tool = (own['kind'] ? own['tool'] : validated(game, setup).value && 'solve') ?? 'edit';
  const { twins, intended, title } = own;
  const params = { twins, intended, title, tool, posed: own['kind'] ? own['posed'] : 'on', stipulation };
  return attempt(() => withDraft(labCodec.read(posed(game), params), setup)).value;
}

export interface ReadDocument {
  /** As much as could be read. */
  readonly incoming: Incoming | undefined;
  readonly faults: readonly string[];
  readonly warnings?: readonly string[];
}

export function ownParamsIn({ tags }: GameText): Params {
  const params = Object.fromEntries(new URLSearchParams(tags[OWN_TAG]));
  return params['v'] === VERSION ? params : {};
}

export const datesIn = ({ created, updated }: Params): Pick<Incoming, 'created' | 'updated'> => ({
  created: timeIn(created),
  updated: timeIn(updated),
});

export function readDocument(source: GameText): ReadDocument {
  const own = ownParamsIn(source);
  if (own['secret'] === 'on') return { incoming: undefined, faults: [WITHHELD] };
  const still = readSetup(source);
  const setup = still && setupFromPgn(still, own);
  const { record, faults, warnings } = setup ? { record: undefined, faults: [], warnings: [] } : readGame(source);
  const screen = setup ?? (record && matchFromPgn(record, own));
  if (!screen) return { incoming: undefined, faults };
  const tags = record?.tags ?? still!.tags;
  const name = knownValue(tags[own['named'] ?? (record ? 'Title' : 'Event')]);
  return {
    incoming: { ...contentsOfDocument(screen), name, ...datesIn(own) },
    faults,
    warnings,
  };
}
