import { FolderInput, Presentation } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import '../../games/magazine/index.ts';
import { attempt } from '../../base/attempt.ts';
import { counted } from '../../base/words.ts';
import { loadGame } from '../../games/registry.ts';
import { isPopeyeFile, looksLikePopeye } from '../../lab/problems/popeye/recognise.ts';
import { isDesignFile } from '../../notation/design-file.ts';
import { isMeshFile } from '../../notation/mesh-file.ts';
import { knownValue } from '../../notation/pgn/known-value.ts';
import type { GameText } from '../../notation/pgn/split.ts';
import { playersIn } from '../../notation/record.ts';
import { MOST_CHAPTERS } from '../../notation/study/study.ts';
import { designCodec } from '../model/designing.ts';
import { posed } from '../model/posed.ts';
import { boardContents, contentsOfDocument } from '../model/saving/contents.ts';
import { gamesIn, readAsStudy, readDocumentText, type DocumentText } from '../model/saving/files.ts';
import { takeInAll } from '../model/saving/intake.ts';
import type { ReadDocument } from '../model/saving/pgn.ts';
import { notify } from '../state/notices.ts';
import { workspace } from '../state/workspace.ts';
import { shelf } from '../state/shelf.ts';
import { describeFailure, runJobPatiently } from '../state/use-job.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import { runJob } from '../workers/pool.ts';

const MOST_LISTED = 200;

/** What is said of a file goes with the screen, or it would seem to be about the next game. */
const tell = (text: string | undefined): void => notify(text, undefined, 'screen');

type Heading = Pick<GameText, 'number' | 'tags' | 'text'>;

/** A game's row. Until it has been read, its tags stand in. */
function describe({ tags, text }: Heading, read: ReadDocument | undefined): [title: string, detail: string] {
  const known = (name: string): string | undefined => knownValue(tags[name]);
  if (!read?.incoming)
    return [playersIn(tags).join(' v ') || (known('Event') ?? text.slice(0, 60)), known('Date') ?? ''];
  const { name, title, detail } = read.incoming;
  return [name ?? title, [name && title, detail, known('Date')].filter(Boolean).join(' · ')];
}

/** Opens as much of a game as can be read, and says what could not. Returns whether there was anything to open. */
function open({ incoming, faults, warnings = [] }: ReadDocument): boolean {
  const told = [...faults, ...warnings, ...(incoming && faults.length > 0 ? ['Everything else has been loaded.'] : [])];
  const { fault } = attempt(() => incoming && workspace.bringIn(incoming));
  tell(fault ? `That could not be opened. ${fault}` : told.join('\n') || undefined);
  return incoming !== undefined && !fault;
}

function importAll(all: readonly ReadDocument[]): void {
  const readable = all.flatMap(({ incoming }) => incoming ?? []);
  const { added, known, refused } = takeInAll(shelf, readable);
  const partial = all.filter(({ incoming, faults }) => incoming && faults.length > 0).length;
  const unread = all.length - readable.length;
  const sentences = [
    `${added.toLocaleString('en')} added to My games.`,
    known > 0 && `${counted(known, 'was', 'were')} there already.`,
    partial > 0 && `${counted(partial, 'has a fault, and was', 'have faults, and were')} read as far as possible.`,
    unread > 0 && `${unread.toLocaleString('en')} could not be read.`,
    refused > 0 && `This browser’s storage has no room for the last ${refused.toLocaleString('en')}.`,
  ];
  if (refused > 0) notify(undefined, undefined, 'storage');
  workspace.catchUp();
  tell(sentences.filter(Boolean).join(' '));
}

const OPENING_BYTES = 1000;

