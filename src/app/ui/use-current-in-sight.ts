import { useEffect, type RefObject } from 'react';

/** Keeps a scrolling list's current item in its middle, also as the list is laid out or resized. It scrolls nothing else. */
export function useCurrentInSight(list: RefObject<HTMLElement | null>, current: unknown): void {
  useEffect(() => {
    const box = list.current;
    if (!box) return undefined;
    const observer = new ResizeObserver(() => {
      const item = box.querySelector('[aria-current=true]')?.getBoundingClientRect();
      const frame = box.getBoundingClientRect();
      if (!item) return box.scrollTo(0, 0);
      box.scrollBy(
        (item.left + item.right - frame.left - frame.right) / 2,
        (item.top + item.bottom - frame.top - frame.bottom) / 2,
      );
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [list, current]);
}
