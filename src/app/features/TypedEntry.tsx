import { CornerDownLeft } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { attempt } from '../../base/attempt.ts';
import { capitalised } from '../../base/words.ts';
import { Button } from '../ui/Button.tsx';
import { Fault } from '../ui/Fault.tsx';
import { useStateFor } from '../ui/use-state-for.ts';

interface Props {
  /** What the text is an answer to. A fault lapses when that changes. */
  readonly subject: unknown;
  /** What may be typed, such as "a move, such as e4". */
  readonly wanted: string;
  /** Why nothing may be entered now. */
  readonly closed: string | undefined;
  readonly thinking: boolean;
  /** Throws an `InputError` if the text will not do. */
  readonly onEnter: (text: string) => void;
  /** Buttons to stand beside the box. */
  readonly children?: ReactNode;
}

/** The box in which a player types their part of a turn. */
export function TypedEntry({ subject, wanted, closed, thinking, onEnter, children }: Props): ReactElement {
  const [text, setText] = useState('');
  const [fault, setFault] = useStateFor<string>(subject);
  const faultId = useId();

  const submit = (): void => {
    if (text.trim() === '') return;
    const refusal = closed ? `${capitalised(closed)}.` : attempt(() => onEnter(text)).fault;
    setFault(refusal);
    if (!refusal) setText('');
  };

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className="row">
        <input
          type="text"
          aria-label="Type a move"
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          placeholder={thinking ? 'The computer is thinking…' : `Type ${wanted}`}
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" icon={CornerDownLeft} label="Play the typed move" />
        {children}
      </div>
      <Fault id={faultId}>{fault}</Fault>
    </form>
  );
}
