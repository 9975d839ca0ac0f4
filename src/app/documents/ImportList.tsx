import { FolderInput, Presentation } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { range } from '../../base/numbers.ts';
import { counted } from '../../base/words.ts';
import { knownValue } from '../../notation/pgn/known-value.ts';
import { playersIn } from '../../notation/record.ts';
import { MOST_CHAPTERS } from '../../notation/study/study.ts';
import { gamesIn, readAsStudy, readDocumentText } from '../model/saving/files.ts';
import type { ReadDocument } from '../model/saving/pgn.ts';
import { Button } from '../ui/Button.tsx';
import { sizeOf, type Collection } from './reading.ts';
import { importAll, openRead } from './taking-in.ts';

const MOST_LISTED = 200;

interface Row {
  readonly title: string;
  readonly detail: string;
  readonly fault: string | undefined;
}

/** Until a game has been read, its tags stand in. */
function rowOf({ texts, read }: Collection, index: number): Row {
  const { tags = {}, text = 'A problem that cannot be set' } = texts[index] ?? {};
  const [incoming, fault] = [read[index]?.incoming, read[index]?.faults[0]];
  const date = knownValue(tags['Date']);
  const numbered = (title: string): string => `${index + 1}. ${title}`;
  if (!incoming) {
    const title = playersIn(tags).join(' v ') || (knownValue(tags['Event']) ?? text.slice(0, 60));
    return { title: numbered(title), detail: date ?? '', fault };
  }
  const { name, title, detail } = incoming;
  return { title: numbered(name ?? title), detail: [name && title, detail, date].filter(Boolean).join(' · '), fault };
}

const wordsOf = ({ title, detail, fault }: Row): string => `${title} ${detail} ${fault ? 'faults' : ''}`.toLowerCase();

/** A file's documents, of which the user opens one or imports all. */
export function ImportList({ collection, onClose }: { collection: Collection; onClose: () => void }): ReactElement {
  const { noun, texts, read } = collection;
  const [filter, setFilter] = useState('');
  const [wantsAll, setWantsAll] = useState(false);

  const isRead = read.length === sizeOf(collection);
  const finish = useEffectEvent(() => {
    onClose();
    importAll(read);
  });
  useEffect(() => {
    if (wantsAll && isRead) finish();
  }, [wantsAll, isRead]);

  const open = (document: ReadDocument): void => {
    if (openRead(document)) onClose();
  };
  const wanted = filter.trim().toLowerCase();
  const matching = range(sizeOf(collection)).filter(
    (index) => wanted === '' || wordsOf(rowOf(collection, index)).includes(wanted),
  );
  const faulty = read.filter(({ faults }) => faults.length > 0).length;
  return (
    <div className="stack">
      <div className="row wrap">
        <Button tone="primary" icon={FolderInput} aria-busy={wantsAll} onClick={() => setWantsAll(true)}>
          Import all
        </Button>
        {noun === 'game' && texts.length <= MOST_CHAPTERS && (
          <Button icon={Presentation} onClick={() => open(readAsStudy(gamesIn(texts)))}>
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
        {matching.slice(0, MOST_LISTED).map((index) => {
          const { title, detail, fault } = rowOf(collection, index);
          return (
            <li key={index}>
              <button type="button" onClick={() => open(read[index] ?? readDocumentText(texts[index]!))}>
                <b>{title}</b>
                <span className={fault ? 'fault' : 'aside'}>{fault ?? detail}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
