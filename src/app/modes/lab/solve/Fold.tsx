import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

/** What it holds is drawn only while it is open, and opening it brings that into sight. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  const fold = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (open) fold.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <details ref={fold} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
