import type { Game } from '../../games/definition.ts';
import { Position } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Problem } from '../solver/solutions.ts';
import { isProofGame, usualBeginner, type Stipulation } from '../solver/stipulation.ts';

export const MOST_INTENDED = 100;
/** They are lettered from b. */
export const MOST_TWINS = 25;

/** A problem as it is set, whose position nobody has yet checked. */
export interface Diagram {
  readonly game: Game;
  readonly setup: Setup;
  readonly stipulation: Stipulation;
}

/** Who is to move in the diagram, by custom. */
export const usualTurn = (stipulation: Stipulation): number =>
  isProofGame(stipulation) ? Number(!Number.isInteger(stipulation.moves)) : usualBeginner(stipulation);

/** The player who would begin by custom, if that is not the one to move. A typed position seldom says whose turn it is. */
export const overlookedBeginner = ({ setup, stipulation }: Omit<Diagram, 'game'>): number | undefined =>
  isProofGame(stipulation) || setup.turn === usualTurn(stipulation) ? undefined : usualTurn(stipulation);

export const withTurn = (setup: Setup, turn: number): Setup =>
  turn === setup.turn ? setup : { ...setup, turn, enPassant: [] };

/** The position for another stipulation. Each side keeps its part, so if White mated in two, Black begins the helpmate. */
export function restipulated(setup: Setup, was: Stipulation, next: Stipulation): Setup {
  const isReversed = setup.turn !== usualTurn(was) && !isProofGame(was) && !isProofGame(next);
  return withTurn(setup, usualTurn(next) ^ Number(isReversed));
}

/** The same goal with the first move left out, if the stipulation leaves any play then. */
export function setStipulation(stipulation: Stipulation): Stipulation | undefined {
  const { play, series, moves } = stipulation;
  if (isProofGame(stipulation) || (series && play !== 'help')) return undefined;
  const rest = series ? 0.5 : moves - 0.5;
  return rest >= (play === 'help' ? 0.5 : 1) ? { ...stipulation, series: false, moves: rest } : undefined;
}

/** Throws an `InputError` unless the position is valid. A proof game's length says whose turn it is at the end. */
export const problemOf = ({ game, setup, stipulation }: Diagram): Problem => ({
  game,
  position: Position.from(game, isProofGame(stipulation) ? withTurn(setup, usualTurn(stipulation)) : setup),
  stipulation,
});
