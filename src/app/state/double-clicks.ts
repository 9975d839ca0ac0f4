const nameOf = (button: Element | null): string | undefined =>
  button?.getAttribute('aria-label') ?? button?.textContent ?? undefined;

/** A button often gives its place to another control, which the second half of a double click or tap was not meant for. */
export function watchDoubleClicks(): void {
  let first: { readonly button: Element; readonly name: string | undefined; readonly place: DOMRect } | undefined;
  addEventListener(
    'click',
    (event) => {
      const { target, detail, clientX: x, clientY: y } = event;
      const button = target instanceof Element ? target.closest('button') : null;
      if (detail === 2 && first && button !== first.button && nameOf(button) !== first.name) {
        const { left, right, top, bottom } = first.place;
        if (x >= left && x <= right && y >= top && y <= bottom) {
          event.preventDefault();
          event.stopPropagation();
        }
      }
      first = button ? { button, name: nameOf(button), place: button.getBoundingClientRect() } : undefined;
    },
    { capture: true },
  );
}
