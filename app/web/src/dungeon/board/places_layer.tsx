import type { DungeonMap, MapPlace, Place } from '../../core/dungeon_calls';
import { crossesEdge, isAt, isCharted, isVenture, keyOf } from '../places';
import { Charted, Contents, Unknown } from './place_art';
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

export function TerrainLayer({ map, places, isWhole, visited, clues }: PlacesProps) {
  const hasAllPassages = isWhole || isCharted(map);
  const unvisited = places.filter((place) => !visited.has(keyOf(place)));
  return (
    <>
      <Terrain
        map={map}
        visited={places.filter((place) => visited.has(keyOf(place)))}
        clues={places.filter((place) => clues.some((clue) => isAt(clue, place)))}
        unseen={hasAllPassages ? unvisited : []}
        doorways={hasAllPassages ? [] : unvisited}
      />
      {map.wrapped && <Crossings map={map} places={places} />}
    </>
  );
}

/** A hunt's whole map leaves its clues out, so that its Otyughs, pits and flights can be seen. */
function onWholeMap(place: MapPlace, map: DungeonMap): MapPlace {
  if (isCharted(map)) return { ...place, draft: undefined, smell: undefined };
  return place.stale ? { ...place, smell: undefined } : place;
}

/** What is in each place, as a button. */
export function PlacesLayer({ map, places, isWhole, visited, player }: PlacesProps) {
  const hasFloor = (place: MapPlace) => isWhole || visited.has(keyOf(place));
  return (
    <>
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
              place={isWhole ? onWholeMap(place, map) : place}
              hasPlayer={isAt(place, player) && !isCharted(map)}
            />
          ) : isCharted(map) ? (
            <Charted place={place} isDoorway={isVenture(map, place)} />
          ) : (
            <Unknown place={place} />
          )}
        </g>
      ))}
    </>
  );
}
