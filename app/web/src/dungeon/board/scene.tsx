import type { MapPlace, Place } from '../../core/dungeon_calls';
import { isAt, isDoorway, keyOf } from '../places';
import { Lamplight, Player } from './overlays';
import { Contents, Unknown } from './place_art';
import { cell, translateTo } from './shapes';
import { Terrain } from './terrain';

interface SceneProps {
  rows: number;
  columns: number;
  places: (Place & Partial<MapPlace>)[];
  player?: Place;
}

/** A picture in the board's style, which is no part of any game. */
export function Scene({ rows, columns, player, ...props }: SceneProps) {
  const places = props.places.map((place) => ({ label: '', exits: [], ...place }));
  const map = { rows, columns, wrapped: false, places, player: player ?? { row: 0, column: 0 } };
  const viewBox = `-8 -8 ${columns * cell + 16} ${rows * cell + 16}`;
  return (
    <svg class="scene" viewBox={viewBox} aria-hidden="true">
      {player && <Lamplight at={player} />}
      <Terrain
        map={map}
        visited={places.filter((place) => place.visited)}
        unseen={[]}
        doorways={places.filter(isDoorway)}
      />
      {places.map((place) => (
        <g key={keyOf(place)} transform={translateTo(place)}>
          {place.visited ? (
            <Contents place={place} hasPlayer={isAt(place, player)} />
          ) : (
            <Unknown place={place} />
          )}
        </g>
      ))}
      {player && <Player map={map} />}
    </svg>
  );
}
