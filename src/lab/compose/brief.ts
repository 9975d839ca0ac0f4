import { unique } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import type { Game } from '../../games/definition.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { isKing, KING_KIND, type Piece } from '../../rules/pieces.ts';
import { playerName } from '../../rules/rules.ts';
import { ruleAgainst } from '../../rules/traits.ts';
import { refuseFor, whyNoSolver } from '../requirements.ts';
import {
  checkStipulation,
  isMateInOne,
  isProofGame,
  usualBeginner,
  victimOf,
  type Stipulation,
} from '../solver/stipulation.ts';
import { parseSides, type Material } from '../tables/material.ts';

export const MOST_COMPOSED_PIECES = 16;
export const MOST_PROBLEMS = 100;
export const USUAL_PROBLEMS = 5;
/** With the time to start and to print, it is over within a minute. */
export const COMPOSING_SECONDS = 50;

/** What is wanted of the composer. */
export interface Brief {
  readonly material: Material;
  /** Every one of those pieces must be used. Otherwise problems that leave some out make up the number. */
  readonly exact: boolean;
  /** It may add up to this many more, of its own choice. */
  readonly add: number;
  readonly stipulation: Stipulation;
  readonly count: number;
  readonly seed: number;
  /** It stops after this long, if it has not done so before. */
  readonly seconds: number;
}

/** Why a kind of problem cannot be composed in a game, if it cannot. */
function whyNotComposed(game: Game, stipulation: Stipulation): string | undefined {
  if (game.players.length === 2 || ruleAgainst(game.hooks, 'alternating', 'checks')) return whyNoSolver(game);
  return isMateInOne(stipulation)
    ? undefined
    : `With ${game.players.length} players, the only problem is a mate in one: #1.`;
}

/** Reads some material. A third side that is left out has its king alone. */
export function parseArmies(game: Game, text: string): Material {
  const material = parseSides(game, text, game.players.length);
  const absent = [...game.players.keys()].filter((side) => material.every(({ player }) => player !== side));
  return [...material, ...absent.map((player) => ({ kind: KING_KIND, player }))];
}

/** The pieces of some material that are not among some others. */
export function leftOut(material: Material, used: Iterable<Piece>): Piece[] {
  const left = [...material];
  for (const { kind, player } of used) {
    const at = left.findIndex((piece) => piece.kind === kind && piece.player === player);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

function checkWhole(what: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new InputError('bad-argument', `${what} must be a whole number from ${least} to ${most}, not ${value}.`);
}

/** Throws an `InputError` that says why a brief cannot be worked on, if it cannot. */
export function checkBrief(game: Game, { material, add, stipulation, count, seed, seconds }: Brief): void {
  if (isProofGame(checkStipulation(stipulation)))
    throw new InputError(
      'unsupported',
      'Proof games are not composed, since they start from the array and not from some material.',
    );
  refuseFor(whyExploreOnly(game) ?? whyNotComposed(game, stipulation));
  checkWhole('The number of pieces to add', add, 0, MOST_COMPOSED_PIECES);
  checkWhole('The number of problems', count, 1, MOST_PROBLEMS);
  checkWhole('The seed', seed, 0, 2 ** 32);
  if (!(seconds > 0)) throw new InputError('bad-argument', `The time limit must be above 0 seconds, not ${seconds}.`);

  const most = Math.min(MOST_COMPOSED_PIECES, game.board.cells.length - 1);
  if (material.length + add > most)
    throw new InputError(
      'bad-material',
      `A composed problem has ${most} pieces at most, not ${material.length + add}.`,
    );
  const crowned = material.filter(isKing).map(({ player }) => player);
  if (unique(crowned).length < crowned.length) throw new InputError('bad-material', 'A side has one king at most.');
  const victim = victimOf(stipulation, usualBeginner(stipulation));
  const bare = (game.players.length > 2 ? [...game.players.keys()] : [victim]).find(
    (player) => !crowned.includes(player),
  );
  if (bare !== undefined)
    throw new InputError('bad-material', `${playerName(game, bare)} needs a king in this problem.`);
}
