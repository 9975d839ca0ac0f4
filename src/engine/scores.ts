import type { Outcome } from '../rules/rule.ts';

// Scores are in hundredths of a pawn, for the side to move. A mate scores MATE less the plies to it.

export const MATE = 30_000;
export const INFINITE = MATE + 1;
/** No judgement of a position reaches this, and no mate is so far off as to fall short of it. */
export const SURE = MATE - 2000;

export const scoreOfOutcome = ({ winner }: Outcome, player: number, plies: number): number =>
  winner === undefined ? 0 : winner === player ? MATE - plies : plies - MATE;

/** Moves until mate: negative if the side to move is mated, and undefined if the score is no mate. */
export function mateInOf(score: number): number | undefined {
  return Math.abs(score) < SURE ? undefined : Math.sign(score) * ((MATE - Math.abs(score) + 1) >> 1);
}

/** "+0.35", "−1.20", "mate in 3", "mated in 2" */
export function describeScore(score: number): string {
  const mateIn = mateInOf(score);
  if (mateIn !== undefined) return `${score > 0 ? 'mate' : 'mated'} in ${Math.abs(mateIn)}`;
  return `${score > 0 ? '+' : score < 0 ? '−' : ''}${(Math.abs(score) / 100).toFixed(2)}`;
}
