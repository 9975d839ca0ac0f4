import { useEffect, useRef, type ReactNode } from 'react';

/** Says why something was refused, and comes into sight to say it. */
export function Fault({ id, children: text }: { id?: string; children: string | undefined }): ReactNode {
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (text) alert.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    text && (
      <p ref={alert} id={id} className="fault" role="alert">
        {text}
      </p>
    )
  );
}
