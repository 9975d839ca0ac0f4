import { useEffect, useRef, type ReactNode } from 'react';
import { reveal } from './reveal.ts';

/** Says why something was refused, and comes into sight to say it. */
export function Fault({ id, children: text }: { id?: string; children: string | undefined }): ReactNode {
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => reveal(alert.current), [text]);
  return (
    text && (
      <p ref={alert} id={id} className="fault" role="alert">
        {text}
      </p>
    )
  );
}
