import { useState, type ReactElement, type ReactNode } from 'react';
import type { GameDefinition } from '../../games/definition.ts';
import { GAMES } from '../../games/registry.ts';
import type { Survey } from '../../lab/survey.ts';
import { PIECE_NAMES } from '../../rules/pieces.ts';
import { capitalised, counted } from '../../rules/words.ts';
import { BoardLabel } from '../shell/BoardLabel.tsx';
import { openMode } from '../state/session.ts';
import { JobStatus } from '../ui/JobStatus.tsx';
import { Modal } from '../ui/Modal.tsx';
import { useJob } from '../workers/use-job.ts';

interface Column {
  readonly title: string;
  /** What it is sorted by. */
  readonly value: (survey: Survey) => number | undefined;
  readonly show: (survey: Survey) => ReactNode;
}

const withNote = (figure: string | number, note: string): ReactNode => (
  <>
    {figure} <small>{note}</small>
  </>
);

const COLUMNS: readonly Column[] = [
  {
    title: 'Cells',
    value: ({ cells }) => cells,
    show: ({ cells, shapes }) => withNote(cells, shapes.map(({ shape, count }) => counted(count, shape)).join(', ')),
  },
  {
    title: 'Area ratio',
    value: ({ areaRatio }) => areaRatio,
    show: ({ areaRatio, equalisedRatio }) =>
      withNote(areaRatio.toFixed(2), equalisedRatio === undefined ? '' : `${equalisedRatio.toFixed(2)} equalised`),
  },
  { title: 'Symmetries', value: ({ symmetries }) => symmetries, show: ({ symmetries }) => symmetries },
  {
    title: 'Rook lines',
    value: ({ rookLines }) => rookLines,
    show: ({ rookLines, closedRookLines, longestRookLine }) =>
      withNote(rookLines, `${closedRookLines} closed, longest ${longestRookLine}`),
  },
  ...(['K', 'Q', 'R', 'B', 'N', 'P'] as const).map((kind): Column => ({
    title: capitalised(PIECE_NAMES[kind]),
    value: ({ mobility }) => mobility[kind],
    show: ({ mobility }) => mobility[kind]?.toFixed(1) ?? '–',
  })),
];

export function Comparison({ current, onClose }: { current: GameDefinition; onClose: () => void }): ReactElement {
  const job = useJob(
    'survey',
    GAMES.map(({ id }) => ({ id, options: {} })),
  );
  const [order, setOrder] = useState<{ column: Column; sign: 1 | -1 }>();
  const rows = (job.result ?? job.progress ?? []).map((survey, index) => ({ survey, definition: GAMES[index]! }));
  if (order)
    rows.sort((a, b) => order.sign * ((order.column.value(a.survey) ?? 0) - (order.column.value(b.survey) ?? 0)));

  return (
    <Modal title="Compare the boards" size="large" onClose={onClose}>
      <p className="aside">
        The area ratio is the largest cell over the smallest. Under each piece is the mean number of cells that it can
        move to on an empty board.
      </p>
      <div className="scroller">
        <table className="figures comparison">
          <thead>
            <tr>
              <th scope="col">Board</th>
              {COLUMNS.map((column) => (
                <th
                  key={column.title}
                  scope="col"
                  aria-sort={order?.column !== column ? undefined : order.sign > 0 ? 'ascending' : 'descending'}
                >
                  <button
                    type="button"
                    onClick={() => setOrder({ column, sign: order?.column === column && order.sign < 0 ? 1 : -1 })}
                  >
                    {column.title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ survey, definition }) => (
              <tr key={definition.id} aria-current={definition === current}>
                <th scope="row">
                  <button
                    type="button"

                    onClick={() => {
                      onClose();
                      openMode('explore', definition);
                    }}
                  >
                    <BoardLabel definition={definition} />
                  </button>
                </th>
                {COLUMNS.map(({ title, show }) => (
                  <td key={title}>{show(survey)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <JobStatus job={job} label="Measuring the boards" share={rows.length / GAMES.length} />
    </Modal>
  );
}
