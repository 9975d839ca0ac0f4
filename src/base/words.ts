export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c" */
export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** "1 cell", "2 cells" */
export const counted = (count: number, noun: string, plural: string = `${noun}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

const LONGEST_QUOTE = 40;

/** A user's text for use in a message: short, on one line, and with no control characters for a terminal to obey. */
export function quoted(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replaceAll(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, ' ');
  return `"${shown}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
