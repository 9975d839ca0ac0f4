import { plyOf } from '../notation/plies.ts';
import { promoted, withComment, withMove } from '../notation/record-edits.ts';
import { commentAt, isPass, UNFINISHED, type Placed } from '../notation/record.ts';
import { withQuestions } from '../notation/tries.ts';
import { NO_MOVE } from '../notation/write-move.ts';
import { groupsOf } from '../rules/groups.ts';
import { moveWith, type Move } from '../rules/position.ts';
import { ANY, moveTried, tryOf, type Question, type Try } from '../rules/umpire.ts';
import { hasComputer, isAtEndOfGame, movedTo, positionOf, type Match } from './match.ts';
import { PERSON } from './person.ts';
import { playersToAct, recordedMove } from './seats.ts';
import { isSecret } from './secrecy.ts';
import { withSteps } from './steps.ts';
import { mayPut } from './veil.ts';

/** What a seat does when it is asked. */
export type Action =
  /** Where the opponent picks, a move only names its group. */
  | { readonly type: 'move'; readonly code: number }
  /** Its next steps of a synchronous turn. */
  | { readonly type: 'steps'; readonly options: readonly string[] }
  /** The mover names a group of moves, and if it has more than one, the opponent picks among them. */
  | { readonly type: 'name'; readonly group: number }
  | { readonly type: 'pick'; readonly code: number }
  /** A move put to the umpire, which is made if it is legal, and the question whether a pawn can capture. */
  | ({ readonly type: 'try' } & Try)
  | { readonly type: 'any' };

/**
 * A move that branches from the game is a variation. It takes the old move's place only in a game still being played:
 * after a take-back, or on from there against the computer. A line that has a result is never displaced.
 */
function withMoves(match: Match, moves: readonly Pick<Move, 'code'>[]): Match {
  const { arrival, seats, record } = match;
  const replaces = !match.review && (arrival === 'take-back' || (arrival === 'move' && hasComputer(seats)));
  let placed: Placed = match;
  for (const { code } of moves) {
    const position = positionOf(placed);
    const depth = placed.path.length;
    const san = isPass({ code }) ? NO_MOVE : plyOf(position, moveWith(position, code)).san;
    placed = withMove(placed, { code, san });
    if (replaces && placed.path.length > depth && (depth > 1 || record.result === UNFINISHED))
      placed = promoted(placed);
  }
  return { ...movedTo(match, placed.path, placed.record), arrival: 'move' };
}

// Each of these gives nothing if the action is not open to the player.

function afterNaming(match: Match, group: number): Match | undefined {
  const moves = match.named === undefined ? groupsOf(positionOf(match)).get(group) : undefined;
  return moves && (moves.length === 1 ? withMoves(match, moves) : { ...match, named: group });
}

function afterMove(match: Match, code: number): Match | undefined {
  if (isPass({ code })) return recordedMove(match)?.code === code ? withMoves(match, [{ code }]) : undefined;
  const isLegal = positionOf(match).moves.some((move) => move.code === code);
  if (!isLegal) return undefined;
  return match.game.groupOf ? afterNaming(match, match.game.groupOf(code)) : withMoves(match, [{ code }]);
}

function afterPick(match: Match, code: number): Match | undefined {
  const moves = match.named === undefined ? undefined : groupsOf(positionOf(match)).get(match.named);
  return moves?.some((move) => move.code === code) ? withMoves(match, [{ code }]) : undefined;
}

function afterQuestion(match: Match, question: Question): Match | undefined {
  if (!mayPut(match, question)) return undefined;
  const move = question === ANY ? undefined : moveTried(positionOf(match), question);
  if (!move) return { ...match, questions: [...match.questions, question] };
  const moved = withMoves(match, [move]);
  if (match.questions.length === 0) return moved;
  return { ...moved, record: withComment(moved, withQuestions(match.game.board, commentAt(moved), match.questions)) };
}

function afterAction(match: Match, player: number, action: Action): Match | undefined {
  if (action.type === 'steps') {
    const turn = withSteps(match, player, action.options);
    return turn && ('moves' in turn ? withMoves(match, turn.moves) : { ...match, ...turn });
  }
  if (action.type === 'try') return afterQuestion(match, tryOf(action));
  if (action.type === 'any') return afterQuestion(match, ANY);
  // Whether a secret game took a move would be an answer that the other player never heard.
  if (match.game.traits.simultaneous || isSecret(match)) return undefined;
  if (action.type === 'pick') return afterPick(match, action.code);
  return action.type === 'name' ? afterNaming(match, action.group) : afterMove(match, action.code);
}

/** The match after a player's action, or the same match if that is not open to them. */
export function acted(match: Match, player: number, action: Action): Match {
  if (!playersToAct(match).includes(player)) return match;
  // Playing on from the end of the game closes its review.
  const review = isAtEndOfGame(match) ? undefined : match.review;
  const going = { ...match, review, paused: match.paused && !match.seats.includes(PERSON) };
  return afterAction(going, player, action) ?? match;
}
