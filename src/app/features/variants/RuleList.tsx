import { ChevronDown, X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { optionalRulesIn } from '../../../games/options.ts';
import { UNWINNABLE } from '../../../lab/winnable.ts';
import { hasWinnableArray, rulesToOffer, withoutRule } from '../../model/variants.ts';
import { Button } from '../../ui/Button.tsx';
import { reveal } from '../../ui/reveal.ts';
import { useStateFor } from '../../ui/use-state-for.ts';
import type { VariantProps } from './props.ts';
import { RuleOffer } from './RuleOffer.tsx';
import { Section } from './Section.tsx';

/** With no more rules than this on offer, every group is open. */
const FEW_RULES = 6;

/** One group is open at a time, until the rules change, and the others show only their rules' names. */
function Offers({ game, purpose, onChange }: VariantProps): ReactElement[] {
  const groups = rulesToOffer(game, purpose !== 'moves');
  const [open, setOpen] = useStateFor<string>(game);
  const isShort = groups.flatMap(([, rules]) => rules).length <= FEW_RULES;
  return groups.map(([heading, rules]) => (
    <div key={heading} className="rule-group" role="group" aria-label={heading}>
      {!isShort && (
        <button
          type="button"
          className="group-head"
          aria-expanded={open === heading}
          onClick={() => setOpen(open === heading ? undefined : heading)}
        >
          <b>{heading}</b>
          <span>{open !== heading && rules.map(({ label }) => label).join(', ')}</span>
          <ChevronDown aria-hidden size={16} />
        </button>
      )}
      {(isShort || open === heading) && (
        <div ref={isShort ? undefined : reveal}>
          {rules.map((rule) => (
            <RuleOffer key={rule.label} game={game} rule={rule} onChange={onChange} />
          ))}
        </div>
      )}
    </div>
  ));
}

function Chosen({ game, onChange }: VariantProps): ReactElement[] {
  return optionalRulesIn(game.options).map((rule) => (
    <div key={rule.label} className="chosen" tabIndex={-1}>
      <p className="aside">
        <b>{rule.label}.</b> {rule.meaning}
      </p>
      <Button tone="quiet" icon={X} label={`Remove ${rule.label}`} onClick={() => onChange(withoutRule(game, rule))} />
    </div>
  ));
}

/** The rules chosen, and all those on offer, where there is room for both. */
export function AllRules(props: VariantProps): ReactElement {
  const { game } = props;
  const list = useRef<HTMLDivElement>(null);
  const before = useRef(game);
  // A rule leaves the offers for the head of the list, which may be out of sight. The focus goes with it.
  useEffect(() => {
    const had = optionalRulesIn(before.current.options);
    const added = optionalRulesIn(game.options).findIndex((rule) => !had.includes(rule));
    before.current = game;
    const card = list.current?.querySelectorAll<HTMLElement>('.chosen')[added];
    if (!card) return;
    if (document.activeElement === document.body) card.focus({ preventScroll: true });
    reveal(card);
  }, [game]);
  return (
    <div ref={list} className="variants" role="group" aria-label="Rules">
      <Chosen {...props} />
      {rulesToOffer(game, true).length > 0 ? (
        <div className="offers">
          <Offers {...props} />
        </div>
      ) : (
        <p className="aside">No other rule suits this board and its {game.players.length} players.</p>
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
