import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { stopImporting, useImport } from '../state/importing.ts';
import { stopExporting, useExporting } from '../stage/exporting.ts';
import { useStage } from '../stage/show.ts';
import { Stage } from '../stage/Stage.tsx';
import { usePreferences } from '../state/preferences.ts';
import { Fallback } from '../ui/Fallback.tsx';
import { loadEarlyParts, onDemand } from '../ui/on-demand.tsx';
import { breakdown } from './Breakdown.tsx';
import { Divider } from './Divider.tsx';
import { Notices } from './Notices.tsx';
import { Panel } from './Panel.tsx';
import { TopBar } from './TopBar.tsx';

const ImportDialog = onDemand(() => import('../documents/ImportDialog.tsx'), { dialog: true });
const ExportDialog = onDemand(() => import('../features/exporting/ExportDialog.tsx'), { dialog: true });

function CurrentStage(): ReactElement | undefined {
  const staged = useStage();
  return (
    staged && (
      <Fallback instead={breakdown}>
        <Stage staged={staged} />
      </Fallback>
    )
  );
}

export function App(): ReactElement {
  const theme = usePreferences((preferences) => preferences.theme);
  useLayoutEffect(() => {
    document.documentElement.dataset['theme'] = theme;
  }, [theme]);
  const file = useImport((state) => state.file);
  const exporting = useExporting();
  useEffect(() => loadEarlyParts(), []);

  return (
    <Fallback instead={breakdown}>
      <TopBar />
      <main className="workspace">
        <CurrentStage />
        <Divider />
        <Panel />
        <Notices />
      </main>
      {file && <ImportDialog file={file} onClose={stopImporting} />}
      {exporting && <ExportDialog first={exporting} onClose={stopExporting} />}
    </Fallback>
  );
}
