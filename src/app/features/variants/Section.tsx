import { ChevronUp, Plus } from 'lucide-react';
import { useCallback, useRef, type ReactElement, type ReactNode } from 'react';
import type { Game } from '../../../games/definition.ts';
import { Button } from '../../ui/Button.tsx';
import { reveal } from '../../ui/reveal.ts';
import { useStateFor } from '../../ui/use-state-for.ts';

interface Props {
  readonly game: Game;
  readonly title: string;
  /** The words of the button that shows the offers. */
  readonly invitation: string;
  /** What can be added, if anything can. It is put away when the game changes. */
  readonly offers: ReactElement | false;
  readonly children: ReactNode;
}

/** What has been chosen, and behind a button, what else could be. */
export function Section({ game, title, invitation, offers, children }: Props): ReactElement {
  const [isOpen = false, setOpen] = useStateFor<boolean>(game);
  const button = useRef<HTMLButtonElement>(null);
  const keepInReach = useCallback((element: HTMLDivElement) => {
    reveal(element);
    return () => {
      if (element.contains(document.activeElement)) button.current?.focus();
    };
  }, []);

  return (
    <div className="variants" role="group" aria-label={title}>
      <div className="field">
        <b>{title}</b>
        <Button
          ref={button}
          tone="quiet"
          icon={isOpen ? ChevronUp : Plus}
          aria-expanded={isOpen}
          disabled={!offers}
          onClick={() => setOpen(!isOpen)}
        >
          {invitation}
        </Button>
      </div>
      {isOpen && offers && (
        <div ref={keepInReach} className="offers">
          {offers}
        </div>
      )}
      {children}
    </div>
  );
}
