import { useEffect, useMemo, useState } from 'react';
import { warningFor } from '../../../lab/tactics/reasons.ts';
import type { Position } from '../../../rules/position.ts';
import { contestInsight } from '../../illustrate/contest.ts';
import type { Layer } from '../../illustrate/pieces.ts';
import type { Insight } from '../../illustrate/pointing.ts';
import { usePointed } from '../../stage/show.ts';

/** The routes wait this long, so that a pointer on its way across the board does not flash them on every cell. */
const DWELL_MS = 220;

/** With a piece chosen, a cell that it can go to is judged with it standing there, and any other only in words. */
function insightAt(
  position: Position,
  cell: number,
  viewer: number,
  chosen: number | undefined,
  warns: boolean,
): Insight | undefined {
  const { rules, setup, moves } = position;
  if (cell >= rules.board.cells.length) return undefined;
  if (chosen === undefined) return contestInsight(rules, setup.pieces, cell, viewer);
  const move = moves.find(({ from, to }) => from === chosen && to === cell);
  if (!move) return { note: contestInsight(rules, setup.pieces, cell, viewer).note };
  const warning = warns ? warningFor(position, move) : undefined;
  if (move.exchange) return warning ? { note: warning } : undefined;
  const { trails, note } = contestInsight(rules, position.play(move).setup.pieces, cell, viewer);
  // The move's own route is drawn too, so the defenders are left to the words.
  return { trails: trails!.filter(({ end }) => end === 'arrow'), note: warning ? `${warning} ${note}` : note };
}

/** Who attacks and defends the cell being pointed at. If it `warns`, it also says what is wrong with moving there. */
export function usePointedContest(
  position: Position,
  viewer: number,
  chosen?: number,
  warns: boolean = false,
): { readonly layer: Layer | undefined; readonly note: string } | undefined {
  const pointed = usePointed(position.rules.board);
  const [rested, setRested] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(pointed), DWELL_MS);
    return () => clearTimeout(timer);
  }, [pointed]);
  const insight = useMemo(
    () => (pointed === undefined ? undefined : insightAt(position, pointed, viewer, chosen, warns)),
    [position, pointed, viewer, chosen, warns],
  );
  return insight && { layer: rested === pointed ? insight : undefined, note: insight.note };
}
