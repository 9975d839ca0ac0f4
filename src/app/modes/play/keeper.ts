import { isAtEnd, isOver, type Match } from '../../../match/match.ts';
import { isSecret } from '../../../match/secrecy.ts';
import { drawingsIn, withDrawings } from '../../../notation/comment.ts';
import { withComment } from '../../../notation/record-edits.ts';
import { commentAt } from '../../../notation/record.ts';
import type { Show } from '../../stage/show.ts';
import { dispatch } from './playing.ts';

/** Arrows go into the move's comment, except where a game is being played: there they are plans, which a link must not give away. */
export function keeperOf(match: Match): Show['keeper'] {
  const isPlayedHere = match.seating !== 'assumed' && isAtEnd(match) && !isOver(match);
  if (isPlayedHere || isSecret(match) || match.sight) return undefined;
  const [{ board }, comment] = [match.game, commentAt(match)];
  return {
    drawings: drawingsIn(board, comment),
    keep: (drawings) =>
      dispatch({ type: 'annotate', record: withComment(match, withDrawings(board, comment, drawings)) }),
  };
}
