import { isWinnable } from '../lab/winnable.ts';
import { makeResult } from '../notation/outcome.ts';
import type { GameRecord } from '../notation/record.ts';
import { isKing } from '../rules/pieces.ts';
import { playerName } from '../rules/rules.ts';
import { isAtEndOfGame, movedTo, positionOf, type Match } from './match.ts';
import { richestOf } from './resigning.ts';

const TIME_FORFEIT = 'time forfeit';

const isForfeit = ({ tags }: GameRecord): boolean => tags['Termination']?.toLowerCase() === TIME_FORFEIT;

/** Unless the player has nothing that could ever give check. No more is ruled out, since what can mate differs from board to board. */
function couldWin(match: Match, player: number): boolean {
  const pieces = [...positionOf(match).setup.pieces].filter(([, piece]) => piece.player === player || isKing(piece));
  return isWinnable(match.game, new Map(pieces));
}

/** The game lost on time. Where both sides move at once, both flags may fall together. */
export function forfeited(match: Match, fallen: readonly number[]): Match {
  const { game, record } = match;
  const rivals = [...game.players.keys()].filter((player) => !fallen.includes(player) && couldWin(match, player));
  const result = makeResult(game, { winner: richestOf(match, rivals) });
  return movedTo(match, match.path, { ...record, result, tags: { ...record.tags, Termination: TIME_FORFEIT } });
}

/** How a game was lost on time, if the board shows the end of one. */
export function forfeitAt(match: Match): { winner: number | undefined; words: string } | undefined {
  const { game, record } = match;
  if (!isForfeit(record) || !isAtEndOfGame(match)) return undefined;
  const winner = [...game.players.keys()].find((player) => makeResult(game, { winner: player }) === record.result);
  const why = game.players.length > 2 ? ', by our rule for three players' : '';
  if (winner !== undefined) return { winner, words: `${playerName(game, winner)} wins on time${why}` };
  if (record.result !== makeResult(game, { winner })) return undefined;
  const isHelpless = game.players.some((_, player) => !couldWin(match, player));
  return { winner, words: isHelpless ? 'Draw: time ran out, but the other side could not win' : 'Draw on time' };
}
