import { clamp } from '../../base/numbers.ts';
import { durationOf, easeInOut } from '../../drawing/journeys.ts';
import type { Figure, Motion } from '../../drawing/picture.ts';

export const prefersReducedMotion = (): boolean =>
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? true;

/** Starts some journeys now. */
export function setOff(journeys: Motion['journeys'], fallen: readonly Figure[] = []): Motion | undefined {
  if (prefersReducedMotion() || journeys.length === 0) return undefined;
  return { journeys, fallen, startedAt: performance.now(), duration: durationOf(journeys) };
}

/** How far along its journeys a motion is, from 0 to 1. */
export const progressOf = (motion: Motion | undefined): number =>
  motion ? easeInOut(clamp((performance.now() - motion.startedAt) / motion.duration, 0, 1)) : 1;
