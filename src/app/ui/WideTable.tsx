import type { ReactElement, ReactNode } from 'react';

/** A table that scrolls sideways under its first column, by keyboard too. */
export function WideTable({
  label,
  className = '',
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard scrolls only what has the focus.
    <div className="scroller" role="region" aria-label={label} tabIndex={0}>
      <table className={`figures comparison ${className}`}>{children}</table>
    </div>
  );
}
