export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Gestures {
  /** A mouse is over the element, or a finger is resting on it. Undefined when the mouse leaves or the finger lifts. */
  hover(point: Point | undefined): void;
  /** A tap or a drag is beginning. */
  press?(point: Point): void;
  tap(point: Point): void;
  drag(point: Point, previous: Point, start: Point): void;
  /** Undefined if the drag was interrupted. */
  drop(point: Point | undefined): void;
  zoom?(factor: number): void;
}

const SLOP = { mouse: 5, touch: 10 };
/** A finger held this long is pointing, not choosing. */
const HOLD_MS = 500;

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Tells taps from drags and pinches, so that neither of those ever chooses a cell. Returns a function that stops watching. */
export function watchGestures(element: HTMLElement | SVGElement, on: Gestures): () => void {
  const pointers = new Map<number, Point>();
  /** The one-pointer gesture under way. A second pointer ends it. */
  let press: { start: Point; since: number; dragging: boolean } | undefined;

  const abandon = (): void => {
    if (press?.dragging) on.drop(undefined);
    press = undefined;
  };

  const down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    // A primary pointer means that no other is down, whatever ends were missed.
    if (event.isPrimary) pointers.clear();
    abandon();
    pointers.set(event.pointerId, pointOf(event));
    element.setPointerCapture(event.pointerId);
    if (pointers.size > 1) return;
    press = { start: pointOf(event), since: event.timeStamp, dragging: false };
    on.press?.(press.start);
    on.hover(press.start);
  };

  const move = (event: PointerEvent): void => {
    const [point, previous] = [pointOf(event), pointers.get(event.pointerId)];
    if (!previous) return event.pointerType === 'touch' ? undefined : on.hover(point);
    pointers.set(event.pointerId, point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) return on.zoom?.(apart(point, other) / (apart(previous, other) || 1));
    if (!press) return;
    press.dragging ||= apart(point, press.start) > SLOP[event.pointerType === 'touch' ? 'touch' : 'mouse'];
    if (press.dragging) on.drag(point, previous, press.start);
  };

  const up = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId) || !press) return;
    const { dragging, since, start } = press;
    press = undefined;
    if (dragging) on.drop(pointOf(event));
    else if (event.pointerType !== 'touch' || event.timeStamp - since < HOLD_MS) on.tap(start);
  };

  const cancel = (event: PointerEvent): void => {
    if (pointers.delete(event.pointerId)) abandon();
  };

  const wheel = (event: WheelEvent): void => {
    if (!on.zoom) return;
    event.preventDefault();
    on.zoom(Math.exp(-event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.001 : 0.03)));
  };

  const watching = new AbortController();
  const options = { signal: watching.signal, passive: false };
  const target: GlobalEventHandlers = element;
  target.addEventListener('pointerdown', down, options);
  target.addEventListener('pointermove', move, options);
  target.addEventListener('pointerup', up, options);
  target.addEventListener('pointercancel', cancel, options);
  target.addEventListener('lostpointercapture', cancel, options);
  target.addEventListener('pointerleave', () => on.hover(undefined), options);
  // A browser follows a tap with a click on whatever is under the finger by then, such as a dialog that the tap opened.
  target.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), options);
  target.addEventListener('contextmenu', (event) => press && event.preventDefault(), options);
  target.addEventListener('wheel', wheel, options);
  return () => watching.abort();
}
