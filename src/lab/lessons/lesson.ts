import { oncePer } from '../../base/collections.ts';
import type { Game } from '../../games/definition.ts';
import { nameOfRule, optionalRulesIn } from '../../games/options.ts';
import { makeGame } from '../../games/registry.ts';
import type { Placement } from '../../rules/pieces.ts';
import { ruleAgainst } from '../../rules/traits.ts';

/** The player whose side is taken in every lesson. */
export const PUPIL = 0;

/** A `walk` takes one piece round some stars while the rest stand still. The others are done in one move. */
export type Aim = 'walk' | 'take' | 'save' | 'exchange' | 'give' | 'escape' | 'mate';

/** One thing to do on the board. It is plain data, so a worker can send it. */
export interface Lesson {
  /** The same for a lesson whatever its position, and fit for an address. */
  readonly name: string;
  readonly aim: Aim;
  readonly title: string;
  /** One sentence about the position. */
  readonly text: string;
  readonly ask: string;
  readonly pieces: Placement;
  /** The cell of the piece that it is about, unless finding that is the task. */
  readonly hero: number | undefined;
  readonly stars: readonly number[];
  /** The fewest moves that do it. */
  readonly fewest: number;
}

/** A game without its rules on turns, winning and the choice of move, under which a piece could not go about alone. */
export const walkingRules: (game: Game) => Game = oncePer((game) => {
  const dropped = optionalRulesIn(game.options).filter((rule) =>
    ruleAgainst([{ ...rule, name: nameOfRule(rule) }], 'alternating', 'unfiltered', 'usualEndings', 'plainCaptures'),
  );
  const kept = Object.entries(game.options).filter(([name]) => !dropped.some(({ option }) => option === name));
  return makeGame(game.definition, Object.fromEntries(kept));
});
