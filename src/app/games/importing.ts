import { create } from 'zustand';
import { MOST_MOVES } from '../../lab/solver/solve.ts';
import { readGame } from '../../notation/pgn/read.ts';
import type { GameText } from '../../notation/pgn/split.ts';
import { labCodec } from '../lab/study.ts';
import { matchOf } from '../play/match.ts';
import { notify } from '../state/notices.ts';
import { visit } from '../state/session.ts';
import { kept } from '../state/shelf.ts';
import { screenOf } from '../state/screen.ts';

/** The file being read, if there is one. */
export const useImport = create<{ readonly file?: Blob | undefined }>(() => ({}));

export const importFile = (file: Blob | undefined): void => useImport.setState({ file });

/** Opens as much of a game as can be read, and says what could not. Returns whether there was anything to open. */
export function openGameText(source: GameText): boolean {
  const { record, faults } = readGame(source);
  const rest = record ? '\nEverything else has been loaded.' : '';
  notify(faults.length > 0 ? `${faults.join('\n')}${rest}` : undefined);
  if (!record) return false;

  const [, help, moves] = /^(h?)#(\d+)$/.exec(record.tags['Stipulation'] ?? '') ?? [];
  if (record.line.length === 0 && Number(moves) >= 1 && Number(moves) <= MOST_MOVES) {
    const study = labCodec.read(screenOf(record.game), { tool: 'solve', goal: help ? 'helpmate' : 'mate', in: moves });
    visit(kept({ ...study, draft: record.start.setup }));
  } else visit(kept(matchOf(record, screenOf(record.game).view)));
  return true;
}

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
