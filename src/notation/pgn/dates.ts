import { InputError } from '../../base/errors.ts';
import { quoted } from '../../base/words.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

const YEAR_FIRST = /^(?<year>\d{4})(?:[-./ ](?<month>\d\d?|\?\?)(?:[-./ ](?<day>\d\d?|\?\?))?)?$/;
const IN_WORDS = /^(?:(?<day>\d\d?)(?:st|nd|rd|th)? +)?(?<month>[a-z]{3,}),? +(?<year>\d{4})$/i;

const refused = (text: string, why: string): InputError =>
  new InputError('bad-argument', `${quoted(text)} is not a date. ${why}`);

const monthCalled = (name: string): number =>
  MONTHS.findIndex((month) => month.toLowerCase().startsWith(name.toLowerCase())) + 1;

const known = (part: string | undefined): number | undefined =>
  part === undefined || part === '??' ? undefined : /\d/.test(part) ? Number(part) : monthCalled(part);

function daysIn(year: number, month: number): number {
  const last = new Date(0);
  last.setUTCFullYear(year, month, 0);
  return last.getUTCDate();
}

/** A typed date as PGN writes it. The day, or the day and month, may be left out. Throws an `InputError` if it is no date. */
export function parseDate(typed: string): string {
  const text = typed.trim();
  const parts = (YEAR_FIRST.exec(text) ?? IN_WORDS.exec(text))?.groups;
  if (!parts) throw refused(text, 'Write it as 14 March 1970 or 1970-03-14, or give only the year.');
  const [year, month, day] = [parts['year']!, known(parts['month']), known(parts['day'])];
  if (month !== undefined && !MONTHS[month - 1]) throw refused(text, `There is no month ${quoted(parts['month']!)}.`);
  const days = daysIn(Number(year), month ?? 1);
  if (day !== undefined && (day < 1 || day > days))
    throw refused(text, month ? `${MONTHS[month - 1]} ${year} has days 1 to ${days}.` : `No month has a day ${day}.`);
  return [year, ...[month, day].map((part) => part?.toString().padStart(2, '0') ?? '??')].join('.');
}

/** A `Date` tag in words, or just as it is if it is not in PGN's form. */
export function describeDate(tag: string): string {
  const [, year, month, day] = /^(\d{4})\.(?:(0[1-9]|1[0-2])\.(?:(\d\d)|\?\?)|\?\?\.\?\?)$/.exec(tag) ?? [];
  return year ? [day && String(Number(day)), MONTHS[Number(month) - 1], year].filter(Boolean).join(' ') : tag;
}
