import { DropdownMenu } from 'radix-ui';
import { useState, type ComponentProps, type ReactElement } from 'react';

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
  const [trigger, setTrigger] = useState<HTMLElement | null>(null);
  // A dialog covers the rest of the page, so its own menus open inside it.
  const container = trigger && (trigger.closest('.modal') ?? document.querySelector('main'));
  return (
    <DropdownMenu.Root modal={false} defaultOpen>
      <DropdownMenu.Trigger asChild ref={setTrigger}>
        {children}
      </DropdownMenu.Trigger>
      {trigger && (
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
      )}
    </DropdownMenu.Root>
  );
}
