import type { Game } from '../games/definition.ts';
import { splitOptions } from '../games/pieces.ts';
import { placeInTurn } from '../notation/turns.ts';
import type { Position } from '../rules/position.ts';
import { pieceName, playerName } from '../rules/rules.ts';
import { sequelDue } from '../rules/sequel.ts';

/** A line for each piece that was added or changed. */
export const describePieces = (game: Game): string[] =>
  Object.entries(splitOptions(game.options).pieces).map(
    ([kind, notation]) => `${kind} is the ${pieceName(game, kind)}, and moves as ${notation}.`,
  );

/** A line that says how far a turn has got, if it has several moves. */
export function describeTurn(position: Position): string[] {
  const sequel = sequelDue(position.rules, position.setup);
  if (sequel) return [`${playerName(position.rules, position.setup.turn)} is to ${sequel.task}.`];
  const place = position.moves.length > 0 && placeInTurn(position);
  return place ? [`This is ${place} in ${playerName(position.rules, position.setup.turn)}’s turn.`] : [];
}
