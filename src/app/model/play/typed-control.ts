import { InputError } from '../../../base/errors.ts';
import { LONGEST_CONTROL, type TimeControl } from '../../../match/time-control.ts';

const MOST_MINUTES = LONGEST_CONTROL.base / 60;
const MOST_INCREMENT = LONGEST_CONTROL.increment;

/** Throws an `InputError` that names the field at fault. */
export function typedControl(minutes: string, increment: string): TimeControl {
  const base = /^\s*(\d+|\d*[.,]\d+)\s*$/.test(minutes) ? Math.round(60 * Number(minutes.replace(',', '.'))) : 0;
  if (base < 1 || base > LONGEST_CONTROL.base)
    throw new InputError(
      'bad-argument',
      `The minutes must be a number above 0 and up to ${MOST_MINUTES}, such as 5 or 0.5.`,
    );
  if (!/^\s*\d*\s*$/.test(increment) || Number(increment) > MOST_INCREMENT)
    throw new InputError('bad-argument', `The seconds added must be a whole number from 0 to ${MOST_INCREMENT}.`);
  return { base, increment: Number(increment) };
}
