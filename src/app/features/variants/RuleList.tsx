import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { optionalRulesIn } from '../../../games/options.ts';
import { UNWINNABLE } from '../../../lab/winnable.ts';
import type { OptionalRule } from '../../../rules/rule.ts';
import { hasWinnableArray, rulesToOffer, withoutRule, withRule, withWinnableArray } from '../../model/variants.ts';
import { Button } from '../../ui/Button.tsx';
import type { VariantProps } from './props.ts';
import { Section } from './Section.tsx';

/** A rule that cannot join those chosen is dimmed, and says why when it is tried. */
function Offers({ game, purpose, onChange }: VariantProps): ReactElement {
  const [tried, setTried] = useState<{ rule: OptionalRule }>();
  // The reason is under the list, which a phone has no room to show whole.
  const reason = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (tried) reason.current!.scrollIntoView({ block: 'nearest' });
  }, [tried]);
  return (
    <>
      {rulesToOffer(game, purpose !== 'moves').map(([heading, rules]) => (
        <div key={heading} role="group" aria-label={heading}>
          <span className="aside">{heading}</span>
          <div className="row wrap">
            {rules.map((rule) => {
              const { value, fault } = withRule(game, rule);
              return (
                <button
                  key={rule.label}
                  type="button"
                  className={value ? 'chip' : 'chip barred'}
                  title={fault ?? rule.meaning}
                  onClick={() => (value ? onChange(withWinnableArray(value)) : setTried({ rule }))}
                >
                  {rule.label}
                </button>
              );
            })}
          </div>
        </div>
      ))}
      <p ref={reason} className="fault" role="alert">
        {tried && withRule(game, tried.rule).fault}
      </p>
    </>
  );
}

function Chosen({ game, onChange }: VariantProps): ReactElement[] {
  return optionalRulesIn(game.options).map((rule) => (
    <div key={rule.label} className="chosen">
      <p className="aside">
        <b>{rule.label}.</b> {rule.meaning}
      </p>
      <Button tone="quiet" icon={X} label={`Remove ${rule.label}`} onClick={() => onChange(withoutRule(game, rule))} />
    </div>
  ));
}

/** The rules chosen, and all those on offer, where there is room for both. */
export function AllRules(props: VariantProps): ReactElement {
  return (
    <div className="variants" role="group" aria-label="Rules">
      <Chosen {...props} />
      {rulesToOffer(props.game, true).length > 0 ? (
        <div className="offers">
          <Offers {...props} />
        </div>
      ) : (
        <p className="aside">No other rule suits this board and its {props.game.players.length} players.</p>
      )}
    </div>
  );
}

export function RuleList(props: VariantProps): ReactElement | undefined {
  const { game, purpose } = props;
  const chosen = optionalRulesIn(game.options);
  const hasOffers = rulesToOffer(game, purpose !== 'moves').length > 0;
  if (!hasOffers && chosen.length === 0) return undefined;
  return (
    <Section title="Rules" invitation="Add a rule" game={game} offers={hasOffers && <Offers {...props} />}>
      <Chosen {...props} />
      {purpose === 'game' && !hasWinnableArray(game) && <p className="fault">{UNWINNABLE}</p>}
    </Section>
  );
}
