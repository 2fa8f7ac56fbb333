import type { DungeonMap, MapPlace, Place } from '../../core/dungeon_calls';
import { memo } from '../../shell/memo';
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
  hasVisited: (place: MapPlace) => boolean;
  clues?: Place[];
  player?: Place;
}

export function TerrainLayer({ map, places, isWhole, hasVisited, clues }: PlacesProps) {
  const hasAllPassages = isWhole || isCharted(map);
  const unvisited = places.filter((place) => !hasVisited(place));
  return (
    <>
      <Terrain
        map={map}
        visited={places.filter(hasVisited)}
        clues={places.filter((place) => clues?.some((clue) => isAt(clue, place)))}
        unseen={hasAllPassages ? unvisited : []}
        doorways={hasAllPassages ? [] : unvisited}
      />
      {map.wrapped && <Crossings map={map} places={places} />}
    </>
  );
}

/** A hunt's whole map leaves its clues out, so that its Otyughs, pits and flights can be seen. */
function onWholeMap(place: MapPlace, isHunt: boolean): MapPlace {
  if (isHunt) return { ...place, draft: undefined, smell: undefined };
  return place.stale ? { ...place, smell: undefined } : place;
}

interface SquareProps {
  place: MapPlace;
  hasFloor: boolean;
  hasPlayer: boolean;
  isWhole: boolean;
  isCharted: boolean;
  isDoorway: boolean;
}

/** What is in a place, as a button. */
const Square = memo(
  ({ place, hasFloor, hasPlayer, isWhole, isCharted, isDoorway }: SquareProps) => (
    <g
      class={hasFloor ? 'place' : 'place unknown'}
      data-place={keyOf(place)}
      role="button"
      aria-label={place.label}
      aria-current={hasPlayer ? 'location' : undefined}
      transform={translateTo(place)}
    >
      <rect class="target" x={-cell / 2} y={-cell / 2} width={cell} height={cell} />
      {hasFloor ? (
        <Contents
          place={isWhole ? onWholeMap(place, isCharted) : place}
          hasPlayer={hasPlayer && !isCharted}
        />
      ) : isCharted ? (
        <Charted place={place} isDoorway={isDoorway} />
      ) : (
        <Unknown place={place} />
      )}
    </g>
  ),
);

export function PlacesLayer({ map, places, isWhole, hasVisited, player }: PlacesProps) {
  return places.map((place) => (
    <Square
      key={keyOf(place)}
      place={place}
      hasFloor={isWhole || hasVisited(place)}
      hasPlayer={isAt(place, player)}
      isWhole={isWhole}
      isCharted={isCharted(map)}
      isDoorway={isCharted(map) && isVenture(map, place)}
    />
  ));
}
