import { useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { makeFen } from '../../../notation/fen.ts';
import { makeSetup, parseSetup } from '../../../notation/position.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Setup } from '../../../rules/setup.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';

/** A draft as text. What is typed goes onto the board as soon as it can be read, and stays as typed until the board changes. */
export function PositionText({
  rules,
  draft,
  onChange,
}: {
  rules: Rules;
  draft: Setup;
  onChange: (draft: Setup) => void;
}): ReactElement {
  const [latest, setTyped] = useState<{ text: string; draft: Setup; fault: string | undefined }>();
  const typed = latest?.draft === draft ? latest : undefined;
  const fen = makeFen(rules, draft);

  const type = (text: string): void => {
    const { value, fault } = attempt(() => parseSetup(rules, text));
    setTyped({ text, draft: value ?? draft, fault });
    if (value) onChange(value);
  };

  return (
    <>
      <textarea
        aria-label="Position as text"
        aria-invalid={typed?.fault !== undefined}
        rows={2}
        spellCheck={false}
        autoCapitalize="off"
        value={typed?.text ?? makeSetup(rules, draft)}
        onChange={(event) => type(event.target.value)}
      />
      <p className="fault" role="alert">
        {typed?.fault}
      </p>
      <div className="row">
        <CopyButton text={() => makeSetup(rules, draft)}>Copy text</CopyButton>
        {fen && <CopyButton text={() => fen}>Copy FEN</CopyButton>}
      </div>
    </>
  );
}
