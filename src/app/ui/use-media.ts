import { useMemo, useSyncExternalStore } from 'react';

/** Whether a media query holds, kept up to date. */
export function useMedia(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    const list = matchMedia(query);
    const listen = (onChange: () => void): (() => void) => {
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    };
    return [listen, () => list.matches] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, matches);
}

/** A phone held either way. The style sheets use the same bounds. */
export const useIsPhone = (): boolean => useMedia('(width < 820px), (height < 520px)');
