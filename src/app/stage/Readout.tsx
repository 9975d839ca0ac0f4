import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import { nameOf, shapeName, type Board } from '../../geometry/board.ts';

/** How near the mouse may come, in pixels. */
const MARGIN = 48;

/** The classes for a mouse, once one moves. In the readout's usual corner, it would hide the very cells that it tells of. */
function useMouseClasses(readout: RefObject<HTMLElement | null>): string {
  const [classes, setClasses] = useState('');
  useEffect(() => {
    let corner: DOMRect | undefined;
    const watch = ({ clientX, clientY, pointerType }: PointerEvent): void => {
      if (pointerType === 'touch' || !readout.current) return;
      if (!readout.current.classList.contains('dodging')) corner = readout.current.getBoundingClientRect();
      const isInTheWay =
        corner && clientX < corner.right + MARGIN && clientY > corner.top - MARGIN && clientY < corner.bottom + MARGIN;
      setClasses(isInTheWay ? 'hovering dodging' : 'hovering');
    };
    addEventListener('pointermove', watch);
    return () => removeEventListener('pointermove', watch);
  }, [readout]);
  return classes;
}

/** What there is to say about the cell being pointed at. */
export function Readout({ board, cell, note }: { board: Board; cell: number; note: string | undefined }): ReactElement {
  const { name, sides, antipode } = board.places[cell]!;
  const readout = useRef<HTMLDivElement>(null);
  const classes = useMouseClasses(readout);
  return (
    <div ref={readout} className={`readout floating ${classes}`} data-testid="readout">
      <p>
        <b>{name}</b> {shapeName(board, sides)}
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
