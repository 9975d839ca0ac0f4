import { range, sum } from '../../base/numbers.ts';
import { chancesOf } from '../../engine/chances.ts';
import { SURE } from '../../engine/scores.ts';

/** From the mildest. */
export const GRADES = ['inaccuracy', 'mistake', 'blunder'] as const;

export type Grade = (typeof GRADES)[number];

/** The least share of the winning chances that each gives away. */
const LOSSES: Readonly<Record<Grade, number>> = { inaccuracy: 0.05, mistake: 0.1, blunder: 0.15 };

/** One of three who seems lost may yet be let off. */
const LEAST_WEIGHT = 0.01;

/** One way of playing a turn. */
export interface Assessment {
  readonly codes: readonly number[];
  /** For whoever plays it, counted from before it. */
  readonly score: number;
  /** The opponent's best turn in answer, where there is one opponent. */
  readonly reply: readonly number[];
}

/** What a review makes of one turn. */
export interface Verdict {
  readonly player: number;
  /** The player's score before the turn. */
  readonly expected: number;
  readonly played: Assessment;
  /** Given only if what was played has a grade. */
  readonly better?: Assessment | undefined;
}

/** How bad it is to settle for one score where another was to be had. Letting a forced win go always counts. */
export function gradeOf(best: number, score: number, players: number): Grade | undefined {
  const loss = chancesOf(best, players) - chancesOf(score, players);
  return GRADES.findLast((grade) => loss >= LOSSES[grade]) ?? (best >= SURE && score < SURE ? GRADES[0] : undefined);
}

export const gradeIn = ({ played, better }: Verdict, players: number): Grade | undefined =>
  better && gradeOf(better.score, played.score, players);

/**
 * Every player's share of the chances, at the start and after each turn. Of three players a search speaks only for the
 * one who moves, so the shares are in proportion to what each one's last turn left.
 */
export function chancesAlong(verdicts: readonly Verdict[], players: number): number[][] {
  const own = range(players).map(() => 1 / players);
  const sharesAfter = (player: number, score: number): number[] => {
    const share = chancesOf(score, players);
    if (players === 2 || share === 1) return own.map((_, other) => (other === player ? share : 1 - share));
    own[player] = Math.max(share, LEAST_WEIGHT);
    return own.map((weight) => weight / sum(own));
  };
  return verdicts.flatMap(({ player, expected, played }, turn) => [
    ...(turn === 0 ? [sharesAfter(player, expected)] : []),
    sharesAfter(player, played.score),
  ]);
}
