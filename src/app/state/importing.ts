import { create } from 'zustand';
import { notify } from './notices.ts';

interface Import {
  readonly file?: Blob;
  /** Hears that the file has been taken, and not refused or given up. */
  readonly onTaken?: (() => void) | undefined;
}

/** The file being read, if there is one. */
export const useImport = create<Import>(() => ({}));

export const importFile = (file: Blob, onTaken?: () => void): void => useImport.setState({ file, onTaken });

export const stopImporting = (): void => useImport.setState({}, true);

/** A file dropped anywhere is opened, and text pasted outside any field is handed on. */
export function watchForImports(onText: (text: string) => void): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    if (another) notify('Drop one file at a time.');
    else importFile(file);
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text').trim() ?? '';
    if (target instanceof Element && target.closest('input[type=text], textarea')) return;
    const [file] = clipboardData?.files ?? [];
    if (file) importFile(file);
    else if (text) onText(text);
  });
}
