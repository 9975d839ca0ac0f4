import { oncePer } from '../../base/collections.ts';
import { isInCheck } from '../core/attacks.ts';
import { KIND, kindCode, kindFromCode, moveCode, NO_CELL, ownerOf, promoting, SEQUEL } from '../core/codes.ts';
import { Generator, moveBuffer } from '../core/generator.ts';
import type { State } from '../core/state.ts';
import { keepMoves, type OptionalRule } from '../rule.ts';
import { followedBy } from '../sequel.ts';

const LADDER = Array.from('PNBRQ', kindCode);

function shiftsOn(state: State, cell: number): number[] {
  const { rules } = state.compiled;
  const [player, rung] = [ownerOf(state.pieceOn(cell)), LADDER.indexOf(state.pieceOn(cell) & KIND)];
  const fits = (kind: string): boolean => rules.kinds.includes(kind) && rules.mayStand({ kind, player }, cell);
  return LADDER.filter((kind, other) => rung >= 0 && Math.abs(other - rung) === 1 && fits(kindFromCode(kind))).map(
    (kind) => promoting(moveCode(cell, cell), kind),
  );
}

/** Trying a reply asks whether that mates too, which must not go on. */
const judgeOf = oncePer((state: State) => ({ generator: new Generator(state), moves: moveBuffer(state), busy: false }));

/** After a double step it is left to the mover to end the turn, since the reply may be en passant. */
function isMated(state: State, player: number): boolean {
  const judge = judgeOf(state);
  if (judge.busy || state.passed !== 0 || !isInCheck(state, player)) return false;
  judge.busy = true;
  const mated = !judge.generator.canMove(player, judge.moves);
  judge.busy = false;
  return mated;
}

export const ambition: OptionalRule = {
  option: 'ambition',
  value: 'on',
  label: 'Ambition',
  heading: 'After each move',
  brief: 'You may promote or demote any one piece by a step.',
  meaning:
    'After your move you may shift one piece of either side a step up or down the ladder of pawn, knight, bishop, rook and queen.',
  ours: 'The move must be legal by itself, and the shift may not check your own king, or make a pawn where none can stand. A turn is written e4/g7=N.',
  series: followedBy({
    task: 'shift a piece, or end the turn',
    isDue: (state, mover, move) => !(move & SEQUEL) && state.armySizes[mover]! > 0 && !isMated(state, 1 - mover),
    steps({ state }, out) {
      const { turn, kings } = state;
      if (state.armySizes[turn] === 0) return 0;
      // To end the turn is to leave any one piece as it is.
      const own = kings[turn] === NO_CELL ? Math.min(...state.armyOf(turn)) : kings[turn]!;
      const cells = [...state.armyOf(0), ...state.armyOf(1)];
      const steps = [moveCode(own, own), ...cells.flatMap((cell) => shiftsOn(state, cell))];
      out.set(steps);
      return keepMoves(out, steps.length, (step) => {
        state.make(step | SEQUEL);
        const safe = !isInCheck(state, turn);
        state.unmake(step | SEQUEL);
        return safe;
      });
    },
  }),
};
