import { controlOf } from '../../lab/tactics/attackers.ts';
import type { Move, Position } from '../../rules/position.ts';

/** A move to show how one is written. A newcomer will play it, so where possible it goes to a cell that no opponent attacks. */
export function exampleMove({ rules, setup: { pieces, turn }, moves }: Position): Move | undefined {
  const middle = moves.length >> 1;
  const isQuiet = ({ to }: Move): boolean =>
    !pieces.has(to) && controlOf(rules, pieces, to).attackers.every(({ from }) => pieces.get(from)!.player === turn);
  return [...moves.slice(middle), ...moves.slice(0, middle)].find(isQuiet) ?? moves[middle];
}
