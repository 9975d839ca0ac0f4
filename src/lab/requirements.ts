import { InputError } from '../base/errors.ts';
import { isPawn, isPawnlike, type Piece } from '../rules/pieces.ts';
import { pieceName, type Rules } from '../rules/rules.ts';
import { ruleAgainst, type RuleTrait } from '../rules/traits.ts';

// What each tool needs of a game's rules, and what is said when they fall short.

/** The traits that a tool relies on, each with what is said of a rule that takes it away. */
type Needs = readonly (readonly [RuleTrait, string])[];

type RulesInPlay = Pick<Rules, 'players' | 'hooks'>;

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

const FOR_RETRACTION: Needs = [
  ['plainMoves', 'know a position by each piece’s kind and cell, and under RULE a move depends on more'],
  ['unfiltered', 'are built by taking moves back, and under RULE a move is legal or not by what others there were'],
];

/** `subject` is plural: "Tables". */
function whyNot({ players, hooks }: RulesInPlay, subject: string, needs: Needs): string | undefined {
  if (players.length !== 2) return `${subject} are for two players, and this game has ${players.length}.`;
  for (const [trait, reason] of needs) {
    const rule = ruleAgainst(hooks, trait);
    if (rule) return `${subject} ${reason.replace('RULE', rule.name)}.`;
  }
  return undefined;
}

/** Why a game's tables would not be exact, if they would not. */
export const whyNoTables = (rules: Rules): string | undefined =>
  whyNot(rules, 'Tables', [...FOR_MATES, ...FOR_RETRACTION]);

/** Why a table of some pieces would not be exact, in a game that has tables. */
export function whyNoTableFor(rules: Rules, pieces: readonly Piece[]): string | undefined {
  const promoting = pieces.filter((piece) => isPawnlike(rules, piece));
  const other = promoting.find((piece) => !isPawn(piece));
  return other && promoting.some(({ player }) => player !== other.player)
    ? `Tables know only of pawns that take each other en passant, and here a ${pieceName(rules, other.kind)} might take or be taken so.`
    : undefined;
}

/** Why the solver would not be exact in a game, if it would not. */
export const whyNoSolver = (rules: RulesInPlay): string | undefined => whyNot(rules, 'Problems', FOR_MATES);

/** A twin may change the rules, but its changes know only of two sides. */
export const whyNoTwins = (rules: RulesInPlay): string | undefined => whyNot(rules, 'Twins', []);

/** A proof game needs no mate, so it may be of a game with another aim. */
export const whyNoProofGames = (rules: Rules): string | undefined =>
  whyNot(rules, 'Proof games', [
    ...IN_TURN,
    ['plainMoves', 'count each piece’s moves by its kind, and under RULE a move depends on more'],
  ]);

/** Why a position has no best move to find, if it has none. */
export const whyNoSearch = (rules: Rules): string | undefined =>
  rules.traits.visible ? undefined : whyNot(rules, 'Searches of a position', IN_SIGHT);

/** Whether threats mean what they do in chess: each move is answered by one, freely chosen, and a piece is worth keeping. */
export const hasTactics = ({ traits, hooks }: Rules): boolean =>
  traits.alternating && traits.unfiltered && traits.checks && !hooks.some(({ material }) => material);

export function refuseFor(reason: string | undefined): void {
  if (reason) throw new InputError('unsupported', reason);
}
