// Sizes a map in the pane that scrolls it, and moves it about.

/** Unless asked to, a map does not shrink past reading. It scrolls. */
const fittedScales = { least: 0.8, most: 1.2 };
/** In pixels. A mouse that moves less than this is clicking. */
const dragThreshold = 5;

function scalesOf(svg: SVGSVGElement, pane: HTMLElement): { whole: number; fitted: number } {
  const { width, height } = svg.viewBox.baseVal;
  const whole = Math.min(pane.offsetWidth / width, pane.offsetHeight / height) * 0.98;
  return { whole, fitted: Math.min(fittedScales.most, Math.max(fittedScales.least, whole)) };
}

export function zoomToShowAll(svg: SVGSVGElement, pane: HTMLElement): number {
  const { whole, fitted } = scalesOf(svg, pane);
  return Math.min(1, whole / fitted);
}

export function resize(svg: SVGSVGElement, pane: HTMLElement, zoom: number): void {
  const scale = zoom * scalesOf(svg, pane).fitted;
  svg.setAttribute('width', String(svg.viewBox.baseVal.width * scale));
  svg.setAttribute('height', String(svg.viewBox.baseVal.height * scale));
}

export function keepingMiddle(pane: HTMLElement, change: () => void): void {
  const x = (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth;
  const y = (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight;
  change();
  pane.scrollTo(
    x * pane.scrollWidth - pane.clientWidth / 2,
    y * pane.scrollHeight - pane.clientHeight / 2,
  );
}

export function centreOn(room: Element | null, pane: HTMLElement): void {
  if (!room) return;
  const [inner, outer] = [room.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollBy(
    inner.left + inner.width / 2 - (outer.left + outer.width / 2),
    inner.top + inner.height / 2 - (outer.top + outer.height / 2),
  );
}

/** Lets a mouse do what a finger does anyway. Capture keeps a drag from ending in a room's click. */
export function startDrag(pane: HTMLElement, down: PointerEvent): void {
  const isOnScrollbar = down.target === pane;
  if (down.pointerType !== 'mouse' || down.button !== 0 || isOnScrollbar) return;
  const { scrollLeft, scrollTop } = pane;
  const drag = ({ clientX, clientY, buttons, pointerId }: PointerEvent) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (buttons === 0) pane.removeEventListener('pointermove', drag);
    else if (pane.hasPointerCapture(pointerId)) pane.scrollTo(scrollLeft - x, scrollTop - y);
    else if (Math.hypot(x, y) > dragThreshold) pane.setPointerCapture(pointerId);
  };
  pane.addEventListener('pointermove', drag);
}
