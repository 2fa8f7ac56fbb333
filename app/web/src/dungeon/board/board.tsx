import './board.css';

import type { ComponentChildren, RefObject } from 'preact';
import { useMemo, useState } from 'preact/hooks';

import type { DungeonMap, MapPlace, Place } from '../../core/dungeon_calls';
import { IconButton } from '../../shell/icons';
import { memo } from '../../shell/memo';
import { isCharted, keyOf } from '../places';
import type { Camera } from './camera';
import { Gestures } from './gestures';
import { Lamplight, Rings, Rulers } from './overlays';
import { PlacesLayer, TerrainLayer } from './places_layer';
import { cell, type Point } from './shapes';
import { useCamera } from './use_camera';

interface BoardProps {
  element: RefObject<HTMLDivElement | null>;
  explored: DungeonMap;
  /** If it is to be shown. */
  whole: DungeonMap | null;
  isPlaying: boolean;
  /** Whether taps may come in runs, as they do to reach a mark. */
  repeats: boolean;
  /** It is kept in sight. */
  subject: Place;
  onTap: (place: Place) => void;
  onHold: (place: Place) => void;
  /** The places to light up. */
  clues?: Place[];
  /** What is drawn over the places, in the map's units.  */
  children: ComponentChildren;
}

/** Places are drawn in blocks of this many rows and columns, so that most panning redraws none. */
const block = 6;
const zoomStep = 1.4;

export function Board(props: BoardProps) {
  const { element, explored, whole, isPlaying, clues, subject, onTap, onHold, children } = props;
  const map = whole ?? explored;
  const [camera, moveCamera] = useCamera(element, map, subject);
  const [gestures] = useState(() => new Gestures());
  const atPlace = (at: Point, act: (place: Place) => void) => {
    const place = camera.placeAt(at);
    if (place) act(place);
  };
  gestures.listener = {
    tap: (at) => atPlace(at, onTap),
    hold: (at) => atPlace(at, onHold),
    pan: (by) => moveCamera((now) => now.panned(by)),
    zoom: (factor, about) => moveCamera((now) => now.zoomed(factor, about)),
  };
  const zoomBy = (factor: number) => () => moveCamera((now) => now.zoomed(factor));
  const zoomKeys: Record<string, (() => void) | undefined> = {
    '+': zoomBy(zoomStep),
    '=': zoomBy(zoomStep),
    '-': zoomBy(1 / zoomStep),
  };

  const { top, left, bottom, right } = camera.span(block);
  const shown = useMemo(() => {
    const visited = whole && new Set(explored.places.filter((place) => place.visited).map(keyOf));
    return {
      map,
      places: map.places.filter(
        ({ row, column }) => row >= top && row <= bottom && column >= left && column <= right,
      ),
      isWhole: !!whole,
      hasVisited: (place: MapPlace) => visited?.has(keyOf(place)) ?? !!place.visited,
      player: isPlaying ? explored.player : undefined,
    };
  }, [map, whole, explored, isPlaying, top, left, bottom, right]);
  const terrain = useMemo(() => <TerrainLayer {...shown} clues={clues} />, [shown, clues]);
  const places = useMemo(() => <PlacesLayer {...shown} />, [shown]);

  return (
    <div class="board-frame">
      <div
        ref={element}
        class="board"
        role="application"
        aria-label={`Board of ${map.rows} rows and ${map.columns} columns`}
        aria-describedby="board-keys"
        data-repeats={props.repeats || undefined}
        tabIndex={0}
        onKeyDown={(event) => {
          if (!event.ctrlKey && !event.metaKey) zoomKeys[event.key]?.();
        }}
        {...gestures.handlers}
      >
        {camera.size.width > 0 && (
          <>
            <svg viewBox={camera.viewBox} class="overlays" aria-hidden="true">
              {!isCharted(map) && <Grid camera={camera} />}
              <Lamplight at={explored.player} />
              <Rings kind="clue" places={clues ?? []} />
            </svg>
            <svg viewBox={camera.viewBox} aria-hidden="true">
              {terrain}
            </svg>
            <svg viewBox={camera.viewBox} role="group" aria-label="Places">
              {places}
            </svg>
            <svg viewBox={camera.viewBox} class="overlays" aria-hidden="true">
              {children}
              <Rulers camera={camera} hasLetters={isCharted(map)} />
            </svg>
          </>
        )}
      </div>
      <p id="board-keys" hidden>
        Arrow keys move a cursor, and Enter goes there. M marks, S aims, H hints, U undoes, and W
        gives the map in words.
      </p>
      {camera.isLarge && camera.size.width > 0 && (
        <div class="zoom" data-repeats>
          <IconButton icon="plus" label="Zoom in" onClick={zoomBy(zoomStep)} />
          <IconButton icon="minus" label="Zoom out" onClick={zoomBy(1 / zoomStep)} />
          <IconButton
            icon="locate"
            label="Show where I am"
            onClick={() => moveCamera((now) => now.centredOn(explored.player))}
          />
        </div>
      )}
    </div>
  );
}

/** A dot in each place, so that the darkness can be counted. */
const Grid = memo(({ camera }: { camera: Camera }) => {
  const { top, left, bottom, right } = camera.span();
  let rows = '';
  for (let row = top; row <= bottom; row++) {
    rows += `M${(left + 0.5) * cell} ${(row + 0.5) * cell}H${(right + 0.6) * cell}`;
  }
  return <path class="grid" d={rows} />;
});
