import type { DungeonMap, MapPlace, Place } from '../../core/dungeon_calls';
import { crossesEdge, isAt, isDoorway, keyOf } from '../places';
import { Contents, Unknown } from './place_art';
import { cell, gateOf, towards, translateTo } from './shapes';
import { Terrain } from './terrain';

/** Both ends of a passage that wraps bear the same letter. */
function Crossings({ map, places }: { map: DungeonMap; places: MapPlace[] }) {
  return places.flatMap((place) =>
    place.exits
      .filter((way) => crossesEdge(place, way, map))
      .map((way) => {
        const { x, y } = towards(gateOf(place, way, map), way, 22);
        const isUpright = way === 'north' || way === 'south';
        const nth = isUpright ? place.column : map.columns + place.row;
        return (
          <g class="crossing" key={keyOf(place) + way} transform={`translate(${x} ${y})`}>
            <rect x="-17" y="-17" width="34" height="34" rx="9" />
            <text y="9">{String.fromCharCode(65 + (nth % 26))}</text>
          </g>
        );
      }),
  );
}

interface PlacesProps {
  map: DungeonMap;
  /** Those of its places that are near enough to be drawn. */
  places: MapPlace[];
  /** Whether every place has its floor, as on the whole map. */
  isWhole: boolean;
  /** The places that the player has been to, by key. */
  visited: Set<string>;
  clues: Place[];
  player?: Place;
}

/** All that changes only with a turn. */
export function PlacesLayer({ map, places, isWhole, visited, clues, player }: PlacesProps) {
  const wasVisited = (place: MapPlace) => visited.has(keyOf(place));
  const hasFloor = (place: MapPlace) => isWhole || wasVisited(place);
  return (
    <>
      <g aria-hidden="true">
        <Terrain
          map={map}
          visited={places.filter(wasVisited)}
          clues={places.filter((place) => clues.some((clue) => isAt(clue, place)))}
          unseen={isWhole ? places.filter((place) => !wasVisited(place)) : []}
          doorways={isWhole ? [] : places.filter(isDoorway)}
        />
        {map.wrapped && <Crossings map={map} places={places} />}
      </g>
      {places.map((place) => (
        <g
          key={keyOf(place)}
          class={hasFloor(place) ? 'place' : 'place unknown'}
          data-place={keyOf(place)}
          role="button"
          aria-label={place.label}
          aria-current={isAt(place, player) ? 'location' : undefined}
          transform={translateTo(place)}
        >
          <rect class="target" x={-cell / 2} y={-cell / 2} width={cell} height={cell} />
          {hasFloor(place) ? (
            <Contents
              place={isWhole && place.stale ? { ...place, smell: undefined } : place}
              hasPlayer={isAt(place, player)}
            />
          ) : (
            <Unknown place={place} />
          )}
        </g>
      ))}
    </>
  );
}
