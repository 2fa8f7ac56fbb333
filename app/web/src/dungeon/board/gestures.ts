import type { Point } from './shapes';

export interface GestureListener {
  tap(at: Point): void;
  /** A long press, or the right button. */
  hold(at: Point): void;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
}

const longPress = 420;
/** A pointer that moves further, in pixels, is dragging. */
const slop = 9;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Tells taps, holds, drags and pinches apart: each press is exactly one of them. */
export class Gestures {
  listener: GestureListener | undefined;
  #pointers = new Map<number, Point>();
  #press: { kind: 'undecided' | 'held' | 'dragged' } | undefined;
  #timer: number | undefined;

  readonly handlers = {
    onPointerDown: (event: PointerEvent) => {
      const at = this.#pointOf(event);
      clearTimeout(this.#timer);
      if (event.isPrimary) this.#pointers.clear();
      if (event.button === 2) this.listener?.hold(at);
      if (event.button !== 0 || event.ctrlKey) return;
      this.#pointers.set(event.pointerId, at);
      const press = { kind: this.#pointers.size > 1 ? 'dragged' : 'undecided' } as const;
      this.#press = press;
      if (press.kind === 'undecided' && event.pointerType !== 'mouse') {
        this.#timer = window.setTimeout(() => {
          this.#press = { kind: 'held' };
          this.listener?.hold(at);
        }, longPress);
      }
    },

    onPointerMove: (event: PointerEvent) => {
      const before = this.#pointers.get(event.pointerId);
      const at = this.#pointOf(event);
      if (!before || !this.#press || event.buttons === 0) return;
      if (this.#press.kind !== 'dragged' && distance(before, at) < slop) return;
      clearTimeout(this.#timer);
      this.#press.kind = 'dragged';
      this.#pointers.set(event.pointerId, at);
      const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) this.listener?.zoom(distance(at, other) / (distance(before, other) || 1), other);
      else this.listener?.pan({ x: at.x - before.x, y: at.y - before.y });
    },

    onPointerUp: (event: PointerEvent) => this.#lift(event),
    onPointerCancel: (event: PointerEvent) => this.#lift(event),

    // A screen reader sends a click with no press before it, and perhaps with no position.
    onClick: (event: MouseEvent) => {
      const press = event.detail === 0 ? undefined : this.#press;
      this.#press = undefined;
      if (press && press.kind !== 'undecided') return;
      const target = (event.target as Element).closest('[data-place]')?.firstElementChild;
      const at = this.#pointOf(event, press ? undefined : target?.getBoundingClientRect());
      this.listener?.tap(at);
    },

    onContextMenu: (event: MouseEvent) => event.preventDefault(),

    onWheel: (event: WheelEvent) => {
      event.preventDefault();
      const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
      this.listener?.zoom(Math.exp(-pixels / 400), this.#pointOf(event));
    },
  };

  #lift(event: PointerEvent): void {
    clearTimeout(this.#timer);
    this.#pointers.delete(event.pointerId);
  }

  /** Within the element that listens: the pointer, or else the middle of a box. */
  #pointOf(event: MouseEvent, box?: DOMRect): Point {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return box
      ? { x: box.left + box.width / 2 - left, y: box.top + box.height / 2 - top }
      : { x: event.clientX - left, y: event.clientY - top };
  }
}
