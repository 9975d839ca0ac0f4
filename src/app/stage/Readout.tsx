import type { ReactElement } from 'react';
import { nameOf, polygonName, type Board } from '../../geometry/board.ts';

/** What there is to say about the cell being pointed at. */
export function Readout({ board, cell, note }: { board: Board; cell: number; note: string | undefined }): ReactElement {
  const { name, sides, antipode } = board.places[cell]!;
  return (
    <div className="readout floating" data-testid="readout">
      <p>
        <b>{name}</b> {polygonName(sides)}
        {antipode !== undefined && ` · antipode ${nameOf(board, antipode)}`}
      </p>
      {cell >= board.cells.length ? (
        <p className="aside">No piece stops here</p>
      ) : (
        <p className="aside" aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}
