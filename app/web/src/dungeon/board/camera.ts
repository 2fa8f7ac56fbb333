import type { DungeonMap, Place } from '../../core/dungeon_calls';
import { cell, centreOf, type Point } from './shapes';

export interface Size {
  width: number;
  height: number;
}

/** A place's side in pixels. */
const sides = { smallestToTap: 24, smallest: 14, roomy: 52, largestFitted: 118, largest: 140 };
/** In pixels, for the numbers of the rows and columns. */
export const rulerWidth = 14;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** Which part of a map shows in a window. It is a value: each change gives another. */
export class Camera {
  /** Pixels to a unit. */
  readonly scale: number;
  /** The window's top left corner, in units. */
  readonly corner: Point;
  readonly size: Size;
  /** In units, round the map. Passages that wrap reach into it. */
  readonly margin: number;
  /** Whether the whole map would be too small to play on. */
  readonly isLarge: boolean;
  readonly #map: DungeonMap;

  constructor(map: DungeonMap, size: Size, wish: { scale?: number; centre?: Point } = {}) {
    const margin = map.wrapped ? 44 : 4;
    const extent = { x: map.columns * cell + 2 * margin, y: map.rows * cell + 2 * margin };
    const room = { x: size.width - rulerWidth - 2, y: size.height - rulerWidth - 2 };
    const fitted = clamp(
      Math.min(room.x / extent.x, room.y / extent.y),
      0.01,
      sides.largestFitted / cell,
    );
    this.isLarge = fitted * cell < sides.smallestToTap;
    const scale = clamp(
      wish.scale ?? (this.isLarge ? sides.roomy / cell : fitted),
      Math.max(fitted, sides.smallest / cell),
      sides.largest / cell,
    );
    const centre = wish.centre ?? centreOf(map.player);
    const start = (axis: 'x' | 'y') => {
      const shown = room[axis] / scale;
      const spare = extent[axis] - shown;
      const offset = spare < 0 ? spare / 2 : clamp(centre[axis] + margin - shown / 2, 0, spare);
      return offset - margin - rulerWidth / scale;
    };
    this.scale = scale;
    this.corner = { x: start('x'), y: start('y') };
    this.size = size;
    this.margin = margin;
    this.#map = map;
  }

  get viewBox(): string {
    const { corner, size, scale } = this;
    return `${corner.x} ${corner.y} ${size.width / scale} ${size.height / scale}`;
  }

  /** The middle of the window beside the rulers, in pixels. */
  get #middle(): Point {
    return {
      x: (this.size.width + rulerWidth - 2) / 2,
      y: (this.size.height + rulerWidth - 2) / 2,
    };
  }

  get centre(): Point {
    return this.pointAt(this.#middle);
  }

  pointAt(pixel: Point): Point {
    return { x: this.corner.x + pixel.x / this.scale, y: this.corner.y + pixel.y / this.scale };
  }

  placeAt(pixel: Point): Place | undefined {
    const { x, y } = this.pointAt(pixel);
    const [row, column] = [Math.floor(y / cell), Math.floor(x / cell)];
    const isOnMap = row >= 0 && column >= 0 && row < this.#map.rows && column < this.#map.columns;
    return isOnMap ? { row, column } : undefined;
  }

  /** The first and last rows and columns that show, rounded outwards to a multiple of `step`. */
  span(step = 1): { top: number; left: number; bottom: number; right: number } {
    const far = this.pointAt({ x: this.size.width, y: this.size.height });
    const first = (units: number) => Math.max(Math.floor(units / cell / step) * step, 0);
    const last = (units: number, count: number) =>
      Math.min(Math.ceil(units / cell / step) * step, count) - 1;
    return {
      top: first(this.corner.y),
      left: first(this.corner.x),
      bottom: last(far.y, this.#map.rows),
      right: last(far.x, this.#map.columns),
    };
  }

  panned(by: Point): Camera {
    const { centre, scale } = this;
    return this.#with(scale, { x: centre.x - by.x / scale, y: centre.y - by.y / scale });
  }

  /** What is at the pixel `about` stays there. */
  zoomed(factor: number, about = this.#middle): Camera {
    const fixed = this.pointAt(about);
    const zoomed = this.#with(this.scale * factor, this.centre);
    const drifted = zoomed.pointAt(about);
    return zoomed.panned({
      x: (drifted.x - fixed.x) * zoomed.scale,
      y: (drifted.y - fixed.y) * zoomed.scale,
    });
  }

  centredOn(place: Place): Camera {
    return this.#with(this.scale, centreOf(place));
  }

  /** Moves no more than it must to show a place with its neighbours. */
  showing(place: Place): Camera {
    const { centre, scale, size } = this;
    const target = centreOf(place);
    const near = (axis: 'x' | 'y', pixels: number) => {
      const reach = Math.max(pixels / scale / 2 - 1.8 * cell, 0);
      return clamp(centre[axis], target[axis] - reach, target[axis] + reach);
    };
    return this.#with(scale, { x: near('x', size.width), y: near('y', size.height) });
  }

  #with(scale: number, centre: Point): Camera {
    return new Camera(this.#map, this.size, { scale, centre });
  }
}
