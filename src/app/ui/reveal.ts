/** Scrolls no further than it must to bring something into sight. It can be given as a `ref`. */
export function reveal(element: Element | null | undefined): void {
  element?.scrollIntoView({ block: 'nearest' });
}
