import { useLayoutEffect, useRef, useState, type KeyboardEvent, type RefObject } from 'react';
import type { BoardHandlers } from '../../drawing/picture.ts';
import { cellToward, type Cursor, type Sheet } from '../../drawing/sheet.ts';
import type { Vec2 } from '../../geometry/vector.ts';

interface MapKeyboard {
  /** The one cell that Tab stops at. */
  readonly cursor: number;
  readonly setCursor: (cell: number) => void;
  readonly onCellKey: (event: KeyboardEvent, cell: number) => void;
  /** While the map as a whole has the focus, an arrow key goes to the cursor. */
  readonly onMapKey: (event: KeyboardEvent) => void;
}

const ARROWS: Readonly<Record<string, Vec2>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LEVEL_KEYS: Readonly<Record<string, number>> = { PageUp: 1, PageDown: -1 };

function cellByKey(sheet: Sheet, from: Cursor, key: string): Cursor | undefined {
  if (ARROWS[key]) return cellToward(sheet, from, ARROWS[key]) ?? from;
  const column = sheet.board.columns.find((cells) => cells.includes(from.cell));
  return column && LEVEL_KEYS[key]
    ? { cell: column[column.indexOf(from.cell) + LEVEL_KEYS[key]] ?? from.cell, copy: 0 }
    : undefined;
}

/** Stepping over the map and choosing a cell by keyboard. */
export function useMapKeyboard(
  svg: RefObject<SVGSVGElement | null>,
  sheet: Sheet,
  handlers: BoardHandlers,
  resets: number,
): MapKeyboard {
  const { board } = sheet;
  const [visited, setVisited] = useState({ cell: 0, resets });
  const cursor = visited.resets === resets ? visited.cell % board.cells.length : 0;
  // The map as a whole keeps the focus, so that the next player can go on by keyboard.
  useLayoutEffect(() => {
    if (svg.current!.contains(document.activeElement)) svg.current!.focus();
  }, [svg, resets]);

  const focusOn = (cell: number): void =>
    svg.current?.querySelector<SVGElement>(`[data-cell="${board.cells[cell]!.name}"]`)?.focus();
  /** A cell may be drawn in several places, and this is the one that the cursor is on. */
  const copy = useRef(0);
  const onCellKey = (event: KeyboardEvent, cell: number): void => {
    const chooses = event.key === 'Enter' || event.key === ' ';
    const next = cellByKey(sheet, { cell, copy: copy.current }, event.key);
    if (event.altKey || event.metaKey || (!chooses && next === undefined)) return;
    event.preventDefault();
    if (next === undefined) return handlers.choose(cell);
    copy.current = next.copy;
    focusOn(next.cell);
  };
  const onMapKey = (event: KeyboardEvent): void => {
    if (event.target !== svg.current || !ARROWS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusOn(cursor);
  };

  return { cursor, setCursor: (cell) => setVisited({ cell, resets }), onCellKey, onMapKey };
}
