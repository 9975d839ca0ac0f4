import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button.tsx';

interface Props {
  readonly title: string;
  readonly size?: 'small' | 'medium' | 'large' | 'widest';
  /** It hides the page behind it. */
  readonly curtain?: boolean;
  /** The address says whether it is open. Any other is closed by Back, since what it was about has gone. */
  readonly isInAddress?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, size = 'small', curtain = false, isInAddress, onClose, children }: Props): ReactElement {
  const [opener] = useState(document.activeElement);
  // The cell or button that drew a curtain may be a secret, so at most the map round it gets the focus back.
  const focusTarget = curtain ? opener?.closest('[role=application]') : opener;
  const leave = useEffectEvent(() => curtain || isInAddress || onClose());
  useEffect(() => {
    addEventListener('popstate', leave);
    return () => removeEventListener('popstate', leave);
  }, []);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={`overlay ${curtain ? 'curtain' : ''}`}>
          <Dialog.Content
            className={`modal ${size}`}
            aria-describedby={undefined}
            onInteractOutside={(event) =>
              (curtain || (event.target as Element).closest('.notice')) && event.preventDefault()
            }
            onEscapeKeyDown={(event) =>
              (event.target as Element).closest('[data-takes-escape]') && event.preventDefault()
            }
            onCloseAutoFocus={() =>
              (focusTarget instanceof HTMLElement || focusTarget instanceof SVGElement) &&
              focusTarget.focus({ preventScroll: true })
            }
          >
            <Dialog.Title>{title}</Dialog.Title>
            <div className="modal-body" tabIndex={size === 'small' ? undefined : 0}>
              {children}
            </div>
            <Dialog.Close asChild>
              <Button className="close" tone="quiet" icon={X} label="Close" />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