/** PGN may begin with a brace too, but not with a field's name and a colon after it. */
const isGameFile = async (file: Blob): Promise<boolean> =>
  (file instanceof File && isDesignFile(file.name)) ||
  /^\s*\{\s*["'“]?[$\w]+["'”]\s*:/.test(await file.slice(0, OPENING_BYTES).text());

/** A file's several games, with as many as have been read, or its problems. */
interface Several {
  readonly noun: 'game' | 'problem';
  /** Each that has not been read is a whole `DocumentText`. */
  readonly games: readonly Heading[];
  readonly read: readonly ReadDocument[];
}

async function readProblems(file: Blob, signal: AbortSignal): Promise<ReadDocument | Several> {
  const read = await runJobPatiently('popeye', file, signal);
  const games = read.map((_, index) => ({ number: index + 1, tags: {}, text: 'A problem that cannot be set' }));
  return read.length === 1 ? read[0]! : { noun: 'problem', games, read };
}

/** The one document that a file holds, or its several. */
async function readFile(file: Blob, signal: AbortSignal): Promise<ReadDocument | Several> {
  if (file instanceof File && isMeshFile(file.name))
    return { incoming: boardContents(loadGame(await runJobPatiently('mesh', file, signal))), faults: [] };
  if (await isGameFile(file)) {
    const game = loadGame(await runJobPatiently('design', file, signal));
    return { incoming: contentsOfDocument(designCodec.read(posed(game), { tool: 'array' })), faults: [] };
  }
  if ((file instanceof File && isPopeyeFile(file.name)) || looksLikePopeye(await file.slice(0, OPENING_BYTES).text()))
    return readProblems(file, signal);
  const games = await runJobPatiently('split', file, signal);
  return games.length === 1 ? readDocumentText(games[0]!) : { noun: 'game', games, read: [] };
}

/** Reads a file in a worker. A mesh, a design or a lone game opens at once. Of several, the user takes one or all. */
export default function ImportDialog({ file, onClose }: { file: Blob; onClose: () => void }): ReactElement {
  const [found, setFound] = useState<Several & { file: Blob }>();
  const { noun = 'game', games, read = [] } = found?.file === file ? found : {};
  const [filter, setFilter] = useState('');
  const [wantsAll, setWantsAll] = useState<Blob>();

  const close = useEffectEvent(onClose);
  useEffect(() => {
    const job = new AbortController();
    const reading = async (): Promise<void> => {
      const whole = await readFile(file, job.signal);
      if (!('games' in whole)) {
        close();
        open(whole);
        return;
      }
      setFound({ ...whole, file });
      if (whole.noun === 'problem') return;
      await runJob('read', file, job.signal, (batch) =>
        setFound((now) => now && { ...now, read: [...now.read, ...batch] }),
      );
    };
    reading().catch((error: Error) => {
      if (job.signal.aborted) return;
      close();
      tell(`That could not be opened. ${describeFailure(error)}`);
    });
    return () => job.abort();
  }, [file]);

  const isRead = read.length === games?.length;
  const finish = useEffectEvent(() => {
    onClose();
    importAll(read);
  });
  useEffect(() => {
    if (wantsAll === file && isRead) finish();
  }, [wantsAll, file, isRead]);

  const wanted = filter.trim().toLowerCase();
  const faulty = read.filter(({ faults }) => faults.length > 0).length;
  const matching =
    games?.filter((game, index) => {
      if (wanted === '') return true;
      const words = [`${game.number}.`, ...describe(game, read[index]), read[index]?.faults[0] && 'faults'];
      return words.join(' ').toLowerCase().includes(wanted);
    }) ?? [];
  return (
    <Modal title={games ? `${counted(games.length, noun)} in this file` : 'Reading…'} size="medium" onClose={onClose}>
      {games ? (
        <div className="stack">
          <div className="row wrap">
            <Button tone="primary" icon={FolderInput} aria-busy={wantsAll === file} onClick={() => setWantsAll(file)}>
              Import all
            </Button>
            {noun === 'game' && games.length <= MOST_CHAPTERS && (
              <Button
                icon={Presentation}
                onClick={() => open(readAsStudy(gamesIn(games as DocumentText[]))) && onClose()}
              >
                Open as a study
              </Button>
            )}
            <input
              type="text"
              className="paste"
              aria-label={`Find a ${noun}`}
              placeholder={`Or find one by ${noun === 'game' ? 'player, event' : 'author'} or number`}
              value={filter}
              onChange={({ target }) => setFilter(target.value)}
            />
          </div>
          <p className="aside" role="status">
            {isRead ? 'All have been checked.' : `${read.length} checked so far.`}{' '}
            {faulty > 0 ? `${counted(faulty, 'has', 'have')} faults: type "faults" to list them.` : 'None has a fault.'}
            {matching.length > MOST_LISTED && ` The first ${MOST_LISTED} are listed.`}
          </p>
          <ul className="shelf">
            {matching.slice(0, MOST_LISTED).map((game) => {
              const known = read[game.number - 1];
              const [title, detail] = describe(game, known);
              return (
                <li key={game.number}>
                  <button
                    type="button"
                    onClick={() => open(known ?? readDocumentText(game as DocumentText)) && onClose()}
                  >
                    <b>
                      {game.number}. {title}
                    </b>
                    <span className={known?.faults[0] ? 'fault' : 'aside'}>{known?.faults[0] ?? detail}</span>
                  </button>
                </li>
              );
            })}
          </ul>
        </div>
      ) : (
        <progress aria-label="Reading" />
      )}
    </Modal>
  );
}
