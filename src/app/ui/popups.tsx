import { cloneElement, useState, type ComponentProps, type ComponentType, type ReactElement } from 'react';
import { onDemand } from './on-demand.tsx';
import type { MenuProps } from './RadixMenu.tsx';
import type { PopoverProps } from './RadixPopover.tsx';

export type { MenuItem } from './RadixMenu.tsx';

/** A pop-up is only its button until that is first pressed. What is fetched then takes its place, already open. */
function behindButton<Props extends { readonly children: ReactElement<ComponentProps<'button'>> }>(
  role: 'menu' | 'dialog',
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Opened = onDemand(load, { dialog: true, early: true });
  return function Popup(props: Props): ReactElement {
    const [isWanted, setWanted] = useState(false);
    const button = cloneElement(props.children, {
      'aria-haspopup': role,
      'aria-expanded': false,
      onClick: () => setWanted(true),
    });
    return isWanted ? <Opened {...props} meanwhile={button} onClose={() => setWanted(false)} /> : button;
  };
}

/** Actions behind one button. */
export const Menu: ComponentType<MenuProps> = behindButton('menu', () => import('./RadixMenu.tsx'));

/** Controls behind one button. */
export const Popover: ComponentType<PopoverProps> = behindButton('dialog', () => import('./RadixPopover.tsx'));
