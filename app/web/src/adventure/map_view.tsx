import './map.css';

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { IconButton } from '../shell/icons';

interface MapViewProps {
  /** The library's SVG. */
  picture: string;
  label: string;
  /** Makes each room a button. It is given the room's number. */
  onRoom?: (room: number) => void;
}

/** Unless asked to, a map does not shrink past reading. It scrolls. */
const fittedScales = { least: 0.7, most: 1.1 };
const zoomStep = 1.3;

function roomAt(target: EventTarget | null): number | undefined {
  const room = target instanceof Element ? target.closest('[data-room]') : null;
  return room ? Number(room.getAttribute('data-room')) : undefined;
}

function svgFrom(picture: string, hasButtons: boolean): SVGSVGElement {
  const parsed = new DOMParser().parseFromString(picture, 'image/svg+xml');
  const svg = document.importNode(parsed.documentElement, true) as Element as SVGSVGElement;
  if (!hasButtons) svg.setAttribute('aria-hidden', 'true');
  for (const room of hasButtons ? svg.querySelectorAll('[data-room]') : []) {
    room.setAttribute('role', 'button');
    room.setAttribute('tabindex', '0');
  }
  return svg;
}

function fit(svg: SVGSVGElement, pane: HTMLElement, zoom: number): void {
  const { width, height } = svg.viewBox.baseVal;
  const whole = Math.min(pane.offsetWidth / width, pane.offsetHeight / height) * 0.98;
  const scale = zoom * Math.min(fittedScales.most, Math.max(fittedScales.least, whole));
  svg.setAttribute('width', String(width * scale));
  svg.setAttribute('height', String(height * scale));
}

function centreOn(room: Element | null, pane: HTMLElement): void {
  if (!room) return;
  const [inner, outer] = [room.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollBy(
    inner.left + inner.width / 2 - (outer.left + outer.width / 2),
    inner.top + inner.height / 2 - (outer.top + outer.height / 2),
  );
}

export function MapView({ picture, label, onRoom }: MapViewProps) {
  const paneRef = useRef<HTMLDivElement>(null);
  const hasShownStart = useRef(false);
  const [zoom, setZoom] = useState(1);
  const hasButtons = onRoom !== undefined;

  useLayoutEffect(() => {
    const pane = paneRef.current;
    if (!pane) return;
    const svg = svgFrom(picture, hasButtons);
    const arrange = () => {
      if (pane.offsetWidth === 0) return;
      fit(svg, pane, zoom);
      // A player is followed. An author's view stays where they have put it.
      centreOn(svg.querySelector(hasShownStart.current || !hasButtons ? '.here' : '.start'), pane);
      hasShownStart.current = true;
    };
    pane.replaceChildren(svg);
    arrange();
    const resizes = new ResizeObserver(arrange);
    resizes.observe(pane, { box: 'border-box' });
    return () => resizes.disconnect();
  }, [picture, hasButtons, zoom]);

  const choose = (event: Event) => {
    const room = roomAt(event.target);
    if (room === undefined || !onRoom) return;
    event.preventDefault();
    onRoom(room);
  };
  return (
    <div class="map-view">
      <div
        ref={paneRef}
        class="map-pane"
        role={hasButtons ? 'group' : 'img'}
        aria-label={label}
        tabIndex={0}
        onClick={choose}
        onKeyDown={(event) => {
          if (event.key === 'Enter' || event.key === ' ') choose(event);
        }}
      />
      <div class="map-zoom">
        <IconButton
          icon="minus"
          label="Zoom out"
          onClick={() => setZoom(Math.max(zoom / zoomStep, 0.2))}
        />
        <IconButton
          icon="plus"
          label="Zoom in"
          onClick={() => setZoom(Math.min(zoom * zoomStep, 3))}
        />
      </div>
    </div>
  );
}
