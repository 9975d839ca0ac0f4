import { unique } from '../../../base/collections.ts';
import type { Position } from '../../../rules/position.ts';
import { pathOf } from '../../../rules/routes.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Choice } from '../../../rules/synchronous.ts';
import { arrows, outlineOf, targetMarks, type Layer } from '../../../drawing/pieces.ts';
import { INK, RIVAL } from '../../../drawing/palette.ts';
import { DIRECTION, KIND, stepsOnCell } from './cell-steps.ts';
import { byOption, directionColour } from './step-words.ts';

// How the four steps of a synchronous turn look. `open` is one player's choices that fit the steps taken.

const origins = (open: readonly Choice[]): number[] => unique(open.map(({ move }) => move.from));

/** The pieces that can be chosen, and once one is, where it can go. */
export const cellsToChoose = (open: readonly Choice[], step: number): number[] => [
  ...origins(open),
  ...(step < DIRECTION ? [] : open.map(({ move }) => move.to)),
];

/** The routes of some choices, which are all one piece's. */
const outlineOfChoices = ({ board }: Rules, choices: readonly Choice[]): ReturnType<typeof outlineOf> =>
  outlineOf(
    board,
    choices[0]!.move.from,
    choices.map(({ route }) => route),
  );

/** What has been revealed of a player's move. */
export function knownLayer({ rules }: Position, open: readonly Choice[], steps: number): Layer {
  if (steps === 0 || open.length === 0) return {};
  const paths = steps > DIRECTION ? outlineOfChoices(rules, open) : [];
  return { marks: origins(open).map((cell) => ({ cell, kind: 'announced' })), trails: arrows(paths, RIVAL) };
}

/** What the player who is choosing can choose, with the option pointed at picked out. */
export function optionsLayer(
  position: Position,
  open: readonly Choice[],
  step: number,
  pointed: number | undefined,
): Layer {
  const { rules, setup } = position;
  const meant = pointed === undefined ? [] : stepsOnCell(open, step, pointed);
  const picked = open.filter(
    ({ steps }) => meant.length > 0 && meant.every((option, ahead) => steps[step + ahead] === option),
  );
  if (step < DIRECTION)
    return { marks: origins(step === KIND ? picked : open).map((cell) => ({ cell, kind: 'selected' })) };
  const { from } = open[0]!.move;
  const directions = [...byOption(open, DIRECTION).values()];
  const colourOf = (to: number): string => {
    const [direction] = stepsOnCell(open, DIRECTION, to);
    const index = directions.findIndex(([first]) => first!.steps[DIRECTION] === direction);
    return directionColour(Math.max(index, 0));
  };
  return {
    marks: [
      { cell: from, kind: 'selected' },
      ...targetMarks(
        rules.board,
        setup.pieces,
        from,
        open.map(({ move }) => move.to),
        colourOf,
      ),
    ],
    trails: [
      ...directions.flatMap((choices, index) =>
        outlineOfChoices(rules, choices).map(
          (path) => ({ ...path, colour: directionColour(index), weight: 'plain' }) as const,
        ),
      ),
      ...arrows(
        picked.map(({ route }) => pathOf(from, route)),
        INK,
      ),
    ],
  };
}
