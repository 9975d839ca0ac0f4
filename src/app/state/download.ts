import type { Game } from '../../games/definition.ts';

/** Offers some text or a picture as a file to save. */
export function download(name: string, content: Blob | string, type: string = 'text/plain'): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

/** `antipode-total-chess` */
export const fileNameFor = ({ definition: { alias, name } }: Game): string =>
  `antipode ${alias ?? name}`
    .toLowerCase()
    .replaceAll('’', '')
    .replaceAll(/[^a-z\d]+/g, '-');
