import { create } from 'zustand';
import { uniqueBy } from '../../../base/collections.ts';
import { range } from '../../../base/numbers.ts';
import type { Game } from '../../../games/definition.ts';
import type { Opening } from '../../../lab/design/opening.ts';
import { leading } from '../../../lab/playtest/findings.ts';
import type { ForcedWin } from '../../../lab/playtest/forced-win.ts';
import { playtestOf, type Playtest } from '../../../lab/playtest/playtest.ts';
import type { TestGame } from '../../../lab/playtest/self-play.ts';
import { makePosition } from '../../../notation/position.ts';
import type { Position } from '../../../rules/position.ts';
import { runJobPatiently, useWork, type JobControls } from '../../state/use-job.ts';
import { positionTicket } from '../../workers/ticket.ts';
import { rulesKeyOf, withLatest } from './caching.ts';
import { onEveryCore, untilSettled } from './scheduling.ts';

export interface Subject {
  readonly game: Game;
  readonly start: Position;
}

/** What has been learnt of one start so far. */
export interface Trial {
  readonly opening?: Opening;
  readonly forcedWin?: ForcedWin | null;
  readonly games: readonly TestGame[];
}

const UNTRIED: Trial = { games: [] };

/** The latest trials are kept, so that more games add to the others, and an edit that is undone has its verdict back. */
const useTrials = create<ReadonlyMap<string, Trial>>(() => new Map());

const trialOf = (key: string): Trial => useTrials.getState().get(key) ?? UNTRIED;

function learn(key: string, more: Partial<Trial>): void {
  useTrials.setState((kept) => withLatest(kept, key, { ...trialOf(key), ...more }), true);
}

/** The opening, the search for a forced win, and the games, with a gap for each that is known. */
function tasksFor(
  key: string,
  subject: Subject,
  games: number,
  signal: AbortSignal,
): (undefined | (() => Promise<void>))[] {
  const [start, known] = [positionTicket(subject.game, subject.start), trialOf(key)];
  const play = (index: number) => async (): Promise<void> => {
    const game = await runJobPatiently('testGame', { start, index }, signal);
    learn(key, { games: Object.assign(trialOf(key).games.slice(), { [index]: game }) });
  };
  return [
    known.opening ? undefined : async () => learn(key, { opening: await runJobPatiently('opening', start, signal) }),
    known.forcedWin === undefined
      ? async () => learn(key, { forcedWin: await runJobPatiently('forcedWin', start, signal) })
      : undefined,
    ...range(games).map((index) => (known.games[index] ? undefined : play(index))),
  ];
}

/** Plays so many games from each of some starts, on every core. A trial may have more, from an earlier request. */
export function usePlaytests(subjects: readonly Subject[], games: number): { trials: Trial[]; job: JobControls } {
  const keys = subjects.map(({ game, start }) => rulesKeyOf(game) + makePosition(start));
  const kept = useTrials();
  const trials = keys
    .map((key) => kept.get(key) ?? UNTRIED)
    .map((trial) => ({ ...trial, games: leading(trial.games) }));
  const isDone = trials.every((trial) => trial.opening && trial.forcedWin !== undefined && trial.games.length >= games);

  const job = useWork(isDone ? undefined : JSON.stringify([keys, games]), async (signal) => {
    await untilSettled(signal);
    const lists = uniqueBy(keys.entries(), ([, key]) => key).map(([at, key]) =>
      tasksFor(key, subjects[at]!, games, signal),
    );
    // By turns, so that two designs side by side keep pace.
    const tasks = lists[0]!.flatMap((_, step) => lists.flatMap((list) => list[step] ?? []));
    await onEveryCore(subjects[0]!.game, tasks);
    return true;
  });
  return { trials, job };
}

/** The first so many games of a trial as a playtest, once there is enough to make one. */
export function playtestSoFar(
  { players }: Game,
  { opening, forcedWin, games }: Trial,
  most: number,
): Playtest | undefined {
  if (!opening || forcedWin === undefined || games.length === 0) return undefined;
  return playtestOf(players, { opening, forcedWin }, games.slice(0, most));
}
