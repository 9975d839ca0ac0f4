import { useRef, type ComponentProps, type ReactElement } from 'react';
import { Button } from './Button.tsx';

/** A button that asks for a file. */
export function FileButton({
  accept,
  onFile,
  ...button
}: { accept?: string; onFile: (file: File) => void } & ComponentProps<typeof Button>): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise choosing the same file again, perhaps after mending it, would be no change.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
