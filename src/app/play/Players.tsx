import type { ReactElement } from 'react';
import { PIECE_KINDS, type Piece } from '../../rules/pieces.ts';
import { playerName } from '../../rules/validate.ts';
import { listed } from '../../rules/words.ts';
import { PieceIcon } from '../map/PieceGlyph.tsx';
import { figureName } from '../picture/describe.ts';
import { positionOf, type Match } from './match.ts';

/** What a player has taken off the board, with any of their own pieces that went with a jester. */
function takenBy({ plies, shown }: Match, player: number): Piece[] {
  const taken = plies.slice(0, shown).flatMap(({ move, after }) => {
    if (move.piece.player !== player || move.victim === undefined) return [];
    return [after.previous!.setup.pieces.get(move.victim)!, ...(move.exchange ? [move.piece] : [])];
  });
  return taken.toSorted((a, b) => PIECE_KINDS.indexOf(a.kind) - PIECE_KINDS.indexOf(b.kind));
}

export function Players({ match }: { match: Match }): ReactElement {
  const { game } = match;
  const { setup, outcome } = positionOf(match);
  return (
    <ul className="players">
      {game.players.map((side, player) => {
        const taken = takenBy(match, player).map(({ kind, player: owner }) => ({ kind, side: game.players[owner]! }));
        return (
          <li key={side} aria-current={outcome ? outcome.winner === player : setup.turn === player}>
            <PieceIcon side={side} kind="K" />
            <b>{playerName(game, player)}</b>
            {taken.length > 0 && (
              <span className="taken" role="img" aria-label={`has taken ${listed(taken.map(figureName))}`}>
                {taken.map((figure, index) => (
                  <PieceIcon key={index} {...figure} />
                ))}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
