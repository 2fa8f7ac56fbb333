import type { ComponentChildren } from 'preact';

import type { DungeonMap, MapPlace, Place } from '../../core/dungeon_calls';
import { isAt, isCharted, keyOf } from '../places';
import { Lamplight, Player } from './overlays';
import { Charted, Contents, Unknown } from './place_art';
import { cell, translateTo } from './shapes';
import { Terrain } from './terrain';

interface SceneProps {
  rows: number;
  columns: number;
  places: (Place & Partial<MapPlace>)[];
  player?: Place;
  /** What is drawn over it. */
  drawing?: (map: DungeonMap) => ComponentChildren;
}

/** A picture in the board's style, which is no part of any game. */
export function Scene({ rows, columns, player, ...props }: SceneProps) {
  const places = props.places.map((place) => ({ label: '', exits: [], ...place }));
  const map = { rows, columns, wrapped: false, places, player: player ?? { row: 0, column: 0 } };
  const unvisited = places.filter((place) => !place.visited);
  const viewBox = `-8 -8 ${columns * cell + 16} ${rows * cell + 16}`;
  return (
    <svg class="scene" viewBox={viewBox} aria-hidden="true">
      {player && <Lamplight at={player} />}
      <Terrain
        map={map}
        visited={places.filter((place) => place.visited)}
        unseen={isCharted(map) ? unvisited : []}
        doorways={isCharted(map) ? [] : unvisited}
      />
      {places.map((place) => (
        <g key={keyOf(place)} transform={translateTo(place)}>
          {place.visited ? (
            <Contents place={place} hasPlayer={isAt(place, player)} />
          ) : isCharted(map) ? (
            <Charted place={place} isDoorway={false} />
          ) : (
            <Unknown place={place} />
          )}
        </g>
      ))}
      <g class="overlays">{props.drawing?.(map)}</g>
      {player && <Player map={map} />}
    </svg>
  );
}
