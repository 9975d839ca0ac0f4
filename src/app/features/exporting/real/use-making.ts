import { useState } from 'react';
import type { Kit } from '../../../../drawing/craft/paper/kit.ts';
import { parseSize } from '../../../../drawing/craft/size.ts';
import type { Game } from '../../../../games/definition.ts';
import { runJobPatiently, useWork, type Work } from '../../../state/use-job.ts';
import type { Printable } from '../../../workers/craft-jobs.ts';
import { ticketOf } from '../../../workers/ticket.ts';
import { pause } from '../../pause.ts';
import { useDrawingOptions } from '../drawing-options.ts';
import { useDraft } from './draft.ts';

export type Made = Kit | Printable;

/** On the way to 200, nobody wants to hear that 2 is too small. */
const TYPING_MS = 400;

/** Makes the board that is wanted, at a size as it is typed. `last` stays in sight until the next is made. */
export function useMaking(game: Game, typed: string): Work<never, Made> & { readonly last: Made | undefined } {
  const { format, equalise, paper, hole } = useDraft();
  const style = useDrawingOptions((options) => options.style);
  const [last, setLast] = useState<Made>();
  const work = useWork<never, Made>(JSON.stringify([format, equalise, paper, hole, style, typed]), async (signal) => {
    if (typed || format === 'stl') await pause(TYPING_MS);
    const sizing = { size: typed.trim() === '' ? undefined : parseSize(typed), equalise };
    return format === 'pdf'
      ? runJobPatiently('kit', { game: ticketOf(game), options: { ...sizing, paper, style } }, signal)
      : runJobPatiently('printable', { game: ticketOf(game), options: { ...sizing, hole } }, signal);
  });
  if (work.result && work.result !== last) setLast(work.result);
  return { ...work, last };
}
