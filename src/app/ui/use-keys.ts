import { useEffect, useEffectEvent } from 'react';

/** Acts on keys pressed anywhere on the page, unless something with the focus has a use for them. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    const taken =
      event.target instanceof Element && event.target.closest('input, textarea, select, [role=dialog], [role=menu]');
    if (!action || taken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
