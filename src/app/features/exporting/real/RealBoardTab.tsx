import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { capitalised } from '../../../../base/words.ts';
import { HOLES } from '../../../../drawing/craft/model/holes.ts';
import { PAPER_IDS, PAPERS } from '../../../../drawing/craft/paper/papers.ts';
import type { Game } from '../../../../games/definition.ts';
import { fileNameFor } from '../../../state/download.ts';
import { runJobPatiently } from '../../../state/use-job.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice, type Alternative } from '../../../ui/Choice.tsx';
import { Fault } from '../../../ui/Fault.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { StyleChoice, TextField } from '../fields.tsx';
import { useSaving } from '../use-saving.ts';
import { ExportLayout } from '../ExportLayout.tsx';
import { spelt, useDraft, type Format } from './draft.ts';
import { BoardPreview } from './BoardPreview.tsx';
import './real.css';
import { useMaking, type Made } from './use-making.ts';

const FORMATS: readonly Alternative<Format>[] = [
  { value: 'pdf', label: 'Paper' },
  { value: 'stl', label: '3D print' },
];
const SHEETS = PAPER_IDS.map((value) => ({ value, label: PAPERS[value].name }));
const INSERTS = Object.entries(HOLES).map(([name, hole]) => ({ value: spelt(hole), label: `${capitalised(name)}s` }));

async function fileOf(made: Made, signal: AbortSignal): Promise<Blob> {
  const [bytes, type] =
    'stl' in made ? [made.stl, 'model/stl'] : [await runJobPatiently('pdf', made, signal), 'application/pdf'];
  return new Blob([new Uint8Array(bytes)], { type });
}

export function RealBoardTab({ game }: { game: Game }): ReactElement {
  const draft = useDraft();
  const { format } = draft;
  const [sizes, setSizes] = useState({ pdf: '', stl: '' });
  const making = useMaking(game, sizes[format]);
  const { result, last } = making;
  const name = `${fileNameFor(game)}-${Math.round(result?.size ?? 0)}mm.${format}`;
  const saving = useSaving(name, [draft, sizes, making.running], (signal) => fileOf(result!, signal));
  const setHole = (hole: string): void => useDraft.setState({ hole });

  return (
    <ExportLayout
      preview={making.refused ? <Fault>{making.fault}</Fault> : last && <BoardPreview made={last} isStale={!result} />}
      actions={
        <>
          {!making.refused && <JobStatus job={making} label="Working it out" />}
          <p className="aside" role="status">
            {result?.summary}
          </p>
          <Fault>{saving.fault}</Fault>
          <div className="row">
            <Button tone="primary" icon={Download} disabled={!result} aria-busy={saving.running} onClick={saving.save}>
              Save {format.toUpperCase()}
            </Button>
          </div>
        </>
      }
    >
      <Choice
        label="How to make it"
        alternatives={FORMATS}
        value={format}
        onChange={(chosen) => useDraft.setState({ format: chosen })}
      />
      {format === 'pdf' ? (
        <>
          <Choice
            label="Sheets"
            alternatives={SHEETS}
            value={draft.paper}
            onChange={(paper) => useDraft.setState({ paper })}
          />
          <StyleChoice />
        </>
      ) : (
        <div className="stack real-hole">
          <Choice label="Holes for" alternatives={INSERTS} value={draft.hole} onChange={setHole} />
          <TextField label="Width × depth in mm" value={draft.hole} onChange={setHole} />
        </div>
      )}
      <TextField
        label="Board’s size in mm"
        inputMode="numeric"
        placeholder={result?.size.toString()}
        value={sizes[format]}
        onChange={(size) => setSizes({ ...sizes, [format]: size })}
      />
      {game.board.adjustable.includes('equality') && (
        <Switch
          label="Equalise the cells"
          on={draft.equalise}
          onChange={(equalise) => useDraft.setState({ equalise })}
        />
      )}
    </ExportLayout>
  );
}
