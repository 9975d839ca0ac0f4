import type { Kernel } from '../rules/core/kernel.ts';

/** Whether the game is drawn unless it is mate already. Exact results ignore the fifty-move rule, but not this. */
export const isDeadDraw = (kernel: Kernel): boolean => kernel.drawnByRule()?.reason === 'bare-kings';
