import { useEffect, useEffectEvent, useState } from 'react';
import type { Sheet } from '../../drawing/sheet.ts';

/** How long a piece stays chosen, with no hand making for another cell, before the map is centred on it. */
const PAUSE_MS = 400;
/** For this long after the map sets off, a press was aimed at what it showed before. */
const REACTION_MS = 350;

/** Centres the map on a cell once that has been wanted for a moment. Returns the sheet that presses still belong to, if any. */
export function useFollowing(
  wanted: number | undefined,
  sheet: Sheet,
  centreOn: (cell: number) => void,
): Sheet | undefined {
  const [previous, setPrevious] = useState<Sheet>();
  const follow = useEffectEvent((cell: number) => {
    setPrevious(sheet);
    centreOn(cell);
  });
  useEffect(() => {
    const timer = wanted === undefined ? undefined : setTimeout(() => follow(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  useEffect(() => {
    const timer = previous && setTimeout(() => setPrevious(undefined), REACTION_MS);
    return () => clearTimeout(timer);
  }, [previous]);
  return previous;
}
