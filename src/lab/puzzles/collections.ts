import type { Game } from '../../games/definition.ts';
import { parsePosition } from '../../notation/position.ts';
import type { Problem } from '../solver/solutions.ts';
import { parseStipulation } from '../solver/stipulation.ts';
import stored from './collections.json' with { type: 'json' };

export const GRADES = ['Easy', 'Medium', 'Hard', 'Very hard'] as const;

/** A problem that `npm run puzzles` has composed. */
export interface Puzzle {
  /** An index into the grades. */
  readonly grade: number;
  readonly stipulation: string;
  readonly position: string;
  /** What is good about it. They give the solution away. */
  readonly reasons: readonly string[];
}

const COLLECTIONS: ReadonlyMap<string, readonly Puzzle[]> = new Map(Object.entries(stored));

/** A game's puzzles, the easiest first. They are for its usual rules. */
export const puzzlesOf = (id: string): readonly Puzzle[] => COLLECTIONS.get(id) ?? [];

export const problemOf = (game: Game, { position, stipulation }: Puzzle): Problem => ({
  game,
  position: parsePosition(game, position),
  stipulation: parseStipulation(stipulation),
});
