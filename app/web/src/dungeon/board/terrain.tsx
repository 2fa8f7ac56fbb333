import type { DungeonMap, MapPlace } from '../../core/dungeon_calls';
import { memo } from '../../shell/memo';
import { isCharted } from '../places';
import { cavern, passages } from './shapes';

const caveRadius = 37;
/** A tunnel widens only enough to hold a clue. */
const nookRadius = 25;
/** On a hunt's map each stretch of tunnel swells a little, so that moves can be counted. */
const swellRadius = 17;

function hollowOf(place: MapPlace, map: DungeonMap): string {
  // In a hunt only a lair is large, so that a dead end is not taken for one.
  if (!place.tunnel) return cavern(place, isCharted(map) && !place.lair ? nookRadius : caveRadius);
  if (place.draft || place.pit || place.smell) return cavern(place, nookRadius);
  return isCharted(map) ? cavern(place, swellRadius) : '';
}

/** A place that a turn leaves alone stays the same object, so its outline is worked out once. */
const knownOutlines = new WeakMap<MapPlace, { hollow: string; ways: string }>();

function outlinesOf(places: MapPlace[], map: DungeonMap): { hollows: string; ways: string } {
  const all = { hollows: '', ways: '' };
  for (const place of places) {
    const one = knownOutlines.get(place) ?? {
      hollow: hollowOf(place, map),
      ways: passages(place, map),
    };
    knownOutlines.set(place, one);
    all.hollows += one.hollow;
    all.ways += one.ways;
  }
  return all;
}

const Layer = memo((props: { name: string; hollows: string; ways: string }) => {
  return (
    <g class={props.name}>
      <path class="ways" d={props.ways} />
      <path class="hollows" d={props.hollows} />
    </g>
  );
});

interface TerrainProps {
  map: DungeonMap;
  visited: MapPlace[];
  /** Places that are shown though the player never came there. */
  unseen: MapPlace[];
  doorways: MapPlace[];
  clues?: MapPlace[];
}

/** Each layer is one path for all places, so that they join without seams and draw quickly. */
export function Terrain({ map, visited, unseen, doorways, clues = [] }: TerrainProps) {
  const outlines = (places: MapPlace[]) => outlinesOf(places, map);
  const bright = outlines(visited);
  const dim = outlines(unseen);
  const all = { hollows: bright.hollows + dim.hollows, ways: bright.ways + dim.ways };
  const stubs = doorways.map((place) => passages({ ...place, tunnel: undefined }, map)).join('');
  const foul = visited.filter((place) => place.smell === 'strong' && !place.stale);
  return (
    <g class={isCharted(map) ? 'terrain charted' : 'terrain'}>
      {/* Between the dark caves of a hunt it would be taken for a passage. */}
      {!isCharted(map) && <Layer name="hatching" {...all} />}
      <Layer name="wall" hollows={all.hollows} ways={all.ways + stubs} />
      <path class="stubs" d={stubs} />
      <Layer name="shade unlit" {...dim} />
      <Layer name="shade" {...bright} />
      <Layer name="floor unlit" {...dim} />
      <Layer
        name="floor lair"
        hollows={outlines(unseen.filter((place) => place.lair)).hollows}
        ways=""
      />
      <Layer name="floor" {...bright} />
      <Layer name="floor foul" hollows={outlines(foul).hollows} ways="" />
      <Layer name="floor lit" hollows={outlines(clues).hollows} ways="" />
    </g>
  );
}
