import { describeStipulation } from '../solver/stipulation.ts';
import { sheetText, type Sheet } from './sheet.ts';
import type { Twin } from './twins.ts';

/** A twin that has been solved, as text. One that `isAlone` needs no letter. */
export function writeUp(twin: Twin, isAlone: boolean, verdict: readonly string[], sheet: Sheet): string {
  const { position, stipulation } = twin.problem.value!;
  return [
    ...(isAlone ? [] : [`${twin.letter}) ${twin.label}`]),
    [describeStipulation(position, stipulation), ...verdict].join('. '),
    ...sheetText(sheet),
  ].join('\n');
}
