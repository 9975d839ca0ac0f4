import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { reveal } from '../../../ui/reveal.ts';

/** What it holds is drawn only while it is open, and opening it brings that into sight. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  const fold = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (open) reveal(fold.current);
  }, [open]);
  return (
    <details ref={fold} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
