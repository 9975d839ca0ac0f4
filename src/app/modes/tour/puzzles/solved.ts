import { useEffect } from 'react';
import { create } from 'zustand';
import { unique } from '../../../../base/collections.ts';
import { noteSolved, solvedIn } from '../../../model/solved-puzzles.ts';
import { SHARED_STORE } from '../../../state/browser.ts';

const useIds = create(() => ({ ids: solvedIn(SHARED_STORE) }));

const catchUp = (): void => useIds.setState(({ ids }) => ({ ids: unique([...ids, ...solvedIn(SHARED_STORE)]) }));

/** The ids of the puzzles that have been solved, in this tab or any other. */
export function useSolved(): readonly string[] {
  useEffect(() => {
    catchUp();
    addEventListener('storage', catchUp);
    return () => removeEventListener('storage', catchUp);
  }, []);
  return useIds(({ ids }) => ids);
}

export const markSolved = (id: string): void =>
  useIds.setState(({ ids }) => ({ ids: noteSolved(SHARED_STORE, [...ids, id]) }));
