import type { Game } from '../games/definition.ts';
import type { Composition } from '../lab/compose/appraisal.ts';
import { COMPOSING_SECONDS, parseArmies, USUAL_PROBLEMS, type Brief } from '../lab/compose/brief.ts';
import { compose } from '../lab/compose/compose.ts';
import { signed } from '../lab/compose/merits.ts';
import { parseStipulation } from '../lab/solver/stipulation.ts';
import { makePosition } from '../notation/position.ts';
import { moveWith, Position } from '../rules/position.ts';
import type { ComposeOptions, CompositionInfo } from './compose-types.ts';
import { moveInfo } from './reports.ts';

export function briefOf(game: Game, material: string, options: ComposeOptions<string>): Brief {
  const {
    stipulation,
    add = 0,
    exact = false,
    count = USUAL_PROBLEMS,
    seed = 1,
    seconds = COMPOSING_SECONDS,
  } = options;
  return {
    material: parseArmies(game, material),
    stipulation: parseStipulation(stipulation),
    add,
    exact,
    count,
    seed,
    seconds,
  };
}

export function compositionInfo(
  game: Game,
  { setup, key, lines, score, merits }: Composition,
): CompositionInfo<string> {
  const position = Position.from(game, setup);
  return {
    position: makePosition(position),
    key: moveInfo(position, moveWith(position, key)),
    score,
    reasons: merits.map(({ reason, points }) => `${reason} (${signed(points)})`),
    lines,
  };
}

export function composeInfo(game: Game, material: string, options: ComposeOptions<string>): CompositionInfo<string>[] {
  const infoOf = (problems: readonly Composition[]): CompositionInfo<string>[] =>
    problems.map((problem) => compositionInfo(game, problem));
  const { onProgress } = options;
  return infoOf(
    compose(game, briefOf(game, material, options), ({ problems, share }) =>
      onProgress?.({ problems: infoOf(problems), share }),
    ).problems,
  );
}
