import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type SVGProps,
} from 'react';
import type { Board, Cell } from '../../geometry/board.ts';
import type { Vec2 } from '../../geometry/vector.ts';
import { describeCell } from '../picture/describe.ts';
import { watchGestures, type Point } from '../picture/gestures.ts';
import type { BoardHandlers, Picture } from '../picture/picture.ts';
import { MapDrawing } from './MapDrawing.tsx';
import type { Carried } from './MapFigures.tsx';
import { boxOfLevel, cellToward } from './sheet.ts';

interface Props {
  readonly picture: Picture;
  readonly handlers: BoardHandlers;
  readonly names: boolean;
  /** The one level of a stack to fill the map with, where there is little room for all. */
  readonly level: number | undefined;
  /** Each time that this grows, the keyboard's cursor forgets where it was. */
  readonly lapses: number;
  readonly onPoint: (cell: number | undefined) => void;
}

const ARROWS: Readonly<Record<string, Vec2>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LEVEL_KEYS: Readonly<Record<string, number>> = { PageUp: 1, PageDown: -1 };

function cellByKey(board: Board, from: number, key: string): number | undefined {
  if (ARROWS[key]) return cellToward(board, from, ARROWS[key]) ?? from;
  const column = board.columns.find((cells) => cells.includes(from));
  return column && LEVEL_KEYS[key] ? (column[column.indexOf(from) + LEVEL_KEYS[key]] ?? from) : undefined;
}

/** The whole board laid flat, playable by click, drag and keyboard. */
export function BoardMap({ picture, handlers, names, level, lapses, onPoint }: Props): ReactElement {
  const { board } = picture;
  const svg = useRef<SVGSVGElement>(null);
  const [carried, setCarried] = useState<Carried>();
  const [visited, setVisited] = useState({ cell: 0, lapses });
  const cursor = visited.lapses === lapses ? visited.cell % board.cells.length : 0;
  // The map as a whole keeps the focus, so that the next player can go on by keyboard.
  useLayoutEffect(() => {
    if (svg.current!.contains(document.activeElement)) svg.current!.focus();
  }, [lapses]);

  const cellAt = ({ x, y }: Point): number | undefined => {
    const element = document.elementFromPoint(x, y);
    return svg.current?.contains(element) ? board.find(element?.getAttribute('data-cell') ?? '')?.index : undefined;
  };
  const hover = useEffectEvent((point: Point | undefined) => onPoint(point && cellAt(point)));
  const tap = useEffectEvent((point: Point) => {
    const cell = cellAt(point);
    if (cell !== undefined) handlers.choose(cell);
  });
  const drag = useEffectEvent((point: Point, start: Point) => {
    const cell = carried?.cell ?? cellAt(start);
    onPoint(cellAt(point));
    if (cell === undefined || (!carried && !handlers.canLift(cell))) return;
    if (!carried) handlers.lift(cell);
    const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    setCarried({ cell, at: [x, y] });
  });
  const drop = useEffectEvent((point: Point | undefined, start: Point) => {
    const [from, to] = [cellAt(start), point && cellAt(point)];
    if (from !== undefined && to !== undefined && to !== from && handlers.canLift(from)) handlers.choose(to);
    else if (carried) handlers.abandon?.();
    setCarried(undefined);
  });
  useEffect(() => watchGestures(svg.current!, { hover, tap, drop, drag: (point, _, start) => drag(point, start) }), []);

  const focusOn = (cell: number): void =>
    svg.current?.querySelector<SVGElement>(`[data-cell="${board.cells[cell]!.name}"]`)?.focus();
  const onKeyDown = (event: KeyboardEvent, cell: number): void => {
    const chooses = event.key === 'Enter' || event.key === ' ';
    const next = cellByKey(board, cell, event.key);
    if (event.altKey || event.metaKey || (!chooses && next === undefined)) return;
    event.preventDefault();
    if (next === undefined) handlers.choose(cell);
    else focusOn(next);
  };
  const enter = (event: KeyboardEvent): void => {
    if (event.target !== svg.current || !ARROWS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusOn(cursor);
  };

  const cellProps = (cell: Cell): SVGProps<SVGPathElement> & { 'data-cell': string } => ({
    'data-cell': cell.name,
    ...(cell.index < board.cells.length && {
      role: 'button',
      tabIndex: cell.index === cursor ? 0 : -1,
      'aria-label': describeCell(picture, cell),
      onKeyDown: (event) => onKeyDown(event, cell.index),
      // A screen reader's click comes with no pointer.
      onClick: (event) => event.detail === 0 && handlers.choose(cell.index),
      onFocus() {
        setVisited({ cell: cell.index, lapses });
        onPoint(cell.index);
      },
      onBlur: () => onPoint(undefined),
    }),
  });

  return (
    <MapDrawing
      ref={svg}
      className="board-map"
      role="application"
      tabIndex={-1}
      onKeyDown={enter}
      // A click leaves the keyboard where it was, so that arrow keys go on stepping through a game.
      onMouseDown={(event) => event.preventDefault()}
      aria-label="Map of the board. Arrow keys step between cells, and Enter chooses one."
      {...(level !== undefined && { className: 'board-map one-level', viewBox: boxOfLevel(board, level) })}
      picture={picture}
      names={names}
      carried={handlers.leavesPieces ? undefined : carried}
      cellProps={cellProps}
    />
  );
}
