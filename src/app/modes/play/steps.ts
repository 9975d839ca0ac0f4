import { groupBy, minBy, unique, uniqueBy } from '../../../base/collections.ts';
import { capitalised } from '../../../base/words.ts';
import { nameOf } from '../../../geometry/board.ts';
import { PIECE_KINDS, PIECE_NAMES, type PieceKind } from '../../../rules/pieces.ts';
import type { Position } from '../../../rules/position.ts';
import { pathOf } from '../../../rules/routes.ts';
import type { Rules } from '../../../rules/rules.ts';
import { ownVictim, type Choice } from '../../../rules/synchronous.ts';
import { arrows, outlineOf, targetMarks, type Layer } from '../../illustrate/pieces.ts';
import { INK, lineColour, RIVAL } from '../../picture/palette.ts';

// How the four steps of a synchronous turn look and read. `open` is one player's choices that fit the steps taken.

const [KIND, PIECE, DIRECTION] = [0, 1, 2];

const byOption = (open: readonly Choice[], step: number): Map<string, Choice[]> =>
  groupBy(open, ({ steps }) => steps[step]!);

const origins = (open: readonly Choice[]): number[] => unique(open.map(({ move }) => move.from));

/** The pieces that can be chosen, and once one is, where it can go. */
export const cellsToChoose = (open: readonly Choice[], step: number): number[] => [
  ...origins(open),
  ...(step < DIRECTION ? [] : open.map(({ move }) => move.to)),
];

/** The nearest and farthest cells of a direction. */
function spanOf({ board }: Rules, direction: readonly Choice[]): string {
  const routes = direction.map(({ route }) => route).toSorted((a, b) => a.via.length - b.via.length);
  const names = unique(routes.map(({ to }) => nameOf(board, to)));
  return (names.length > 3 ? names.toSpliced(2, names.length - 3, '…') : names).join(' ');
}

export interface Offer {
  readonly option: string;
  readonly label: string;
  /** A direction's colour on the board. */
  readonly colour: string | undefined;
  /** It can only take one of the player's own pieces. */
  readonly sacrifice: boolean;
}

/** A step's options as buttons, sacrifices last. Two directions with the same cells come to one. */
export function offersOf(position: Position, open: readonly Choice[], step: number): Offer[] {
  const groups = [...byOption(open, step)].map(([option, choices], index) => ({ option, choices, index }));
  if (step === KIND)
    groups.sort((a, b) => PIECE_KINDS.indexOf(a.option as PieceKind) - PIECE_KINDS.indexOf(b.option as PieceKind));
  const distinct = uniqueBy(groups, ({ choices }) => choices.map(({ move }) => move.code).join());
  const offers = distinct.map(({ option, choices, index }): Offer => {
    const victims = choices.map(({ move }) => ownVictim(position, move));
    const sacrifice = victims.every(Boolean);
    const name =
      step === KIND
        ? capitalised(PIECE_NAMES[option as PieceKind])
        : step === DIRECTION
          ? spanOf(position.rules, choices)
          : option;
    return {
      option,
      label: sacrifice && step >= DIRECTION ? `Own ${PIECE_NAMES[victims[0]!.kind]} on ${name}` : name,
      colour: step === DIRECTION ? lineColour(1 + index) : undefined,
      sacrifice,
    };
  });
  return offers.toSorted((a, b) => Number(a.sacrifice) - Number(b.sacrifice));
}

/** "the rook on a1, by the line a2 a3 … a8" */
export function describeKnown(rules: Rules, open: readonly Choice[], steps: number): string {
  const move = open[0]?.move;
  if (!move || steps === 0) return '';
  const kind = PIECE_NAMES[move.piece.kind];
  if (steps === 1) return `a ${kind}`;
  return `the ${kind} on ${nameOf(rules.board, move.from)}${steps > DIRECTION ? `, by the line ${spanOf(rules, open)}` : ''}`;
}

/** What has been revealed of a player's move. */
export function knownLayer({ rules }: Position, open: readonly Choice[], steps: number): Layer {
  if (steps === 0 || open.length === 0) return {};
  const paths =
    steps > DIRECTION
      ? outlineOf(
          rules.board,
          open[0]!.move.from,
          open.map(({ route }) => route),
        )
      : [];
  return { marks: origins(open).map((cell) => ({ cell, kind: 'announced' })), trails: arrows(paths, RIVAL) };
}

/** The option that choosing a cell means. Of two directions that reach it, it is the one that gets there sooner. */
export function optionOn({ setup }: Position, open: readonly Choice[], step: number, cell: number): string | undefined {
  const piece = setup.pieces.get(cell);
  const fits = ({ move }: Choice): boolean => {
    if (step === KIND) return move.piece.kind === piece?.kind && move.piece.player === piece.player;
    return step === PIECE ? move.from === cell : move.to === cell;
  };
  const found = open.filter(fits);
  // Which piece to promote to is for the buttons to say.
  return step > DIRECTION && found.length > 1 ? undefined : minBy(found, ({ route }) => route.via.length)?.steps[step];
}

/** What the player who is choosing can choose, with the option pointed at picked out. */
export function optionsLayer(
  position: Position,
  open: readonly Choice[],
  step: number,
  pointed: number | undefined,
): Layer {
  const { rules, setup } = position;
  const groups = byOption(open, step);
  const picked = (pointed !== undefined && groups.get(optionOn(position, open, step, pointed) ?? '')) || [];
  if (step < DIRECTION)
    return { marks: origins(step === KIND ? picked : open).map((cell) => ({ cell, kind: 'selected' })) };

  const { from } = open[0]!.move;
  const outline = (choices: readonly Choice[]): ReturnType<typeof outlineOf> =>
    outlineOf(
      rules.board,
      from,
      choices.map(({ route }) => route),
    );
  const directions = [...byOption(open, DIRECTION).values()];
  const colourOf = (to: number): string =>
    lineColour(
      1 +
        directions.findIndex(([first]) => first!.steps[DIRECTION] === (optionOn(position, open, DIRECTION, to) ?? '')),
    );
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
        outline(choices).map((path) => ({ ...path, colour: lineColour(1 + index), weight: 'plain' }) as const),
      ),
      ...arrows(step === DIRECTION ? outline(picked) : picked.map(({ route }) => pathOf(from, route)), INK),
    ],
  };
}
