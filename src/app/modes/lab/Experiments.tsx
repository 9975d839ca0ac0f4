import { Globe, Grid3x3, ListChecks, Scale, Sparkles, Swords, Trash2, type LucideIcon } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { uniqueBy } from '../../../base/collections.ts';
import { labSetup } from '../../model/lab-moves.ts';
import type { Experiment } from '../../model/lab-screen.ts';
import { notify } from '../../state/notices.ts';
import { visit } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { clearTables } from '../../workers/table-cache.ts';
import { Claims } from './Claims.tsx';
import { Endings } from './Endings.tsx';
import './experiments.css';
import { MatingGrid } from './MatingGrid.tsx';
import { Playtesting } from './Playtesting.tsx';
import type { LabProps } from './props.ts';
import { Raid } from './Raid.tsx';
import { Still } from './Still.tsx';

const FindProblems = onDemand(() => import('./find/FindProblems.tsx'), { waiting: <p className="aside">Loading…</p> });

interface Entry {
  readonly title: string;
  readonly summary: string;
  readonly icon: LucideIcon;
  readonly size: 'medium' | 'large';
  readonly Content: ComponentType<LabProps>;
}

/** It has two pages, and is listed once. */
const ARTICLES: Entry = {
  title: 'The articles, checked',
  summary: 'What Variant Chess 49 says, recomputed.',
  icon: ListChecks,
  size: 'medium',
  Content: Claims,
};

const EXPERIMENTS: Readonly<Record<Exclude<Experiment, 'none'>, Entry>> = {
  find: {
    title: 'Find problems',
    summary: 'The program composes, and ranks what it finds.',
    icon: Sparkles,
    size: 'large',
    Content: FindProblems,
  },
  grid: {
    title: 'What mates here?',
    summary: 'The main boards against each small force.',
    icon: Grid3x3,
    size: 'large',
    Content: MatingGrid,
  },
  endings: {
    title: 'Endings on the sphere',
    summary: 'The longest mates, and what the flat board does otherwise.',
    icon: Globe,
    size: 'medium',
    Content: Endings,
  },
  claims: ARTICLES,
  'game-claims': ARTICLES,
  playtest: {
    title: 'Playtest',
    summary: 'Is the array fair? The computer plays itself.',
    icon: Scale,
    size: 'medium',
    Content: Playtesting,
  },
  raid: {
    title: 'The raiding queen',
    summary: 'Does synchronous play have a fatal flaw?',
    icon: Swords,
    size: 'large',
    Content: Raid,
  },
};

export function Experiments({ lab, change }: LabProps): ReactElement {
  const [cleared, setCleared] = useState(false);
  const open = lab.experiment === 'none' ? undefined : EXPERIMENTS[lab.experiment];
  const clear = (): void => {
    clearTables().then(
      () => setCleared(true),
      () => notify('The browser would not let the saved tables be cleared.'),
    );
  };

  return (
    <>
      <Still rules={lab.game} setup={labSetup(lab)} prompt="Choose an experiment." />
      <ul className="line-list experiments">
        {uniqueBy(Object.entries(EXPERIMENTS), ([, { title }]) => title).map(
          ([experiment, { title, summary, icon: Icon }]) => (
            <li key={experiment}>
              <button
                type="button"
                onClick={() => visit({ ...lab, experiment: experiment as Experiment, games: undefined })}
              >
                <Icon aria-hidden />
                <span>
                  <b>{title}</b> <span className="aside">{summary}</span>
                </span>
              </button>
            </li>
          ),
        )}
      </ul>
      <div className="field aside">
        {cleared ? 'The saved tables have been cleared.' : 'Tables are saved in this browser once built.'}
        <Button icon={Trash2} label="Clear the saved tables" onClick={clear}>
          Clear
        </Button>
      </div>
      {open && (
        <Modal title={open.title} size={open.size} isInAddress onClose={() => change({ experiment: 'none' })}>
          <open.Content lab={lab} change={change} />
        </Modal>
      )}
    </>
  );
}
