import { uniqueBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { range, sum } from '../../base/numbers.ts';
import { findingsOf, leading, type Findings } from '../playtest/findings.ts';
import type { TestGame } from '../playtest/self-play.ts';
import { flawsOf, type Candidate } from './candidate.ts';
import { DRAWISH } from './verdict.ts';

/** How many arrays are set out, each by its own search. */
const SEARCHES = 8;
/** The best so many arrays play until each has had so many games. */
const HEATS = [
  { arrays: 5, games: 12 },
  { arrays: 2, games: 40 },
];
/** The winner of the heats was partly lucky, so it is judged on new games. */
const FINAL_GAMES = 100;
/** Work is counted in games, and a search takes about as long as five. */
const SEARCH_WORK = 5;
const ALL_WORK =
  SEARCH_WORK * SEARCHES +
  sum(HEATS.map(({ arrays, games }, heat) => arrays * (games - (HEATS[heat - 1]?.games ?? 0)))) +
  FINAL_GAMES;
/** Whoever does the work, in this thread or others. */
export interface Workers {
  /** Runs some tasks, as many at once as it can. */
  run(tasks: readonly (() => Promise<void>)[]): Promise<void>;
  candidate(seed: number): Promise<Candidate | null>;
  game(array: string, index: number, seed: number): Promise<TestGame>;
}

export interface Suggestion {
  readonly stage: 'arranging' | 'comparing' | 'checking' | 'done';
  /** Of all the work, from 0 to 1. */
  readonly share: number;
  readonly best: Candidate | undefined;
  /** From games that had no part in choosing it. */
  readonly findings: Findings | undefined;
}

/** A point of score off an even share weighs as much as two of surplus draws, or a slight untidiness. */
function demeritOf(players: readonly string[], { untidiness }: Candidate, games: readonly TestGame[]): number {
  if (games.length === 0) return untidiness;
  const { scores, shares } = findingsOf(players, games);
  const bias = Math.max(...Object.values(scores).map(({ value }) => Math.abs(value - 1 / players.length)));
  return 100 * bias + 50 * Math.max(0, shares['draw']!.value - DRAWISH) + 1.5 * untidiness;
}

/** Sets out some arrays, plays the quietest against each other for fairness, and measures the winner. */
export async function suggestArray(
  players: readonly string[],
  seed: number,
  workers: Workers,
  report: (soFar: Suggestion) => void,
): Promise<Suggestion> {
  let done = 0;
  let field: Candidate[] = [];
  const played = new Map<Candidate, TestGame[]>();
  const ranked = (candidates: readonly Candidate[]): Candidate[] => {
    const demerit = (candidate: Candidate): number => demeritOf(players, candidate, played.get(candidate) ?? []);
    return candidates.toSorted((a, b) => flawsOf(a) - flawsOf(b) || demerit(a) - demerit(b));
  };
  const soFar = (stage: Suggestion['stage'], games: readonly TestGame[] = []): Suggestion => ({
    stage,
    share: done / ALL_WORK,
    best: field[0],
    findings: games.length > 0 ? findingsOf(players, games) : undefined,
  });

  const found: (Candidate | null)[] = [];
  await workers.run(
    range(SEARCHES).map((search) => async () => {
      found[search] = await workers.candidate(seed * SEARCHES + search);
      field = ranked(
        uniqueBy(
          found.flatMap((candidate) => candidate ?? []),
          ({ array }) => array,
        ),
      );
      done += SEARCH_WORK;
      report(soFar('arranging'));
    }),
  );
  if (field.length === 0)
    throw new InputError('unsupported', 'No array of this army was found that a game could start from on this board.');

  for (const heat of HEATS) {
    field = field.filter((candidate) => flawsOf(candidate) === flawsOf(field[0]!)).slice(0, heat.arrays);
    if (field.length === 1) break;
    await workers.run(
      field.flatMap((candidate) => {
        const games = played.get(candidate) ?? [];
        played.set(candidate, games);
        return range(heat.games)
          .slice(games.length)
          .map((index) => async () => {
            games[index] = await workers.game(candidate.array, index, 2 * seed);
            done++;
            report(soFar('comparing'));
          });
      }),
    );
    field = ranked(field);
  }

  const games: TestGame[] = [];
  done = ALL_WORK - FINAL_GAMES;
  await workers.run(
    range(FINAL_GAMES).map((index) => async () => {
      games[index] = await workers.game(field[0]!.array, index, 2 * seed + 1);
      done++;
      report(soFar('checking', leading(games)));
    }),
  );
  return soFar('done', games);
}
