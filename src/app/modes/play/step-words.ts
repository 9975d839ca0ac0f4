import { groupBy, unique, uniqueBy } from '../../../base/collections.ts';
import { capitalised, withArticle } from '../../../base/words.ts';
import { nameOf } from '../../../geometry/board.ts';
import { PIECE_KINDS, type PieceKind } from '../../../rules/pieces.ts';
import type { Position } from '../../../rules/position.ts';
import { pieceName, type Rules } from '../../../rules/rules.ts';
import { ownVictim, type Choice } from '../../../rules/synchronous.ts';
import { lineColour } from '../../../drawing/palette.ts';
import { DIRECTION, KIND } from './cell-steps.ts';

// How the four steps of a synchronous turn read. `open` is one player's choices that fit the steps taken.

export const directionColour = (index: number): string => lineColour(1 + index);

export const byOption = (open: readonly Choice[], step: number): Map<string, Choice[]> =>
  groupBy(open, ({ steps }) => steps[step]!);

/** The nearest and farthest cells of a direction. */
function spanOf({ board }: Rules, direction: readonly Choice[]): string {
  const routes = direction.map(({ route }) => route).toSorted((a, b) => a.via.length - b.via.length);
  const names = unique(routes.map(({ to }) => nameOf(board, to)));
  return (names.length > 3 ? names.toSpliced(2, names.length - 3, '…') : names).join(' ');
}

export interface StepOption {
  readonly option: string;
  readonly label: string;
  /** A direction's colour on the board. */
  readonly colour: string | undefined;
  /** It can only take one of the player's own pieces. */
  readonly sacrifice: boolean;
}

/** A step's options as buttons, sacrifices last. Two directions with the same cells come to one. */
export function optionsOfStep(position: Position, open: readonly Choice[], step: number): StepOption[] {
  const groups = [...byOption(open, step)].map(([option, choices], index) => ({ option, choices, index }));
  if (step === KIND)
    groups.sort((a, b) => PIECE_KINDS.indexOf(a.option as PieceKind) - PIECE_KINDS.indexOf(b.option as PieceKind));
  const distinct = uniqueBy(groups, ({ choices }) => choices.map(({ move }) => move.code).join());
  const options = distinct.map(({ option, choices, index }): StepOption => {
    const victims = choices.map(({ move }) => ownVictim(position, move));
    const sacrifice = victims.every(Boolean);
    const name =
      step === KIND
        ? capitalised(pieceName(position.rules, option as PieceKind))
        : step === DIRECTION
          ? spanOf(position.rules, choices)
          : option;
    return {
      option,
      label: sacrifice && step >= DIRECTION ? `Own ${pieceName(position.rules, victims[0]!.kind)} on ${name}` : name,
      colour: step === DIRECTION ? directionColour(index) : undefined,
      sacrifice,
    };
  });
  return options.toSorted((a, b) => Number(a.sacrifice) - Number(b.sacrifice));
}

/** "the rook on a1, by the line a2 a3 … a8" */
export function describeKnown(rules: Rules, open: readonly Choice[], steps: number): string {
  const move = open[0]?.move;
  if (!move || steps === 0) return '';
  const kind = pieceName(rules, move.piece.kind);
  if (steps === 1) return withArticle(kind);
  return `the ${kind} on ${nameOf(rules.board, move.from)}${steps > DIRECTION ? `, by the line ${spanOf(rules, open)}` : ''}`;
}
