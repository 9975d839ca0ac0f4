import { useMemo, useState, type ReactElement } from 'react';
import { unique } from '../../../base/collections.ts';
import type { Game } from '../../../games/definition.ts';
import { GAMES, MORE_BOARDS } from '../../../games/registry.ts';
import type { LeastForce } from '../../../lab/least-force.ts';
import { BoardLabel } from '../../features/BoardLabel.tsx';
import { ownPieces } from '../../model/variants.ts';
import { workspace } from '../../state/workspace.ts';
import { useJob } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { WideTable } from '../../ui/WideTable.tsx';
import { columnsFor, type Column, type Row } from './comparison-columns.tsx';

export default function Comparison({ game, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const current = game.definition;
  const boards = unique([...GAMES, ...MORE_BOARDS, current]);
  const columns = useMemo(() => columnsFor(game), [game]);
  const survey = useJob('survey', { ids: boards.map(({ id }) => id), pieces: ownPieces(game) });
  const [order, setOrder] = useState<{ column: Column; sign: 1 | -1 }>();
  const [asked, setAsked] = useState<readonly string[]>([]);
  const [forces, setForces] = useState<Readonly<Record<string, LeastForce | null>>>({});

  const next = asked.find((id) => forces[id] === undefined);
  const search = useJob('leastForce', next === undefined ? undefined : { id: next, options: {} });
  if (next !== undefined && search.result !== undefined) setForces({ ...forces, [next]: search.result });

  const rows = (survey.result ?? survey.progress ?? []).map((figures, index): Row => {
    const definition = boards[index]!;
    return {
      ...figures,
      definition,
      force: forces[definition.id],
      asked: asked.includes(definition.id),
      ask: () => setAsked([...asked, definition.id]),
    };
  });
  const unasked = rows.filter((row) => !row.asked).toSorted((a, b) => a.cells - b.cells);
  if (order) rows.sort((a, b) => order.sign * ((order.column.value(a) ?? 0) - (order.column.value(b) ?? 0)));

  return (
    <Modal title="Compare the boards" size="widest" onClose={onClose}>
      <div className="field wrap comparing">
        <p className="aside legend">
          The area ratio is the largest cell over the smallest. A rook’s move is natural if no odd-sided cell stops it.
          “Mates with” is the fewest pieces that, with their king, nearly always mate a lone king. Under each piece is
          the mean number of cells that it can move to on an empty board.
        </p>
        <Button
          disabled={unasked.length === 0}
          onClick={() => setAsked([...asked, ...unasked.map(({ definition }) => definition.id)])}
        >
          Find what mates on every board
        </Button>
      </div>
      <JobStatus job={survey} label="Measuring the boards" share={rows.length / boards.length} />
      <JobStatus
        job={{ ...search, cancel: () => setAsked([]) }}
        label={`Building ${search.progress ?? 'tables'} on ${boards.find(({ id }) => id === next)?.name}`}
      />
      <WideTable label="The boards">
        <thead>
          <tr>
            <th scope="col">Board</th>
            {columns.map((column) => (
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
          {rows.map((row) => (
            <tr key={row.definition.id} aria-current={row.definition === current}>
              <th scope="row">
                <button
                  type="button"
                  onClick={() => {
                    onClose();
                    workspace.openMode('explore', row.definition);
                  }}
                >
                  <BoardLabel definition={row.definition} />
                </button>
              </th>
              {columns.map(({ title, show }) => (
                <td key={title}>{show(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </WideTable>
    </Modal>
  );
}
