import { useEffect, useEffectEvent } from 'react';

const ARROWS = /^Arrow/;
const ARROWS_AND_ENDS = /^(Arrow|Home$|End$)/;
const TYPING = /^(Arrow|Home$|End$|.$)/;
const EVERY_KEY = /./;

/** The keys that each kind of control keeps for itself. The first that fits counts. PageUp and PageDown are a clicker's. */
const CLAIMS: readonly (readonly [controls: string, keys: RegExp | undefined])[] = [
  ['[role=dialog], [role=menu], textarea', EVERY_KEY],
  ['[type=checkbox]', undefined],
  ['[type=radio]', ARROWS],
  ['[type=range], select', ARROWS_AND_ENDS],
  ['input', TYPING],
];

const isClaimed = ({ target, key }: KeyboardEvent): boolean =>
  target instanceof Element && (CLAIMS.find(([controls]) => target.closest(controls))?.[1]?.test(key) ?? false);

/** Acts on keys pressed anywhere on the page, unless the control with the focus has a use for them. Letters are given in lower case. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key } = event;
    const action = actions[/^[A-Z]$/.test(key) ? key.toLowerCase() : key];
    if (!action || isClaimed(event) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    // Escape is left for all who listen, so that putting a piece down cannot keep a presentation from ending.
    if (key !== 'Escape') event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
