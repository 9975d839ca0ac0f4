import { useEffect, useState, type ReactElement } from 'react';
import { counted } from '../../base/words.ts';
import { findGame } from '../../games/registry.ts';
import { isMeshFile } from '../../notation/mesh-file.ts';
import type { GameText } from '../../notation/pgn/split.ts';
import { playersIn } from '../../notation/record.ts';
import { notify } from '../state/notices.ts';
import { openMode } from '../state/screen.ts';
import { Modal } from '../ui/Modal.tsx';
import { runJob } from '../workers/pool.ts';
import { importFile } from './importing.ts';
import { openGameText } from './opening.ts';

const MOST_LISTED = 200;

const close = (): void => importFile(undefined);

function describe({ tags, text }: GameText): [title: string, detail: string] {
  const known = (...names: string[]): string[] =>
    names.map((name) => tags[name] ?? '').filter((value) => value !== '' && !value.startsWith('?'));
  const players = playersIn(tags).join(' v ');
  return [players || known('Event')[0] || text.slice(0, 60), known('Event', 'Date', 'Result').join(' · ')];
}

/** Reads a file in a worker. A mesh or a lone game opens at once; of several, the user chooses, while the rest are checked. */
export default function ImportDialog({ file }: { file: Blob }): ReactElement {
  const [games, setGames] = useState<readonly GameText[]>();
  const [check, setCheck] = useState<{ done: number; faults: Readonly<Record<number, string>> }>({
    done: 0,
    faults: {},
  });
  const [filter, setFilter] = useState('');

  useEffect(() => {
    const job = new AbortController();
    const read = async (): Promise<void> => {
      if (file instanceof File && isMeshFile(file.name)) {
        const definition = findGame(await runJob('mesh', file, job.signal));
        close();
        notify(undefined);
        openMode('explore', definition);
        return;
      }
      const found = await runJob('split', file, job.signal);
      if (found.length === 1) {
        close();
        openGameText(found[0]!);
        return;
      }
      setGames(found);
      setCheck(await runJob('check', file, job.signal, setCheck));
    };
    read().catch((error: Error) => {
      if (job.signal.aborted) return;
      close();
      notify(`That could not be opened. ${error.message}`);
    });
    return () => job.abort();
  }, [file]);

  const wanted = filter.trim().toLowerCase();
  const faulty = Object.keys(check.faults).length;
  const listed =
    games?.filter(
      (game) =>
        wanted === '' ||
        `${game.number}. ${describe(game).join(' ')} ${check.faults[game.number] ? 'faults' : ''}`
          .toLowerCase()
          .includes(wanted),
    ) ?? [];

  return (
    <Modal title={games ? `Choose one of ${counted(games.length, 'game')}` : 'Reading…'} size="medium" onClose={close}>
      {games ? (
        <div className="stack">
          <input
            type="text"
            aria-label="Find a game"
            placeholder="Find by player, event or number"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
          <p className="aside" role="status">
            {check.done < games.length ? `${check.done} checked so far.` : 'All have been checked.'}{' '}
            {faulty > 0 ? `${counted(faulty, 'has', 'have')} faults: type "faults" to list them.` : 'None has a fault.'}
            {listed.length > MOST_LISTED && ` The first ${MOST_LISTED} are listed.`}
          </p>
          <ul className="shelf">
            {listed.slice(0, MOST_LISTED).map((game) => (
              <li key={game.number}>
                <button type="button" onClick={() => openGameText(game) && close()}>
                  <b>
                    {game.number}. {describe(game)[0]}
                  </b>
                  <span className={check.faults[game.number] ? 'fault' : 'aside'}>
                    {check.faults[game.number] ?? describe(game)[1]}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </div>
      ) : (
        <progress aria-label="Reading" />
      )}
    </Modal>
  );
}
