import { useState, type ReactElement } from 'react';
import { studyOfGame } from '../../../drawing/diagram/page.ts';
import type { Study } from '../../../notation/study/study.ts';
import { unpack } from '../../model/study/packing.ts';
import { TOURS } from '../../model/tours/index.ts';
import { useWork } from '../../state/use-job.ts';
import { Fault } from '../../ui/Fault.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { AnimationTab } from './AnimationTab.tsx';
import { DiagramTab } from './DiagramTab.tsx';
import { EmbedTab } from './EmbedTab.tsx';
import { PageTab } from './PageTab.tsx';
import { RealBoardTab } from './real/RealBoardTab.tsx';
import { subjectOnStage, type Subject } from './subject.ts';
import type { Wording } from './drawing-options.ts';

const TABS = { diagram: 'Diagram', animation: 'Animation', page: 'Page', embed: 'Embed', real: 'Real board' };

type Tab = keyof typeof TABS;

/** The study that is on screen, or else its game as one. */
async function studyOf({ screen, record, name }: Subject): Promise<Study | null> {
  if (!('source' in screen)) return record ? studyOfGame(record, name) : null;
  const { source } = screen;
  if (typeof source === 'object') return unpack(source);
  const { title, load } = TOURS.find(({ id }) => id === source)!;
  return { title, chapters: await load() };
}

/** Every way of taking the board out of the app, each with a preview of what will be made. */
export default function ExportDialog({ first, onClose }: { first: Tab; onClose: () => void }): ReactElement {
  const [subject] = useState(subjectOnStage);
  const [tab, setTab] = useState(first);
  const [wording, onWording] = useState<Wording>({ caption: subject.caption, stipulation: subject.stipulation });
  const reading = useWork('study', () => studyOf(subject));
  const study = reading.result ?? undefined;
  const { page: _, ...withoutPage } = TABS;
  const hasPage = subject.record !== undefined || 'source' in subject.screen;

  return (
    <Modal title="Export" size="medium" onClose={onClose}>
      <div className="stack exporting">
        <Tabs<Tab> label="What to make" tabs={hasPage ? TABS : withoutPage} value={tab} onChange={setTab}>
          {tab === 'diagram' && <DiagramTab {...{ subject, wording, onWording }} />}
          {tab === 'animation' && !reading.running && <AnimationTab {...{ subject, study, wording, onWording }} />}
          {tab === 'page' && (study ? <PageTab {...{ subject, study }} /> : <Fault>{reading.fault}</Fault>)}
          {tab === 'embed' && !reading.running && <EmbedTab {...{ subject, study }} />}
          {tab === 'real' && <RealBoardTab game={subject.game} />}
        </Tabs>
      </div>
    </Modal>
  );
}
