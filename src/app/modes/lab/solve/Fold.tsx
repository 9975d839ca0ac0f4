import { useState, type ReactElement, type ReactNode } from 'react';

/** What it holds is drawn only while it is open. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
