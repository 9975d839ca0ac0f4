import { InputError } from '../base/errors.ts';
import type { Kernel } from '../rules/core/kernel.ts';
import { isPawn, isPawnlike, type Piece } from '../rules/pieces.ts';
import { pieceName, type Rules } from '../rules/rules.ts';
import { ruleAgainst, type RuleTrait } from '../rules/traits.ts';

/** The traits that a tool relies on, each with what is said of a rule that takes it away. */
type Needs = readonly (readonly [RuleTrait, string])[];

type Terms = Pick<Rules, 'players' | 'hooks'>;

const IN_SIGHT: Needs = [['visible', 'suppose that both players see the board, and under RULE they do not']];

const IN_TURN: Needs = [
  ['alternating', 'are for single moves made in turn, and not for RULE'],
  ['freelyChosen', 'suppose that a player chooses the whole move, and under RULE the opponent has a say'],
  ...IN_SIGHT,
];

const FOR_MATES: Needs = [
  ...IN_TURN,
  ['checks', 'count the moves to checkmate, and RULE has no check'],
  ['usualEndings', 'count the moves to checkmate, and RULE has other ways to end a game'],
];

const FOR_UNMOVES: Needs = [
  ['plainMoves', 'know a position by each piece’s kind and cell, and under RULE a move depends on more'],
  ['unfiltered', 'are built by taking moves back, and under RULE a move is legal or not by what others there were'],
];

/** `subject` is plural: "Tables". */
function whyNot({ players, hooks }: Terms, subject: string, needs: Needs): string | undefined {
  if (players.length !== 2) return `${subject} are for two players, and this game has ${players.length}.`;
  for (const [trait, reason] of needs) {
    const rule = ruleAgainst(hooks, trait);
    if (rule) return `${subject} ${reason.replace('RULE', rule.name)}.`;
  }
  return undefined;
}

/** Why a game's tables would not be exact, if they would not. */
export const whyNoTables = (rules: Rules): string | undefined =>
  whyNot(rules, 'Tables', [...FOR_MATES, ...FOR_UNMOVES]);

/** Why a table of some pieces would not be exact, in a game that has tables. */
export function whyNoTableFor(rules: Rules, pieces: readonly Piece[]): string | undefined {
  const promoting = pieces.filter((piece) => isPawnlike(rules, piece));
  const other = promoting.find((piece) => !isPawn(piece));
  return other && promoting.some(({ player }) => player !== other.player)
    ? `Tables know only of pawns that take each other en passant, and here a ${pieceName(rules, other.kind)} might take or be taken so.`
    : undefined;
}

/** Why the solver would not be exact in a game, if it would not. */
export const whyNoSolver = (rules: Terms): string | undefined => whyNot(rules, 'Problems', FOR_MATES);

/** A twin may change the rules, but its changes know only of two sides. */
export const whyNoTwins = (rules: Terms): string | undefined => whyNot(rules, 'Twins', []);

/** A proof game needs no mate, so it may be of a game with another aim. */
export const whyNoProofGames = (rules: Rules): string | undefined =>
  whyNot(rules, 'Proof games', [
    ...IN_TURN,
    ['plainMoves', 'count each piece’s moves by its kind, and under RULE a move depends on more'],
  ]);

/** Why a position has no best move to find, if it has none. */
export const whyNoSearch = (rules: Rules): string | undefined =>
  rules.traits.visible ? undefined : whyNot(rules, 'Searches of a position', IN_SIGHT);

/** Whether the game is drawn unless it is mate already. Exact results ignore the fifty-move rule, but not this. */
export const isDeadDraw = (kernel: Kernel): boolean => kernel.drawnByRule()?.reason === 'bare-kings';

export function refuseFor(reason: string | undefined): void {
  if (reason) throw new InputError('unsupported', reason);
}
