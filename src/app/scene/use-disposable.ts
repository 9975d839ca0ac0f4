import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';

/** Draws a frame when a GPU resource changes, and frees it when it is replaced or no longer shown. */
export function useDisposable<T extends { dispose(): void }>(resource: T): T {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    invalidate();
    return () => resource.dispose();
  }, [resource, invalidate]);
  return resource;
}
