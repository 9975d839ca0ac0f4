import { attempt } from '../../base/attempt.ts';
import type { Game } from '../../games/definition.ts';
import { designOf } from '../../games/designs/design.ts';
import { designId } from '../../games/designs/id.ts';
import { changedPieces } from '../../games/pieces.ts';
import { loadGame } from '../../games/registry.ts';
import { makePosition, parsePosition } from '../../notation/position.ts';
import type { PieceKind } from '../../rules/pieces.ts';
import type { Position } from '../../rules/position.ts';
import { forcedWinFrom, type ForcedWin } from '../playtest/forced-win.ts';
import { playGame, playtestStart, type TestGame } from '../playtest/self-play.ts';
import { armyToArrange, weakened } from './army.ts';
import { arrange } from './arranging.ts';
import { openingOf, type Opening } from './opening.ts';

/** An army that was made up, and is not quiet, is weakened up to this many times. */
const MOST_WEAKENINGS = 3;
/** Far fewer than a verdict's, so that hundreds of games take seconds. */
const QUICK_NODES = 500;

/** An array, and what is known of it before any game is played. */
export interface Candidate {
  /** A position, as text. */
  readonly array: string;
  readonly untidiness: number;
  readonly opening: Opening;
  readonly forcedWin: ForcedWin | null;
}

/** Whether some piece has moves that are only for its starting cells, so that its routes depend on the array. */
export const dependsOnArray = (game: Game): boolean =>
  Object.values(changedPieces(game)).some(({ moves }) => moves.includes('i'));

/** The position in which a game would start, if it had this array. */
export function startWith(game: Game, array: string): Position {
  const rules = dependsOnArray(game) ? loadGame(designId({ ...designOf(game), array })) : game;
  return playtestStart(parsePosition(rules, array));
}

/** A forced win, or a game that nobody can win, outweighs any number of wild first moves. */
export const flawsOf = ({ opening: { checks, captures, loose, winnable }, forcedWin }: Candidate): number =>
  (checks?.length ?? 0) + captures.length + (loose?.length ?? 0) + (forcedWin ? 100 : 0) + (winnable ? 0 : 50);

function searched(game: Game, army: readonly PieceKind[], seed: number): Candidate | null {
  const found = arrange(game, army, seed);
  if (!found || found.start.outcome) return null;
  const array = makePosition(found.start);
  const start = startWith(game, array);
  return {
    array,
    untidiness: found.untidiness,
    opening: openingOf(start),
    forcedWin: forcedWinFrom(start, QUICK_NODES),
  };
}

/** One search's array, or null if it found none that can be played. Throws an `InputError` if the army cannot fit. */
export function candidateFor(game: Game, given: readonly PieceKind[], seed: number): Candidate | null {
  let army = armyToArrange(game, given);
  let best = searched(game, army, seed);
  for (let tries = 0; given.length === 0 && tries < MOST_WEAKENINGS && (!best || flawsOf(best) > 0); tries++) {
    const weaker = attempt(() => armyToArrange(game, weakened(game, army) ?? army)).value;
    if (!weaker || weaker.join() === army.join()) break;
    const found = searched(game, (army = weaker), seed);
    if (found && (!best || flawsOf(found) < flawsOf(best))) best = found;
  }
  return best;
}

export const quickGame = (start: Position, index: number, seed: number): TestGame =>
  playGame(start, index, { seed, nodes: QUICK_NODES });
