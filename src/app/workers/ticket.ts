import type { Game, Options } from '../../games/definition.ts';
import { loadGame } from '../../games/registry.ts';
import type { Problem } from '../../lab/solver/solutions.ts';
import type { Stipulation } from '../../lab/solver/stipulation.ts';
import { makePosition, parsePosition, parseSetup } from '../../notation/position.ts';
import { Position } from '../../rules/position.ts';
import { sinceLastCapture } from '../../rules/repetition.ts';

/** What another thread needs to make the same game. */
export interface GameTicket {
  readonly id: string;
  readonly options: Options;
}

export const ticketOf = ({ definition, options }: Game): GameTicket => ({ id: definition.id, options });

export const gameFromTicket = ({ id, options }: GameTicket): Game => loadGame(id, options);

const MOST_REMEMBERED = 150;

export interface PositionTicket {
  readonly game: GameTicket;
  /** The positions since the last capture, which the engine needs to know a repetition, with this one last. */
  readonly texts: readonly string[];
}

export function positionTicket(game: Game, position: Position): PositionTicket {
  const earlier = game.traits.simultaneous ? [] : sinceLastCapture(position).slice(0, MOST_REMEMBERED);
  return { game: ticketOf(game), texts: [...earlier.toReversed(), position].map((at) => makePosition(at)) };
}

export function positionFromTicket({ game: ticket, texts }: PositionTicket): Position {
  const game = gameFromTicket(ticket);
  return texts
    .slice(1)
    .reduce((previous, text) => Position.from(game, parseSetup(game, text), previous), parsePosition(game, texts[0]!));
}

export interface ProblemTicket {
  readonly position: PositionTicket;
  readonly stipulation: Stipulation;
}

export const problemFromTicket = ({ position, stipulation }: ProblemTicket): Problem => ({
  game: gameFromTicket(position.game),
  position: positionFromTicket(position),
  stipulation,
});
