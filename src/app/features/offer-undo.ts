import { workspace } from '../state/workspace.ts';

/** Says what an edit has done or thrown away, and offers to undo it. */
export const offerUndo = (done: string): void =>
  workspace.tell(done, { label: 'Undo', run: () => workspace.travel('undo') });
