import { useState } from 'react';

/** State that belongs to a subject, such as a position, and is forgotten when the subject changes. */
export function useStateFor<T>(subject: unknown): [value: T | undefined, set: (value: T | undefined) => void] {
  const [kept, setKept] = useState<{ subject: unknown; value: T | undefined }>();
  const isStale = kept !== undefined && kept.subject !== subject;
  if (isStale) setKept(undefined);
  return [isStale ? undefined : kept?.value, (value) => setKept({ subject, value })];
}
