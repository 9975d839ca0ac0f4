/**
 * What is wrong with the page's layout, in words. It runs in the page, so it can use nothing from outside itself.
 * `inSight` are selectors of things that must show whole without any scrolling.
 */
export async function layoutFaults(inSight) {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=menuitem]';
  /** WCAG's least target. A chart's bars are as narrow as their number makes them. */
  const LEAST_TARGET = 24;
  const LEAST_TEXT_BOX = 120;
  const LEAST_VIEW = 110;
  const SLACK = 1;
  const SPOTS = [0.5, 0.15, 0.85].flatMap((x) => (x === 0.5 ? [0.5] : [0.15, 0.85]).map((y) => [x, y]));

  const boxOf = (element) => element.getBoundingClientRect();
  const shown = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility() && !element.closest('.unseen'));
  const ancestorsOf = ({ parentElement: parent }) => (parent ? [parent, ...ancestorsOf(parent)] : []);
  const nameOf = (element) => {
    const named = element.closest(CONTROLS) ?? element;
    const words = named.getAttribute('aria-label') ?? named.textContent.trim().slice(0, 30);
    return `${named.classList[0] ?? named.localName} “${words}”`;
  };
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const overflows = (element) =>
    element.scrollWidth > element.clientWidth + SLACK || element.scrollHeight > element.clientHeight + SLACK;
  const clips = (element) => getComputedStyle(element).overflow !== 'visible';

  /** Menus find their places a frame or two after a resize. */
  async function settle() {
    for (let before, now = ''; now !== before;) {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      [before, now] = [now, JSON.stringify(shown(CONTROLS).map(boxOf))];
    }
  }

  function whyHidden(element) {
    const box = boxOf(element);
    if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), box)) return 'runs off the screen';
    const cutter = ancestorsOf(element).find((ancestor) => clips(ancestor) && !holds(boxOf(ancestor), box));
    if (cutter) return `is cut off by .${cutter.classList[0]}`;
    const cover = SPOTS.map(([x, y]) => document.elementFromPoint(box.x + x * box.width, box.y + y * box.height)).find(
      (hit) => !element.contains(hit),
    );
    return cover && `is covered by ${nameOf(cover)}`;
  }

  /** Scrolls only what a user can. `scrollIntoView` would also scroll what merely hides its overflow. */
  function scrollTo(element, share) {
    for (const ancestor of ancestorsOf(element)) {
      const { overflowX, overflowY } = getComputedStyle(ancestor);
      const [box, frame] = [boxOf(element), boxOf(ancestor)];
      if (/auto|scroll/.test(overflowX)) ancestor.scrollLeft += box.x - frame.x - share * (frame.width - box.width);
      if (/auto|scroll/.test(overflowY)) ancestor.scrollTop += box.y - frame.y - share * (frame.height - box.height);
    }
  }

  /** A sticky header or footer may cover one place in a scroller, so several are tried. */
  function whyOutOfReach(control) {
    let fault = whyHidden(control);
    for (const share of [0.5, 0, 1]) {
      if (!fault) break;
      scrollTo(control, share);
      fault = whyHidden(control);
    }
    return fault;
  }

  function whyTooSmall(control) {
    const { width, height } = boxOf(control.closest('label') ?? control);
    const least = control.matches('[type=text], textarea') ? LEAST_TEXT_BOX : LEAST_TARGET;
    const narrow = width < least - SLACK && !control.closest('.histogram');
    return (narrow || height < LEAST_TARGET - SLACK) && `is only ${Math.round(width)}×${Math.round(height)}`;
  }

  function hasCutLabel(control) {
    if (control.matches('select')) {
      const { font, paddingLeft, paddingRight } = getComputedStyle(control);
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
      const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      return pen.measureText(control.selectedOptions[0].text).width > room + SLACK;
    }
    if (control.matches('textarea')) return false;
    const face = control.closest('label') ?? control;
    const texts = document.createTreeWalker(face, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
      const holder = texts.currentNode.parentElement;
      if (!holder.checkVisibility() || holder.closest('svg, .unseen')) continue;
      range.selectNode(texts.currentNode);
      if (boxOf(range).width > 0 && !holds(boxOf(face), boxOf(range))) return true;
      if (clips(holder) && overflows(holder)) return true;
    }
    return false;
  }

  /** The camera may put a cell anywhere in the 3D view, so nothing may lie over any of it. */
  function viewFaults(view, controls) {
    const box = boxOf(view);
    const name = view.matches('.scene') ? 'the 3D view' : 'the map';
    const parts = view.matches('.scene') ? [box] : shown('[data-cell]', view).map(boxOf);
    const floating = [
      ...controls.filter((control) => !control.closest('.panel, .presenter')),
      ...shown('.panel, .notice, .no-scene'),
    ];
    return [
      Math.max(box.width, box.height) < LEAST_VIEW || Math.min(box.width, box.height) < LEAST_VIEW / 2
        ? `${name} is only ${Math.round(box.width)}×${Math.round(box.height)}`
        : [],
      holds(new DOMRect(0, 0, innerWidth, innerHeight), box) ? [] : `${name} runs off the screen`,
      floating
        .filter((element) => meet(boxOf(element), box) && parts.some((part) => meet(boxOf(element), part)))
        .map((element) => `${nameOf(element)} lies over ${name}`),
    ].flat();
  }

  function sightFaults(selector) {
    const elements = shown(selector);
    if (elements.length === 0) return [`${selector} is missing`];
    return elements.flatMap((element) => {
      const fault = whyHidden(element) ?? (clips(element) && overflows(element) && 'needs scrolling');
      return fault ? `${nameOf(element)} should be in sight, but ${fault}` : [];
    });
  }

  /** A strip of the move box at the sheet's edge can be neither read nor tapped. */
  function sliverFaults(box) {
    const { top, bottom } = boxOf(box);
    return top < innerHeight - SLACK && (top + bottom) / 2 > innerHeight ? `${nameOf(box)} shows as a sliver` : [];
  }

  await document.fonts.ready;
  await settle();
  // A menu or dialog is meant to cover the page. Notices stay above a dialog.
  const [menu, dialog] = [shown('.popover').at(-1), shown('.modal').at(-1)];
  const roots = menu ? [menu] : dialog ? [dialog, ...shown('.notice')] : [document];
  const controls = roots.flatMap((root) => shown(CONTROLS, root));
  const scrolls = shown('*')
    .filter(overflows)
    .map((element) => [element, element.scrollLeft, element.scrollTop]);

  const faults = [
    ...(controls.length === 0 ? ['there are no controls'] : []),
    ...(overflows(document.documentElement) ? ['the page itself scrolls'] : []),
    ...inSight.flatMap(sightFaults),
    ...controls.filter((control) => control.matches('.play [type=text]')).flatMap(sliverFaults),
    ...(menu || dialog ? [] : shown('.scene, .board-map').flatMap((view) => viewFaults(view, controls))),
    ...controls.flatMap((control) =>
      [whyOutOfReach(control), whyTooSmall(control), hasCutLabel(control) && 'has its label cut']
        .filter(Boolean)
        .map((fault) => `${nameOf(control)} ${fault}`),
    ),
  ];
  for (const [element, left, top] of scrolls) element.scrollTo(left, top);
  return faults;
}
