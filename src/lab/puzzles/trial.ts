import { attempt } from '../../base/attempt.ts';
import { plyOf, type Ply } from '../../notation/plies.ts';
import { parseMove } from '../../notation/read-move.ts';
import { PASS, type Position } from '../../rules/position.ts';
import { playLine, startOf, type Problem } from '../solver/solutions.ts';
import { isResisted } from '../solver/stipulation.ts';

// The moves on a puzzle's board. None of this solves anything.

/** The position in which the next move is made. Within a series the other side has passed. */
export function positionAfter(problem: Problem, plies: readonly Ply[]): Position {
  const { series, moves } = problem.stipulation;
  const reached = plies.at(-1)?.after;
  if (!reached) return startOf(problem);
  return series && plies.length < moves && !reached.isInCheck() ? reached.play({ code: PASS }) : reached;
}

/** Moves with spaces between, as far as they are legal and the stipulation has room for them. */
export function readTrial(problem: Problem, text: string): Ply[] {
  const { stipulation } = problem;
  const { series, play, moves } = stipulation;
  const most = series ? moves + Number(play !== 'direct') : 2 * moves - Number(play === 'direct');
  const plies: Ply[] = [];
  for (const word of text.split(' ').filter(Boolean).slice(0, most)) {
    const position = positionAfter(problem, plies);
    const { value: move } = attempt(() => parseMove(position, word));
    if (!move) break;
    plies.push(plyOf(position, move));
  }
  return plies;
}

/** The moves up to the solver's last. Where nobody resists, they are all the solver's. */
export const upToOwn = ({ stipulation }: Problem, plies: readonly Ply[]): readonly Ply[] =>
  isResisted(stipulation) && plies.length % 2 === 0 ? plies.slice(0, -1) : plies;

/** An opponent's reply. With three players, one who is not concerned is passed over. */
export const replyTo = ({ after }: Ply, code: number): Ply => playLine(after, [code])[0]!;
