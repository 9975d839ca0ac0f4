import { create } from 'zustand';
import { notify } from '../state/notices.ts';

/** The file being read, if there is one. */
export const useImport = create<{ readonly file?: Blob | undefined }>(() => ({}));

export const importFile = (file: Blob | undefined): void => useImport.setState({ file });

/** A file dropped anywhere, or text pasted outside any field, is opened. Returns a function that stops that. */
export function watchForImports(): () => void {
  const watching = new AbortController();
  const options = { signal: watching.signal };
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    options,
  );
  addEventListener(
    'drop',
    (event) => {
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (another) notify('Drop one file at a time.');
      else importFile(file);
    },
    options,
  );
  addEventListener(
    'paste',
    ({ target, clipboardData }) => {
      const text = clipboardData?.getData('text').trim() ?? '';
      if (target instanceof Element && target.closest('input[type=text], textarea')) return;
      const [, hash] = /^https?:\S*?(#\/\S+)$/.exec(text) ?? [];
      if (hash) location.hash = hash;
      else importFile(clipboardData?.files[0] ?? (text ? new Blob([text]) : undefined));
    },
    options,
  );
  return () => watching.abort();
}
