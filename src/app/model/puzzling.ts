import type { Game } from '../../games/definition.ts';
import { makeGame } from '../../games/registry.ts';
import { validated } from './editing.ts';
import { labCodec } from './lab-codec.ts';
import { editorOf } from './lab-moves.ts';
import { particularsOf, type LabScreen } from './lab-screen.ts';
import { readWhole } from '../../base/params.ts';
import { posed, type Codec, type Posed } from './posed.ts';

const MOST_PUZZLES = 999;

/** A problem being tried, with its solution hidden. */
export interface Puzzling extends Posed {
  readonly mode: 'tour';
  /** One from the Lab, or a number from 1 in the game's collection. With neither, it is the first there that is unsolved. */
  readonly puzzle: LabScreen | number | undefined;
  /** The moves on the board, with spaces between. */
  readonly moves: string;
}

export const puzzleCodec: Codec<Puzzling> = {
  read({ game, view, note }, params) {
    const screen = { mode: 'tour', view, note, moves: params['moves'] ?? '' } as const;
    if (params['puzzle'] === 'own')
      return { ...screen, game, puzzle: labCodec.read({ game, view }, { ...params, tool: 'solve', moves: undefined }) };
    const number = params['puzzle'] === 'next' ? undefined : readWhole(params, 'puzzle', 1, MOST_PUZZLES);
    // A collection is for the usual rules and pieces.
    return { ...screen, game: makeGame(game.definition), puzzle: number };
  },
  write: ({ puzzle, moves }) =>
    typeof puzzle === 'object'
      ? { puzzle: 'own', ...labCodec.write(puzzle), tool: undefined, posed: undefined, material: undefined, moves }
      : { puzzle: `${puzzle ?? 'next'}`, moves },
};

export const collectionOf = ({ definition }: Pick<Game, 'definition'>): Puzzling =>
  puzzleCodec.read(posed(makeGame(definition)), { puzzle: 'next' });

/** A problem of the Lab's, to be tried. Nothing else of that screen goes along. */
export function puzzleOf(lab: LabScreen): Puzzling {
  const { game, view, note } = lab;
  const problem = { ...editorOf(lab, lab.draft!), ...particularsOf(lab), tool: lab.tool, posed: true };
  return { mode: 'tour', game, view, note, puzzle: problem, moves: '' };
}

/** Whether a screen is a problem in Solve of which nothing has been played. */
export const isUntried = ({ tool, game, draft, solution, twin }: LabScreen): boolean =>
  tool === 'solve' && solution.plies.length === 0 && !twin && validated(game, draft!).value !== undefined;
