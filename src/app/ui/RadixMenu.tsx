import { DropdownMenu } from 'radix-ui';
import type { ComponentProps, ReactElement } from 'react';

export interface MenuItem {
  readonly label: string;
  readonly icon: ReactElement;
  readonly onSelect: () => void;
  readonly disabled?: boolean;
}

export interface MenuProps {
  readonly items: readonly MenuItem[];
  /** The button that opens it. */
  readonly children: ReactElement<ComponentProps<'button'>>;
}

export default function RadixMenu({ items, children }: MenuProps): ReactElement {
  // An open dialog covers the rest of the page.
  const container = document.querySelector('.modal') ?? document.querySelector('main');
  return (
    <DropdownMenu.Root modal={false} defaultOpen>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal container={container}>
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
