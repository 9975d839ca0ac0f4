import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button.tsx';

interface Props {
  readonly title: string;
  readonly size?: 'small' | 'medium' | 'large';
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, size = 'small', onClose, children }: Props): ReactElement {
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay">
          <Dialog.Content
            className={`modal ${size}`}
            aria-describedby={undefined}
            onCloseAutoFocus={() => (opener instanceof HTMLElement || opener instanceof SVGElement) && opener.focus()}
          >
            <Dialog.Title>{title}</Dialog.Title>
            {children}
            <Dialog.Close asChild>
              <Button className="close" tone="quiet" icon={X} label="Close" />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
