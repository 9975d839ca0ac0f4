import { useState, type ReactElement } from 'react';
import { Button } from './Button.tsx';

const PAGE = 50;

/** The start of a list that may be too long to draw at once, and while there is more, a button that shows it. */
export function usePaged<T>(items: readonly T[]): [shown: T[], more: ReactElement | false] {
  const [count, setCount] = useState(PAGE);
  return [
    items.slice(0, count),
    items.length > count && <Button onClick={() => setCount(count + 4 * PAGE)}>Show more</Button>,
  ];
}
