import { ArrowUpRight, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Twin } from '../../../../lab/problems/twins.ts';
import { Button } from '../../../ui/Button.tsx';

interface Props {
  readonly twin: Twin;
  readonly isShown: boolean;
  /** It is on another board, so it is shown as a problem of its own. */
  readonly isAway: boolean;
  readonly onShow: () => void;
  readonly onRemove: () => void;
  readonly children: ReactNode;
}

/** A twin's solution under its letter. */
export function TwinSection({ twin, isShown, isAway, onShow, onRemove, children }: Props): ReactElement {
  const { letter, label, number, problem } = twin;
  return (
    <section className="twin" aria-label={`Twin ${letter}`}>
      <div className="row">
        <button type="button" className="san" aria-current={isShown} disabled={!problem.value} onClick={onShow}>
          {letter}) {label} {isAway && <ArrowUpRight size={15} aria-hidden />}
        </button>
        {number > 0 && (
          <Button className="push" tone="quiet" icon={X} label={`Remove twin ${letter}`} onClick={onRemove} />
        )}
      </div>
      {problem.fault ? <p className="fault">{problem.fault}</p> : children}
    </section>
  );
}
