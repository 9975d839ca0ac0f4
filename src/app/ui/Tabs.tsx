import { Tabs as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface Props<T extends string> {
  readonly label: string;
  readonly tabs: Readonly<Partial<Record<T, string>>>;
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** What the chosen tab holds. */
  readonly children: ReactNode;
}

export function Tabs<T extends string>({ label, tabs, value, onChange, children }: Props<T>): ReactElement {
  return (
    <Radix.Root className="stack" value={value} onValueChange={(chosen) => onChange(chosen as T)}>
      <Radix.List className="tabs" aria-label={label}>
        {(Object.keys(tabs) as T[]).map((tab) => (
          <Radix.Trigger key={tab} value={tab}>
            {tabs[tab]}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content className="stack" value={value} tabIndex={-1}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
