import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { onDemand } from '../../ui/on-demand.tsx';
import { OptionFields } from '../../ui/OptionFields.tsx';
import { reveal } from '../../ui/reveal.ts';
import type { VariantProps } from './props.ts';

const Variants = onDemand(() => import('./Variants.tsx'));

interface Props extends VariantProps {
  readonly title?: string;
  /** It starts unfolded. */
  readonly open?: boolean;
  /** It leaves out the board's own options, which are in sight already, but for its rival pieces. */
  readonly alone?: boolean;
  readonly children?: ReactNode;
}

/** Every choice of rules and pieces, folded away until it is wanted. */
export function RuleOptions({ title, open = false, alone = false, children, ...props }: Props): ReactElement {
  const [startsOpen] = useState(open);
  const [isWanted, setWanted] = useState(open);
  const fold = useRef<HTMLDetailsElement>(null);
  // It is often the last thing in its panel, and would open below the edge.
  const revealIfOpened = (): void => {
    if (!startsOpen && fold.current?.open) reveal(fold.current);
  };
  return (
    <details
      ref={fold}
      className="rule-options"
      open={startsOpen}
      onToggle={() => (isWanted ? revealIfOpened() : setWanted(true))}
    >
      <summary>
        {title ??
          (alone && props.game.definition.options?.some(({ describes }) => !describes)
            ? 'Other rules and pieces'
            : 'Rules and pieces')}
      </summary>
      {isWanted && (
        <div className="stack">
          {!alone && <OptionFields game={props.game} starting={props.purpose === 'game'} onChange={props.onChange} />}
          <OptionFields rivals game={props.game} onChange={props.onChange} />
          <Variants {...props} onLoaded={revealIfOpened} />
          {children}
        </div>
      )}
    </details>
  );
}
