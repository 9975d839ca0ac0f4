// Every host has it, but the language itself does not declare it.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** The text of a file in UTF-16, UTF-8 or Latin-1, with plain line ends. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const wide =
    (first === 0xff && second === 0xfe) || (first && second === 0)
      ? 'utf-16le'
      : (first === 0xfe && second === 0xff) || (first === 0 && second)
        ? 'utf-16be'
        : undefined;
  try {
    return plainLines(new TextDecoder(wide ?? 'utf-8', { fatal: !wide }).decode(bytes));
  } catch {
    return plainLines(new TextDecoder('windows-1252').decode(bytes).replace(/^ï»¿/, ''));
  }
}

export const plainLines = (text: string): string => text.replaceAll(/\r+\n?/g, '\n');
