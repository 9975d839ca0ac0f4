import { useEffect } from 'react';
import { workspace } from '../state/screen.ts';

/** Control or Command with Z undoes an edit, and with Shift too, or with Y, redoes it. A text field keeps its own. */
export function useUndoKeys(): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target, ctrlKey, metaKey, shiftKey, altKey } = event;
      const key = event.key?.toLowerCase();
      const isTaken = target instanceof Element && target.closest('input[type=text], textarea, [role=dialog]');
      const direction = key === 'z' && !shiftKey ? 'undo' : 'redo';
      if (!(ctrlKey || metaKey) || altKey || isTaken || (key !== 'z' && key !== 'y') || !workspace.can(direction))
        return;
      event.preventDefault();
      workspace.travel(direction);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
