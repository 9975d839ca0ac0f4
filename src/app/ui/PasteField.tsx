import type { ReactElement } from 'react';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly onText: (text: string) => void;
}

/** A field that hands on what is pasted at once, and what is typed at Enter. */
export function PasteField({ label, placeholder, onText }: Props): ReactElement {
  const take = (text: string): void => {
    if (text.trim()) onText(text);
  };
  return (
    <input
      type="text"
      className="paste"
      aria-label={label}
      placeholder={placeholder}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && take(currentTarget.value)}
      onPaste={({ clipboardData }) => take(clipboardData.getData('text'))}
    />
  );
}
