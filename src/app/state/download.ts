import type { Game } from '../../games/definition.ts';

const LONGEST_NAME = 80;

/** Offers some text or a picture as a file to save. */
export function download(name: string, content: Blob | string, type: string = 'text/plain'): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

/** `antipode-total-chess` */
export const fileNameOf = (name: string): string =>
  `antipode ${name}`
    .toLowerCase()
    .replaceAll('’', '')
    .match(/[\p{L}\p{N}]+/gu)!
    .join('-')
    .slice(0, LONGEST_NAME);

export const fileNameFor = ({ definition: { alias, name } }: Game): string => fileNameOf(alias ?? name);

export const downloadPgn = (name: string, pgn: string): void => download(`${name}.pgn`, pgn, 'application/x-chess-pgn');

export const downloadUnreadable = (text: string): void => download('antipode-unreadable.txt', text);
