import { SURE } from './scores.ts';

/** With two players a pawn is then worth 7 points in a hundred, and a knight about 21. */
const STEEPNESS = 0.003;

/** A player's share of the winning chances, from 0 to 1, given that player's own score. At no score all have the same. */
export function chancesOf(score: number, players: number): number {
  if (Math.abs(score) >= SURE) return Number(score > 0);
  return 1 / (1 + (players - 1) * Math.exp(-STEEPNESS * score));
}
