import { levelCountOf } from '../../../geometry/board.ts';
import { needsStand } from './extras.ts';
import type { Pattern } from './pattern.ts';
import { PAPERS } from './papers.ts';

/** Room for a hand above a piece, in widths of a square. */
const HEADROOM = 3.5;

const GLUE =
  'Glue each tab under the edge that has its number. Where there is room, a tab also names that edge’s cell.';

function solidSteps({ blank, sheets, lid }: Pattern): string[] {
  const isWhole = sheets.flat().length === 1;
  const last = blank.board.places[lid]?.name;
  return [
    'Score the dashed lines with a ruler and a blunt point. Cut round each part, and fold with the print outside.',
    isWhole
      ? `${GLUE} Close it with a face that has few tabs of its own.`
      : `${GLUE} Start with the part that has edge 1, and finish with ${last ? `the one that has ${last}` : 'a blank end'}.`,
    (needsStand(blank) ? 'Glue the stand into a ring, and rest the board in it. ' : '') +
      'Cut out the tokens. A dab of poster putty holds one to any side of the board.',
  ];
}

function flatSteps({ blank, sheets }: Pattern, cellWidth: number): string[] {
  const levels = levelCountOf(blank.board);
  const gap = 10 * Math.ceil((HEADROOM * cellWidth) / 10);
  return [
    'Cut round each part. Nothing is folded.',
    ...(sheets.flat().length > levels ? [GLUE] : []),
    ...(levels > 1
      ? [
          `Lay the ${levels} levels side by side. Or mount each on a stiff sheet and stack them about ${gap} mm apart, with level 1 lowest. The black and white style on clear film lets you see through the stack.`,
        ]
      : []),
    'Cut out the tokens, or play with pieces of your own.',
  ];
}

/** How to make the board. */
export const stepsFor = (pattern: Pattern, cellWidth: number): string[] => [
  `Print the pages after this on one side of ${PAPERS[pattern.paper].name} card, of 160 to 250 g/m². Choose actual size, not “fit to page”, and measure the scale at the foot of each sheet.`,
  ...(pattern.blank.isFlat ? flatSteps(pattern, cellWidth) : solidSteps(pattern)),
];
