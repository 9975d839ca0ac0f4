import type { LabScreen } from '../../model/lab-screen.ts';
import { amend } from '../../state/screen.ts';
import { visit } from '../../state/workspace.ts';

/** Goes to another ending. If that puts a played line aside, Back returns to it. */
export const goToEnding = (lab: LabScreen, next: LabScreen): void => (lab.line.plies.length > 0 ? visit : amend)(next);
