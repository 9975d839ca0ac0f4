const nameOf = (button: Element | null): string | undefined =>
  button?.getAttribute('aria-label') ?? button?.textContent ?? undefined;

const buttonAt = ({ target }: Event): Element | null => (target instanceof Element ? target.closest('button') : null);

/** A button often gives its place to another control, which the second half of a double click or tap was not meant for. */
export function watchDoubleClicks(): void {
  let first: { readonly button: Element; readonly name: string | undefined; readonly place: DOMRect } | undefined;

  function dropIfStray(event: MouseEvent): void {
    const { detail, clientX: x, clientY: y } = event;
    const button = buttonAt(event);
    if (detail !== 2 || !first || button === first.button || nameOf(button) === first.name) return;
    const { left, right, top, bottom } = first.place;
    if (x < left || x > right || y < top || y > bottom) return;
    event.preventDefault();
    event.stopPropagation();
  }
  function remember(event: MouseEvent): void {
    const button = buttonAt(event);
    first = button ? { button, name: nameOf(button), place: button.getBoundingClientRect() } : undefined;
  }

  // The press would move the focus.
  addEventListener('mousedown', dropIfStray, { capture: true });
  addEventListener('click', dropIfStray, { capture: true });
  addEventListener('click', remember, { capture: true });
}
