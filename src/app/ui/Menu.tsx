import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';

export interface MenuItem {
  readonly label: string;
  readonly icon: ReactElement;
  readonly onSelect: () => void;
  readonly disabled?: boolean;
}

/** Actions behind one button, which is the child. */
export function Menu({ items, children }: { items: readonly MenuItem[]; children: ReactElement }): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal container={document.querySelector('main')}>
        <DropdownMenu.Content className="popover menu" align="end" sideOffset={6} collisionPadding={8}>
          {items.map(({ label, icon, onSelect, disabled = false }) => (
            <DropdownMenu.Item key={label} onSelect={onSelect} disabled={disabled}>
              {icon}
              {label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
