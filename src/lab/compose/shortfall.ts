import { isInCheck } from '../../rules/core/attacks.ts';
import { originOf } from '../../rules/core/codes.ts';
import type { Placement } from '../../rules/pieces.ts';
import { setupOf } from '../../rules/setup.ts';
import { flightMoves } from '../keys.ts';
import type { MateSearch } from '../solver/mate-search.ts';
import { AUTHOR, OPPONENT } from './examiner.ts';

const PER_FLIGHT = 0.25;
/** The wrong ending, such as stalemate for mate, is no near miss. */
const NO_DEFENCE = 2;

/**
 * How far the opponent is from having lost within some moves. It grows by one as the defences that hold double, and a
 * little with each flight that the victim has left. Past `most` it need not be exact.
 */
export function shortfallOf(search: MateSearch, end: Placement, victim: number, left: number, most: number): number {
  const { state, kernel } = search.standOn({ setup: setupOf(end, OPPONENT) });
  if (isInCheck(state, AUTHOR)) return Infinity;
  if (search.mustFinish()) return 0;
  const defences = search.likeliestFirst();
  if (defences.length === 0) return search.isDoomed(left) ? 0 : NO_DEFENCE;
  let flights = victim === AUTHOR ? flightMoves(kernel, AUTHOR, search.buffer()).length : 0;
  let [holding, shortfall] = [0, 0];
  for (const defence of defences) {
    if (!search.holds(defence, left)) continue;
    flights += Number(originOf(defence) === state.kings[victim]);
    shortfall = Math.log2(1 + ++holding) + PER_FLIGHT * flights;
    if (shortfall > most) break;
  }
  return shortfall;
}
