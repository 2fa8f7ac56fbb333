import './map.css';

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { IconButton } from '../shell/icons';
import { centreOn, keepingMiddle, resize, startDrag, zoomToShowAll } from './map_pane';

interface MapViewProps {
  /** The library's SVG. */
  picture: string;
  label: string;
  /** Makes each room a button. It is given the room's number. */
  onRoom?: (room: number) => void;
  /** The numbers of rooms to point out. The first is brought into view. */
  marked?: number[];
}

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

export function MapView({ picture, label, onRoom, marked = [] }: MapViewProps) {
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
      resize(svg, pane, zoom);
      // A player is followed. An author's view stays where they have put it.
      centreOn(svg.querySelector(hasShownStart.current || !hasButtons ? '.here' : '.start'), pane);
      hasShownStart.current = true;
    };
    keepingMiddle(pane, () => {
      pane.replaceChildren(svg);
      resize(svg, pane, zoom);
    });
    arrange();
    const resizes = new ResizeObserver(arrange);
    resizes.observe(pane, { box: 'border-box' });
    return () => resizes.disconnect();
  }, [picture, hasButtons, zoom]);

  const markedRooms = marked.map((room) => `[data-room="${room}"]`).join();
  useLayoutEffect(() => {
    const rooms = markedRooms ? paneRef.current?.querySelectorAll(markedRooms) : undefined;
    rooms?.forEach((room) => room.classList.add('marked'));
    return () => rooms?.forEach((room) => room.classList.remove('marked'));
  }, [markedRooms, picture, hasButtons, zoom]);
  useLayoutEffect(() => {
    const [pane, first] = [paneRef.current, markedRooms.split(',')[0]];
    if (pane && first) centreOn(pane.querySelector(first), pane);
  }, [markedRooms]);

  const showAll = () => {
    const svg = paneRef.current?.querySelector('svg');
    if (svg && paneRef.current) setZoom(zoom < 1 ? 1 : zoomToShowAll(svg, paneRef.current));
  };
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
        onPointerDown={(event) => startDrag(event.currentTarget, event)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' || event.key === ' ') choose(event);
        }}
      />
      <div class="zoom" data-repeats>
        <IconButton
          icon="frame"
          label={zoom < 1 ? 'Show it at reading size' : 'Show the whole map'}
          onClick={showAll}
        />
        <IconButton
          icon="minus"
          label="Zoom out"
          onClick={() => setZoom(Math.max(zoom / zoomStep, Math.min(zoom, 0.2)))}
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
