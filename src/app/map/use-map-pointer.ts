import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import type { BoardHandlers } from '../../drawing/picture.ts';
import type { Board } from '../../geometry/board.ts';
import { watchGestures, type Point } from '../picture/gestures.ts';
import type { Carried } from './MapFigures.tsx';

/** What the mouse and fingers do on the map. Returns the piece that is being dragged, if one is. */
export function useMapPointer(
  svg: RefObject<SVGSVGElement | null>,
  board: Board,
  handlers: BoardHandlers,
  onPoint: (cell: number | undefined) => void,
): Carried | undefined {
  const [carried, setCarried] = useState<Carried>();
  const cellAt = ({ x, y }: Point): number | undefined => {
    const element = document.elementFromPoint(x, y);
    const name = element?.getAttribute('data-cell') ?? element?.getAttribute('data-was');
    return svg.current?.contains(element) ? board.find(name ?? '')?.index : undefined;
  };
  // The map may be on the move, so a press means the cell that was under it when it began.
  const pressed = useRef<number>(undefined);
  const press = useEffectEvent((point: Point) => {
    pressed.current = cellAt(point);
  });
  const hover = useEffectEvent((point: Point | undefined) => onPoint(point && cellAt(point)));
  const tap = useEffectEvent(() => pressed.current !== undefined && handlers.choose(pressed.current));
  const drag = useEffectEvent((point: Point) => {
    const cell = pressed.current;
    onPoint(cellAt(point));
    if (cell === undefined || (!carried && !handlers.canLift(cell))) return;
    if (!carried) handlers.lift(cell);
    const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    setCarried({ cell, at: [x, y] });
  });
  const drop = useEffectEvent((point: Point | undefined) => {
    const [from, to] = [pressed.current, point && cellAt(point)];
    if (from !== undefined && to !== undefined && to !== from && handlers.canLift(from)) handlers.choose(to);
    else if (carried) handlers.abandon?.();
    setCarried(undefined);
  });
  useEffect(() => watchGestures(svg.current!, { press, hover, tap, drag, drop }), [svg]);
  return carried;
}
