import { useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { looksLikePopeye } from '../../../lab/problems/popeye/recognise.ts';
import { makeFen } from '../../../notation/fen.ts';
import { makeSetup, parseSetup } from '../../../notation/position.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Setup } from '../../../rules/setup.ts';
import { linkIn } from '../../model/address.ts';
import { changesBetween } from '../../model/editing.ts';
import type { Source } from '../../model/workspace.ts';
import { importText } from '../../state/pasting.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Fault } from '../../ui/Fault.tsx';

interface Props {
  readonly rules: Rules;
  readonly draft: Setup;
  readonly onEdit: (draft: Setup) => void;
  /** The text is no edit of the draft, but another position in its place. */
  readonly onAnother: (draft: Setup, source: Source) => void;
}

/** A draft as text. What is typed goes onto the board as soon as it can be read, and stays as typed until the board changes. */
export function PositionText({ rules, draft, onEdit, onAnother }: Props): ReactElement {
  const [latest, setTyped] = useState<{ text: string; draft: Setup; fault: string | undefined }>();
  const typed = latest?.draft === draft ? latest : undefined;
  const [hasPasted, setPasted] = useState(false);
  const fen = makeFen(rules, draft);

  const type = (text: string, how: string): void => {
    const { value, fault } = attempt(() => parseSetup(rules, text));
    setTyped({ text, draft: value ?? draft, fault });
    if (!value) return;
    const changes = changesBetween(draft.pieces, value.pieces);
    // The field's own undo brings a whole text back, as a paste does, and that position is probably saved already.
    const isWhole = /Paste|Drop/.test(how) || (how.startsWith('history') && (changes > 1 || hasPasted));
    setPasted(isWhole);
    if (changes > 0 && isWhole) onAnother(value, 'pasted');
    else if (changes > 1) onAnother(value, 'typed');
    else onEdit(value);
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
        onChange={(event) => type(event.target.value, (event.nativeEvent as InputEvent).inputType)}
        onPaste={(event) => {
          // A whole problem or a link opens, as it does when pasted anywhere else.
          const text = event.clipboardData.getData('text');
          if (!looksLikePopeye(text) && !linkIn(text)) return;
          event.preventDefault();
          importText(text);
        }}
      />
      <Fault>{typed?.fault}</Fault>
      <div className="row">
        <CopyButton text={() => makeSetup(rules, draft)}>Copy text</CopyButton>
        {fen && <CopyButton text={() => fen}>Copy FEN</CopyButton>}
      </div>
    </>
  );
}
