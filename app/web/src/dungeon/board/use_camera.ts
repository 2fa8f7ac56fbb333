import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { DungeonMap, Place } from '../../core/dungeon_calls';
import { keyOf } from '../places';
import { Camera, type Size } from './camera';
import type { Point } from './shapes';

function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A camera that fills an element, and keeps `subject` in sight whenever that moves. */
export function useCamera(
  element: RefObject<HTMLElement | null>,
  map: DungeonMap,
  subject: Place,
): [Camera, (change: (camera: Camera) => Camera) => void] {
  const size = useSize(element);
  const [, redraw] = useState({});
  // Until the player zooms there is no scale here, so that the map is fitted to each new size.
  const wish = useRef<{ scale?: number; centre?: Point; subject?: string }>({}).current;
  if (size.width > 0 && wish.subject !== keyOf(subject)) {
    wish.subject = keyOf(subject);
    wish.centre = new Camera(map, size, wish).showing(subject).centre;
  }
  const move = (change: (camera: Camera) => Camera) => {
    const before = new Camera(map, size, wish);
    const after = change(before);
    if (after.scale !== before.scale) wish.scale = after.scale;
    wish.centre = after.centre;
    redraw({});
  };
  // It stays the same object while it shows the same, so that what hangs on it is not drawn again.
  const camera = new Camera(map, size, wish);
  const kept = useRef(camera);
  if (kept.current.viewBox !== camera.viewBox || kept.current.size !== size) kept.current = camera;
  return [kept.current, move];
}
