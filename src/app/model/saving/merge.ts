import { minBy } from '../../../base/collections.ts';
import { makeTags } from '../../../notation/pgn/write.ts';
import { makePosition } from '../../../notation/position.ts';
import {
  entriesTo,
  lineAt,
  stepsOn,
  UNFINISHED,
  type Entry,
  type GameRecord,
  type MoveLine,
  type Place,
} from '../../../notation/record.ts';
import { movedTo, moveTextOf, type Match } from '../../../match/match.ts';
import { keptSecret } from '../../../match/secrecy.ts';
import { laterOf, type Clock } from '../../../match/time-control.ts';
import { knownValue } from '../../../notation/pgn/known-value.ts';

// Two states of one game, made into one that holds all of both.

const startsLike = ([first]: MoveLine, { move }: Entry): boolean => first?.move.code === move.code;

/** Two comments, without saying anything twice. */
function together(a: string = '', b: string = ''): string {
  return a.includes(b) ? a : b.includes(a) ? b : `${a} ${b}`;
}

function withNotes(entry: Entry, { preface, comment, nags = [] }: Entry): Entry {
  const isKnown = (text: string = ''): boolean => `${entry.preface ?? ''} ${entry.comment ?? ''}`.includes(text);
  const text = [preface, comment].reduce((all, note) => (isKnown(note) ? all : together(all, note)), entry.comment);
  const signs = [...(entry.nags ?? []), ...nags.filter((nag) => !entry.nags?.includes(nag))];
  return { ...entry, ...(text && { comment: text }), ...(signs.length > 0 && { nags: signs }) };
}

function withVariation(entry: Entry, branch: MoveLine): Entry {
  const { variations = [] } = entry;
  const known = variations.findIndex((line) => startsLike(line, branch[0]!));
  return {
    ...entry,
    variations: known < 0 ? [...variations, branch] : variations.with(known, grafted(variations[known]!, branch)),
  };
}

/** A line with everything that another from the same position holds. */
function grafted(base: MoveLine, other: MoveLine): MoveLine {
  let line = [...base];
  for (const [index, { variations = [], ...entry }] of other.entries()) {
    if (index >= line.length) return [...line, ...other.slice(index)];
    const follows = startsLike([entry], line[index]!);
    if (follows) line[index] = withNotes(line[index]!, entry);
    for (const branch of follows ? variations : [[entry, ...other.slice(index + 1)], ...variations]) {
      if (!startsLike(branch, line[index]!)) line[index] = withVariation(line[index]!, branch);
      else line = [...line.slice(0, index), ...grafted(line.slice(index), branch)];
    }
    if (!follows) break;
  }
  return line;
}

/** Where some moves from the start lead in a tree, if it has them all. */
function placeAfter(line: MoveLine, moves: MoveLine): Place | undefined {
  let place: Place | undefined = [0];
  for (const entry of moves)
    place &&= stepsOn(line, place).find((next) => startsLike([lineAt(line, next)![next.at(-1)! - 1]!], entry));
  return place;
}

function mergedRecord(ours: GameRecord, theirs: GameRecord): GameRecord | undefined {
  const tags = { ...ours.tags };
  for (const [name, value] of Object.entries(theirs.tags)) {
    if (!knownValue(value)) continue;
    if ((knownValue(tags[name]) ?? value) !== value) return undefined;
    tags[name] = value;
  }
  const isNews = theirs.result !== UNFINISHED || !placeAfter(ours.line, theirs.line);
  const [main, other] = ours.result === UNFINISHED && isNews ? [theirs, ours] : [ours, theirs];
  const line = moveTextOf(ours) === moveTextOf(theirs) ? ours.line : grafted(main.line, other.line);
  const keepsItsEnd = ({ result, line: own }: GameRecord): boolean =>
    result === UNFINISHED || (result === main.result && placeAfter(line, own)?.join() === `${line.length}`);
  if (!keepsItsEnd(ours) || !keepsItsEnd(theirs)) return undefined;
  return { ...ours, tags, line, result: main.result, comment: together(ours.comment, theirs.comment) || undefined };
}

/** The clocks of whichever states end where a merged record does. They stand until the game goes on. */
function mergedClock(record: GameRecord, ...states: Match[]): Clock | undefined {
  const clock = states.find((state) => state.clock)?.clock;
  const latest = states.filter(
    (state) => placeAfter(record.line, state.record.line)?.join() === `${record.line.length}`,
  );
  return (
    clock &&
    latest.map((state) => state.clock).reduce(laterOf, { control: clock.control, spent: clock.spent.map(() => 0) })
  );
}

/**
 * Our game with all that theirs adds, at the place where theirs stands. Their new moves become the main line unless
 * ours has a result. Undefined if no one record can hold both, as when they end differently.
 */
export function mergedMatch(ours: Match, theirs: Match): Match | undefined {
  const isSameGame = ours.game === theirs.game && makePosition(ours.record.start) === makePosition(theirs.record.start);
  const record = isSameGame ? mergedRecord(ours.record, theirs.record) : undefined;
  if (!record) return undefined;
  const [here, there] = [ours, theirs].map((match) =>
    placeAfter(record.line, entriesTo(match.record.line, match.path))!,
  ) as [Place, Place];
  // Steps that have been revealed stand until their turn is played.
  const isAhead = here.join() === there.join() && theirs.revealed.length > ours.revealed.length;
  const stays = ours.revealed.length > 0 && !isAhead && stepsOn(record.line, here).length === 0;
  const merged = movedTo(
    { ...ours, view: theirs.view, analysing: theirs.analysing, review: theirs.review },
    stays ? here : there,
    record,
  );
  const { revealed, named } = stays ? ours : theirs;
  // So does what an umpire has said.
  const asking = [ours, theirs].filter((state) => state.record.line.length === record.line.length);
  const questions = minBy(asking, (state) => -state.questions.length)?.questions ?? [];
  return { ...keptSecret({ ...merged, revealed, named }), questions, clock: mergedClock(record, ours, theirs) };
}

/** Whether two states of a game have the same moves, notes and result. */
export const isSameRecord = ({ record: a }: Match, { record: b }: Match): boolean =>
  a.result === b.result && moveTextOf(a) === moveTextOf(b) && makeTags(a.tags) === makeTags(b.tags);
