import type { Game, Options } from '../../games/definition.ts';
import { loadGame } from '../../games/registry.ts';

/** What another thread needs to make the same game. */
export interface GameTicket {
  readonly id: string;
  readonly options: Options;
}

export const ticketOf = ({ definition, options }: Game): GameTicket => ({ id: definition.id, options });

export const gameFromTicket = ({ id, options }: GameTicket): Game => loadGame(id, options);
