// What is drawn over the places: the player, an arrow, and the rings that point things out.
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Direction, DungeonMap, Place, Shot } from '../../core/dungeon_calls';
import { memo } from '../../shell/memo';
import { beside, crossesEdge, find, isCharted, keyOf } from '../places';
import { Picture } from './art';
import { rulerWidth, type Camera } from './camera';
import { centreOf, flight, translateTo } from './shapes';

export interface Walk {
  from: Place;
  steps: Direction[];
}

function animateWalk(element: SVGElement, { from, steps }: Walk, map: DungeonMap): void {
  const frame = (place: Place, offset: number, easing = 'linear') => {
    const { x, y } = centreOf(place);
    return { transform: `translate(${x}px, ${y}px)`, offset, easing };
  };
  let at = from;
  const frames = steps.map((step, i) => {
    const leaving = frame(
      at,
      i / steps.length,
      crossesEdge(at, step, map) ? 'step-start' : 'linear',
    );
    at = beside(at, step, map);
    return leaving;
  });
  element.animate([...frames, frame(at, 1)], Math.min(60 + 60 * steps.length, 450));
}

export function Player({ map, walk }: { map: DungeonMap; walk?: Walk }) {
  const token = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (token.current && walk && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      animateWalk(token.current, walk, map);
    }
  }, [walk, map]);
  const here = find(map, map.player);
  // In a hunt it hardly matters where the player stands, so every clue comes first.
  const makesRoom = here?.draft ?? (isCharted(map) && here?.smell);
  return (
    <g ref={token} transform={translateTo(map.player)}>
      {!isCharted(map) && <circle class="lantern-ring" r="46" />}
      <Picture name="explorer" {...(makesRoom ? { x: -31, y: 24, scale: 0.75 } : { scale: 1 })} />
    </g>
  );
}

/** It lies under the caves, so that it dims no number. */
export function Lamplight({ at }: { at: Place }) {
  return <circle r="170" fill="url(#lamplight)" transform={translateTo(at)} />;
}

export function ArrowWay(props: { map: DungeonMap; shot: Shot; isFlying?: boolean }) {
  const { map, shot, isFlying } = props;
  const last = shot.way.at(-1);
  if (!last) return null;
  const { path, turn } = flight(map.player, shot.way, map);
  if (isFlying) return <path class="flight" d={path} pathLength={1} />;
  return (
    <g class={`arrow-way ${shot.end}`}>
      <path class="casing" d={path} />
      <path class="line" d={path} />
      <g transform={`${translateTo(last)} ${turn}`}>
        {shot.end === 'lands' && (
          <path class="sight" d="M0-40a40 40 0 1 0 .1 0M0-50v20M0 50V30M50 0H30" />
        )}
        {shot.end === 'falls' && <path class="sight" d="M38-28v56" />}
        <path class="head" d="m-38-15 28 15-28 15z" />
      </g>
    </g>
  );
}

/** Each kind has its own shape as well as its own colour. */
export type RingKind = 'clue' | 'goal' | 'deadly' | 'prey' | 'fatal' | 'chosen' | 'cursor';

const ringShapes: Record<RingKind, string> = {
  clue: 'M-30-47h60a17 17 0 0 1 17 17v60a17 17 0 0 1-17 17h-60a17 17 0 0 1-17-17v-60a17 17 0 0 1 17-17z',
  goal: 'M0-37a37 37 0 1 0 .1 0zM-34-34l-3-15-12 12z',
  deadly: 'M0-35a35 35 0 1 0 .1 0z',
  prey: 'M0-35a35 35 0 1 0 .1 0z',
  fatal: 'M0-47a47 47 0 1 0 .1 0z',
  chosen: 'M0-38a38 38 0 1 0 .1 0z',
  cursor: 'M-48-24v-24h24M24-48h24v24M48 24v24H24M-24 48h-24V24',
};

export function Rings({ kind, places }: { kind: RingKind; places: (Place | null | undefined)[] }) {
  return places.map(
    (place, i) =>
      place && (
        <g
          key={`${i} ${keyOf(place)}`}
          class={`ring ${kind}`}
          data-at={keyOf(place)}
          transform={translateTo(place)}
        >
          <path class="casing" d={ringShapes[kind]} />
          <path d={ringShapes[kind]} />
          {kind === 'deadly' && <Picture name="pit" scale={0.8} />}
          {kind === 'prey' && <Picture name="otyugh" scale={0.7} />}
        </g>
      ),
  );
}

/** Hints name places by these, which stay in sight as the map pans. A hunt's are a chessboard's. */
export const Rulers = memo(({ camera, hasLetters }: { camera: Camera; hasLetters: boolean }) => {
  const { scale, corner, size } = camera;
  const { top, left, bottom, right } = camera.span();
  const every = scale < 0.2 ? 2 : 1;
  const numbers = (first: number, last: number) =>
    Array.from({ length: last - first + 1 }, (_, i) => first + i).filter((n) => n % every === 0);
  const pixel = (n: number, axis: 'x' | 'y') =>
    (centreOf({ row: n, column: n })[axis] - corner[axis]) * scale;
  const gap = (axis: 'x' | 'y') => (-camera.margin - corner[axis]) * scale - rulerWidth;
  const edge = (axis: 'x' | 'y') => Math.max(gap(axis), 0);
  return (
    <g class="rulers" transform={`translate(${corner.x} ${corner.y}) scale(${1 / scale})`}>
      {gap('y') < -1 && <rect width={size.width} height={rulerWidth} />}
      {gap('x') < -1 && <rect width={rulerWidth} height={size.height} />}
      {numbers(left, right).map((n) => (
        <text key={`column ${n}`} x={pixel(n, 'x')} y={edge('y') + 12}>
          {hasLetters ? String.fromCharCode(97 + n) : n}
        </text>
      ))}
      {numbers(top, bottom).map((n) => (
        <text key={`row ${n}`} x={edge('x') + 8} y={pixel(n, 'y') + 4}>
          {hasLetters ? n + 1 : n}
        </text>
      ))}
    </g>
  );
});
