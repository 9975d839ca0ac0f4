import { useEffect, useRef, type RefObject } from 'react';

/** A place for the focus to go when the button that had it has gone: on arrival, and whenever `stage` changes. */
export function useArrivalFocus<Target extends HTMLElement>(stage?: unknown): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (document.activeElement === document.body) target.current?.focus({ preventScroll: true });
  }, [stage]);
  return target;
}
