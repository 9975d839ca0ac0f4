import { Popover } from 'radix-ui';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';

export interface PopoverProps extends Pick<Popover.PopoverContentProps, 'className' | 'side' | 'align' | 'sideOffset'> {
  readonly label: string;
  readonly content: (close: () => void) => ReactNode;
  /** The button that opens it. */
  readonly children: ReactElement<ComponentProps<'button'>>;
}

export default function RadixPopover({
  label,
  content,
  children,
  className,
  side = 'bottom',
  align = 'center',
  sideOffset = 6,
}: PopoverProps): ReactElement {
  const [open, setOpen] = useState(true);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>{children}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={`popover ${className}`}
          side={side}
          align={align}
          sideOffset={sideOffset}
          collisionPadding={8}
          aria-label={label}
        >
          {content(() => setOpen(false))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
