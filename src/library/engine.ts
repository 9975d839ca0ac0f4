import { InputError } from '../base/errors.ts';
import { Engine } from '../engine/engine.ts';
import { LEVELS } from '../engine/levels.ts';
import { thinkTogether } from '../engine/synchronous/think-together.ts';
import { playtest } from '../lab/playtest/playtest.ts';
import { refuseFor, whyNoSearch, whyNoTables } from '../lab/requirements.ts';
import { ensureTable } from '../lab/tables/build.ts';
import { oracleOf, tablesWithin } from '../lab/tables/oracle.ts';
import { Tablebase } from '../lab/tables/tablebase.ts';
import { makeGroup, parseGroup } from '../notation/groups.ts';
import { sansOf } from '../notation/plies.ts';
import { namesEveryMove } from '../rules/groups.ts';
import type { Position } from '../rules/position.ts';
import type { BestInfo, BestOptions, PlaytestInfo, PlaytestOptions } from './engine-types.ts';
import { moveInfo } from './reports.ts';

export const USUAL_MILLISECONDS = 1000;
/** Tables this small are built in a fraction of the usual time. */
const QUICK_MEGABYTES = 2;
/** No table that is quick to build has more pieces. */
const MOST_FOR_A_TABLE = 4;

function checkPositive(name: string, value: number | undefined): void {
  if (value !== undefined && !(Number.isFinite(value) && value >= 1))
    throw new InputError('bad-argument', `The option "${name}" must be a number from 1 up, not ${value}.`);
}

/** A tablebase of its own, so that what was built before makes no difference to the answer. */
function quickOracle({ rules, setup }: Position): ReturnType<typeof oracleOf> | undefined {
  if (setup.pieces.size > MOST_FOR_A_TABLE || whyNoTables(rules)) return undefined;
  const tablebase = new Tablebase(rules);
  const material = tablesWithin(tablebase, setup, QUICK_MEGABYTES).at(-1);
  if (material) ensureTable(tablebase, material);
  return material && oracleOf(tablebase);
}

export function bestInfo(position: Position, options: BestOptions = {}): BestInfo<string> {
  checkPositive('time', options.time);
  checkPositive('nodes', options.nodes);
  const {
    nodes,
    time = nodes === undefined ? USUAL_MILLISECONDS : undefined,
    seed = 1,
    level = LEVELS.length,
  } = options;
  if (!LEVELS[level - 1])
    throw new InputError('bad-argument', `The level is from 1 to ${LEVELS.length}, not ${level}.`);
  if (position.moves.length === 0 || (position.rules.traits.simultaneous && position.outcome))
    throw new InputError('invalid-position', 'There is no move to find: the game is over.');

  const { groupOf } = position.rules;
  refuseFor(whyNoSearch(position.rules));
  if (options.named !== undefined && !groupOf)
    throw new InputError('bad-argument', 'The option "named" is for a game in which the opponent picks the piece.');

  const named = options.named === undefined ? undefined : parseGroup(position, options.named);
  const oracle = level === LEVELS.length ? quickOracle(position) : undefined;
  const limits = { milliseconds: time, nodes, seed, level: LEVELS[level - 1] };
  const thought = position.rules.traits.simultaneous
    ? thinkTogether(position, limits)
    : new Engine(position.rules).think(position, { ...limits, oracle, named });
  const { move, mateIn, line, ...figures } = thought;
  return {
    move: moveInfo(position, move),
    ...((namesEveryMove(position.rules) || options.named !== undefined) && {
      named: makeGroup(position, groupOf!(move.code)),
    }),
    ...figures,
    ...(mateIn !== undefined && { mateIn }),
    line: sansOf(position, line),
  };
}

export function playtestInfo(position: Position, options: PlaytestOptions): PlaytestInfo {
  checkPositive('nodes', options.nodes);
  return playtest(position, options);
}
