import type { ReactElement } from 'react';
import { whyNoTables } from '../../../../lab/requirements.ts';
import type { Seeking } from '../../../model/seeking.ts';
import { Tabs } from '../../../ui/Tabs.tsx';
import type { LabProps } from '../props.ts';
import { Composer } from './Composer.tsx';
import './find.css';
import { TableQuestion } from './TableQuestion.tsx';

const TABS = { search: 'Compose', table: 'Ask a table' };

export default function FindProblems({ lab, change }: LabProps): ReactElement {
  const { game, seeking } = lab;
  const seek = (changes: Partial<Seeking>): void => change({ seeking: { ...seeking, ...changes } });
  if (whyNoTables(game)) return <Composer lab={lab} seek={seek} />;
  return (
    <div className="finding">
      <Tabs label="Ways to find problems" tabs={TABS} value={seeking.source} onChange={(source) => seek({ source })}>
        {seeking.source === 'search' ? (
          <Composer lab={lab} seek={seek} />
        ) : (
          <TableQuestion lab={lab} change={change} seek={seek} />
        )}
      </Tabs>
    </div>
  );
}
