import { clamp, sum } from '../base/numbers.ts';
import type { Figure, Journeys, Picture } from './picture.ts';

export const easeInOut = (share: number): number => share * share * (3 - 2 * share);

const stagesOf = (journeys: Journeys['journeys']): number => 1 + Math.max(...journeys.map(({ stage = 0 }) => stage));

/** How far one of some journeys has got, when they are so far on as a whole. */
export function shareOf({ journeys }: Journeys, { stage = 0 }: Journeys['journeys'][number], progress: number): number {
  const stages = stagesOf(journeys);
  return stages === 1 ? progress : easeInOut(clamp(progress * stages - stage, 0, 1));
}

/** In milliseconds. Longer journeys take a little longer. */
export const durationOf = (journeys: Journeys['journeys']): number =>
  Math.min(260 + 90 * Math.max(...journeys.map(({ path }) => path.cells.length - 1)), 1100) +
  380 * (stagesOf(journeys) - 1);

/** The pieces that stand still while others travel. */
export function bystanders({
  figures,
  motion,
}: Pick<Picture, 'figures'> & { motion?: Journeys | undefined }): Figure[] {
  const arrivals = motion?.journeys.map(({ path }) => path.cells.at(-1)) ?? [];
  return [...figures.filter(({ cell }) => !arrivals.includes(cell)), ...(motion?.fallen ?? [])];
}

/** Where a share of the total length falls among some lengths: in which, and how far through it. */
export function locate(lengths: readonly number[], share: number): [index: number, within: number] {
  let left = share * sum(lengths);
  for (const [index, length] of lengths.entries()) {
    if (left <= length && length > 0) return [index, left / length];
    left -= length;
  }
  return [lengths.length - 1, 1];
}
