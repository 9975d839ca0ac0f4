import type { Game, Options } from '../../games/definition.ts';
import { loadGame } from '../../games/registry.ts';
import { makePosition, parsePosition } from '../../notation/position.ts';
import type { Position } from '../../rules/position.ts';

/** What another thread needs to make the same game. */
export interface GameTicket {
  readonly id: string;
  readonly options: Options;
}

export const ticketOf = ({ definition, options }: Game): GameTicket => ({ id: definition.id, options });

export const gameFromTicket = ({ id, options }: GameTicket): Game => loadGame(id, options);

export interface PositionTicket {
  readonly game: GameTicket;
  readonly text: string;
}

export const positionTicket = (game: Game, position: Position): PositionTicket => ({
  game: ticketOf(game),
  text: makePosition(position),
});

export const positionFromTicket = ({ game, text }: PositionTicket): Position =>
  parsePosition(gameFromTicket(game), text);
